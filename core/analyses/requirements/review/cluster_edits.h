#pragma once

#include "core/analyses/requirements/review/review.h"

/// Each of these edits changes the cluster that an item is in when the edit is applied, as one step of undo. It does
/// nothing if the item is alone or gone. An earlier review, which may be null, spares reading the whole history.
namespace lw::analyses {

/// Returns an edit that chooses the item as the one to keep, in place of any other of its cluster.
Edit keepItem(const requirements::ItemKey& key, const SharedReview& earlier = {});

/// Returns an edit that rejects the links which hold the item in its cluster, for that whole cluster. Members that only
/// the item joined are linked to each other instead, unless the analyst has decided otherwise on their pair.
Edit takeOutOfCluster(const requirements::ItemKey& key, const SharedReview& earlier = {});

} // namespace lw::analyses
