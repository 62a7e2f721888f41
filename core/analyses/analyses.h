#pragma once

#include "core/base/parameter.h"
#include "core/store/project_state.h"

namespace lw::analyses {

/// A row of the table of analyses, for whatever handles a project as a whole.
struct AnalysisOutline {
    /// As in its decisions' subjects, its settings and its inputs.
    QString name;
    QString title;
    /// What its inputs can be.
    QList<Parameter::Choice> roles;
    /// The settings that bear on its results, given those that are set.
    Parameters (*parameters)(const QVariantMap& settings) = nullptr;

    /// The role's label, or else its key.
    QString labelOfRole(const QString& role) const;
};

/// In the order of the tabs.
const std::vector<AnalysisOutline>& analysisOutlines();
/// For an analysis that this program does not have, one that has only its name.
AnalysisOutline outlineOf(const QString& analysis);

/// Whether the project has items, inputs or rules for the analysis.
bool holdsWorkOf(const store::ProjectState& state, const QString& analysis);

/// A setting's value as an option would spell it.
QString spellSetting(const QVariant& value);

} // namespace lw::analyses
