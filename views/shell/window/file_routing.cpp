#include "views/shell/window/file_routing.h"

namespace lw::views {

QHash<Tab*, QStringList> routeFiles(const QStringList& paths, const QList<Tab*>& tabs, Tab& current) {
    const auto recognises = [](const Tab* tab, const QString& path) { return tab->analysis().type().recognises(path); };
    // A table named beside rules or a graph is meant for the tab that those go to.
    QList<Tab*> candidates = QList<Tab*>{&current} + tabs;
    std::ranges::stable_partition(candidates, [&](const Tab* tab) {
        return std::ranges::any_of(paths, [&](const QString& path) { return recognises(tab, path); });
    });
    QHash<Tab*, QStringList> byTab;
    for (const QString& path : paths) {
        auto reader = std::ranges::find_if(candidates, [&](const Tab* tab) { return recognises(tab, path); });
        if (reader == candidates.end()) {
            reader = std::ranges::find_if(candidates, [&](const Tab* tab) { return tab->reads(path); });
        }
        byTab[reader == candidates.end() ? &current : *reader] << path;
    }
    for (Tab* tab : tabs) {
        if (const QString other = tab->passesOn(byTab.value(tab)); !other.isEmpty()) {
            const QStringList passed = byTab.take(tab);
            byTab[*std::ranges::find(tabs, other, &QObject::objectName)] << passed;
        }
    }
    return byTab;
}

} // namespace lw::views
