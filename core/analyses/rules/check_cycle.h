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

/// The state machine behind rules that are being edited. Each change of texts, settings or data starts a cycle:
/// compile, then read the data if it is other data and compile again for it, then check. It runs nothing itself, and
/// only says which step is due.
class CheckCycle {
public:
    enum class Step : quint8 {
        None,  ///< The result that is shown stays, or the data is being read already.
        Read,  ///< Read the data that the compiled setup names, and give it to takeData().
        Check, ///< Check draft().
        Clear, ///< The result that is shown is of other data, and no text can be checked on the new.
    };

    /// The texts that compiled last, with their program and data.
    const RuleCheck& draft() const { return m_draft; }
    /// What is wrong with the texts as they are.
    const std::optional<Error>& problem() const { return m_problem; }

    void takeCompiled(const CompiledTexts& compiled);
    /// Gives the step that follows the last compiling, and counts it as begun. The shown run may be null.
    Step nextStep(const CompiledTexts& compiled, const RulesRun* shown);
    void takeData(SharedData data);
    /// Forgets which steps have begun, so that data that could not be read is tried again, and the check is repeated.
    void restart();

private:
    RuleCheck m_draft;
    std::optional<Error> m_problem;
    /// The origin of the data that is being read, or could not be.
    std::optional<QStringList> m_requested;
    /// The draft whose check began last.
    RuleCheck m_checked;
};

} // namespace lw::analyses
