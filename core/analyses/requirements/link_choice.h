#pragma once

#include "core/analyses/requirements/similarity_run.h"

/// Which link accepting a pair records.
namespace lw::analyses {

/// The setting "accept-as": one of the review's types, and which way round. Its default fits the settings' scope: from
/// high level to low the candidate refines the query, and against earlier items the new one duplicates the old.
Parameter acceptAsParameter(const QVariantMap& settings, const QList<requirements::LinkType>& types);

requirements::LinkType soughtType(const QVariantMap& settings);

/// The ends may come in either order: the scope, which may be null, says which is the query. By default, a pair that
/// does not lead from the first set to the second is just similar.
Link linkFor(const Ends& ends, const QVariantMap& settings, const QueueScope* scope);

/// Every link of these types that the pair could be, each way round where that matters.
QList<Link> possibleLinks(const Ends& ends, const QList<requirements::LinkType>& types);

} // namespace lw::analyses
