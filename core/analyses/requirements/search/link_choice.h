#pragma once

#include "core/analyses/requirements/search/similarity_run.h"

/// These functions decide which link is recorded when a pair is accepted.
namespace lw::analyses {

/// Returns the setting "accept-as", which chooses one of the review's types and its direction. Its default fits the
/// settings' scope: from high level to low the candidate refines the query, and against earlier items the new one
/// duplicates the old.
Parameter acceptAsParameter(const QVariantMap& settings, const QList<requirements::LinkType>& types);

requirements::LinkType soughtType(const QVariantMap& settings);

/// Returns the link that accepting the pair records. The ends may come in either order; the scope, which may be null,
/// says which is the query. By default, a pair that does not lead from the first set to the second is just similar.
/// While two sets are traced, they decide, however narrow the scope is. The items are the scope's unless they are
/// given.
Link linkFor(const Ends& ends, const QVariantMap& settings, const QueueScope* scope,
             const requirements::ItemSet* items = nullptr);

/// Returns every link of these types that the pair could have, in both directions where that matters.
QList<Link> possibleLinks(const Ends& ends, const QList<requirements::LinkType>& types);

} // namespace lw::analyses
