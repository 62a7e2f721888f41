#pragma once

#include "views/widgets/commands.h"

#include <QMainWindow>
#include <QTabWidget>

namespace lw::views {

/// Holds what the menus offer besides the fixed commands.
struct MenuParts {
    QMenu* recent = nullptr;
    QAction* importFolder = nullptr;
    QMenu* exports = nullptr;
    QList<QAction*> tabs;
    /// The tool bar stands beside the names of these pages.
    QTabWidget* pages = nullptr;
};

/// Gives the window its menu bar and tool bar, and handles the commands that need no project.
void addMenus(QMainWindow& window, Commands& commands, const MenuParts& parts);

} // namespace lw::views
