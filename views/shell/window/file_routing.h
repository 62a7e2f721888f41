#pragma once

#include "views/shell/tab.h"

namespace lw::views {

/// Returns the files that each tab is to import. The current tab gets those that no tab claims, and says what is wrong
/// with them.
QHash<Tab*, QStringList> routeFiles(const QStringList& paths, const QList<Tab*>& tabs, Tab& current);

} // namespace lw::views
