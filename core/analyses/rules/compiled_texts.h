#pragma once

#include "core/analyses/rules/rules_run.h"

namespace lw::analyses {

/// What can be checked of texts that are being typed.
struct CompiledTexts {
    /// If there is a problem, of the last valid texts, and without a program if those do not suit either.
    RuleCheck draft;
    std::optional<Error> problem;
    /// Of the data that the setup names, which the draft's may not be.
    QStringList origin;
};

/// The last valid texts are as valuesOf() spells them. The kind is a feed's, if it is known.
CompiledTexts compileTexts(RulesSetup setup, const QVariantMap& lastValid, const SharedData& loaded,
                           std::optional<rules::DataKind> heard);

} // namespace lw::analyses
