#pragma once

#include "core/analyses/analysis.h"

namespace lw::analyses {

/// Returns all analyses, in the order of the tabs. A program may add to them before it starts any thread.
std::vector<const AnalysisType*>& registry();

/// Returns null for an analysis that this program does not have. The two functions below then return only its name and
/// the defaults.
const AnalysisType* analysisNamed(const QString& name);
Outline outlineOf(const QString& name);
const DecisionPolicy& policyOf(const QString& name);

/// Returns whether deleting the project's file would lose nothing.
bool holdsNothing(const ProjectState& state);
/// Returns the settings that another person may have: those that an analysis declares shareable, without passwords.
Settings sharedSettings(const Settings& settings);

/// Removes from decisions what SNOMED CT's licence covers, unless the reader has a licence.
class Redaction {
public:
    Redaction(const ProjectState& state, bool withSnomed);

    Decision of(Decision entry) const;
    /// Returns whether the named analysis reads SNOMED CT or, without a name, whether any does.
    bool readsLicensed(const QString& analysis = {}) const {
        return analysis.isEmpty() ? !m_readers.isEmpty() : m_readers.contains(analysis);
    }

private:
    bool m_withSnomed;
    QSet<QString> m_readers;
};

} // namespace lw::analyses
