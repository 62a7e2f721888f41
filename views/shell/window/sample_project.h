#pragma once

#include "views/shell/tab.h"

namespace lw::views {

/// Imports each analysis's sample into the open project, which then starts from them and cannot undo them.
void fillWithSamples(Workspace& workspace, const QList<Tab*>& tabs);

} // namespace lw::views
