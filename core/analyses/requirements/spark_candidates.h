#pragma once

#include "core/engines/requirements/ranking/ranking.h"
#include "core/store/project_state.h"

/// The output of the Spark job `similar`, as the one input that the requirements analysis can have.
namespace lw::analyses {

constexpr QLatin1String itemCandidatesRole("item-candidates");

bool isItemCandidates(const QString& path);
/// The path of the project's, or an empty string.
QString itemCandidatesOf(const store::ProjectState& state);
store::Edit setItemCandidates(const QString& path);
/// The changes that make a project's settings those of the job; a null value stands for the default. Throws Error.
QVariantMap settingsForCandidates(const QString& path);

/// Takes the neighbours from a project's candidates, if it has any. If they cannot be read, the job's method or scope
/// is another, or the search is to be exact, a note says so and it searches for them. Throws Error.
std::vector<requirements::Pair> findNeighbours(const requirements::Ranking& ranking, const requirements::Scope& scope,
                                               const QVariantMap& settings, const requirements::Search& search,
                                               const QString& candidates, QStringList& notes, const Progress& progress);

} // namespace lw::analyses
