#pragma once

#include "core/analyses/analysis.h"

namespace lw::analyses {

/// One row for each analysis, in the order of the tabs. A program may add rows before it starts any thread.
std::vector<const AnalysisType*>& registry();

/// It is null for an analysis that this program does not have. The two below then give only its name and the defaults.
const AnalysisType* analysisNamed(const QString& name);
Outline outlineOf(const QString& name);
const DecisionPolicy& policyOf(const QString& name);

/// Whether deleting the project's file would lose nothing.
bool holdsNothing(const ProjectState& state);
/// The settings as another person may have them: those that an analysis declares shareable, without passwords.
Settings sharedSettings(const Settings& settings);

/// Takes out of decisions what SNOMED CT's licence covers, unless the reader has one.
class Redaction {
public:
    Redaction(const ProjectState& state, bool withSnomed);

    Decision of(Decision entry) const;
    /// Whether one analysis, or any, reads SNOMED CT.
    bool readsLicensed(const QString& analysis = {}) const {
        return analysis.isEmpty() ? !m_readers.isEmpty() : m_readers.contains(analysis);
    }

private:
    bool m_withSnomed;
    QSet<QString> m_readers;
};

} // namespace lw::analyses
