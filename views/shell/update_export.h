#pragma once

#include "core/analyses/analysis.h"
#include "views/shell/workspace.h"
#include "views/widgets/banner.h"

namespace lw::views {

/// Asks for the file that the export adds to and for the one to write, writes that in the background, and shows the
/// export's notes in the banner.
void askToUpdate(Workspace& workspace, const analyses::Export& update, Banner& banner);

} // namespace lw::views
