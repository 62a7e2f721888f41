#pragma once

#include "views/shell/window/main_window.h"

namespace lw::views {

/// Adds the ways of handing work over to a window's File menu (report, pack and merge), and has it open packs.
void addHandover(MainWindow& window, Workspace& workspace);

} // namespace lw::views
