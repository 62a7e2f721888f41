#pragma once

#include "core/engines/requirements/ranking/ranking.h"

namespace lw::spark {

/// The options of a job `similar` where it asked another question than these settings do: by another method, or in
/// another scope. Empty if its candidates serve them.
QStringList conflictingOptions(const QVariantMap& ofJob, const QVariantMap& settings);

/// As Ranking::neighbours(), but among the candidates in the output of a job `similar`, which are scored anew. Only an
/// item that the job did not see as it is now, or whose candidates run out, is searched for. What that changes is added
/// to the notes. Throws Error, also if the output is about other items.
std::vector<requirements::Pair> neighboursFromOutput(const QString& path, const requirements::Ranking& ranking,
                                                     const requirements::Scope& scope,
                                                     const requirements::Search& search, QStringList& notes,
                                                     const Progress& progress);

} // namespace lw::spark
