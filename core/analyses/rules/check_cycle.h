#pragma once

#include "core/analyses/rules/rules_run.h"

namespace lw::analyses {

/// Holds what can be checked of the texts while they are being typed.
struct CompiledTexts {
    /// If there is a problem, the draft is of the last valid texts. It has no program if those do not compile either.
    RuleCheck draft;
    std::optional<Error> problem;
    /// The text says how the data is read. This setup has the last valid text if the current one cannot tell.
    RulesSetup reading;
    /// Identifies the data that this setup names, which may differ from the draft's data.
    QStringList origin;
};

/// Compiles the setup's texts. `lastValid` has the form that valuesOf() returns. `heard` is a feed's kind of data, if
/// that is known.
CompiledTexts compileTexts(RulesSetup setup, const QVariantMap& lastValid, const SharedData& loaded,
                           std::optional<rules::DataKind> heard);

/// This is the state machine behind rules that are being edited. Each change of texts, settings or data starts a cycle:
/// compile, then, if the data is different, read it and compile again for it, then check. It runs nothing itself, and
/// only says which step is due.
class CheckCycle {
public:
    enum class Step : quint8 {
        None,  ///< The result that is shown stays, or the data is being read already.
        Read,  ///< Read the data that CompiledTexts::reading names, and give it to takeData().
        Check, ///< Check draft().
        Clear, ///< The result that is shown is of other data, and no text can be checked on the new.
    };

    /// Returns the texts that last compiled, with their program and data.
    const RuleCheck& draft() const { return m_draft; }
    /// Returns what is wrong with the current texts, if anything.
    const std::optional<Error>& problem() const { return m_problem; }

    void takeCompiled(const CompiledTexts& compiled);
    /// Returns the step that follows the last compilation, and counts it as begun. The shown run may be null.
    Step nextStep(const CompiledTexts& compiled, const RulesRun* shown);
    void takeData(SharedData data);
    /// Forgets which steps have begun, so that data that could not be read is tried again, and the check is repeated.
    void restart();

private:
    RuleCheck m_draft;
    std::optional<Error> m_problem;
    /// Identifies the data that is being read, or that could not be read.
    std::optional<QStringList> m_requested;
    /// This is the draft whose check began last.
    RuleCheck m_checked;
};

} // namespace lw::analyses
