#pragma once

#include "views/clusters/open_cluster.h"

#include <QMenu>

namespace lw::views {

/// Adds to the menu what can be done with the item as a member of the open cluster, if it is one of several.
void offerMember(QMenu& menu, const requirements::ItemKey& key, OpenCluster& open, Workspace& workspace);

} // namespace lw::views
