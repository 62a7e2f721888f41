#include "views/shell/window/sample_project.h"

namespace lw::views {

void fillWithSamples(Workspace& workspace, const QList<Tab*>& tabs) {
    QSet<const Analysis*> filled;
    for (Tab* tab : tabs) {
        if (!filled.contains(&tab->analysis())) {
            filled << &tab->analysis();
            tab->openSample();
        }
    }
    // The samples are in when all is quiet.
    const auto waiting = std::make_shared<QMetaObject::Connection>();
    const auto forgetSteps = [&workspace, waiting, path = workspace.state().path] {
        if (workspace.jobs().running().empty()) {
            QObject::disconnect(*waiting);
            if (workspace.state().path == path && workspace.state().history->entries().empty()) {
                workspace.forgetUndoSteps();
            }
        }
    };
    *waiting = QObject::connect(&workspace.jobs(), &Jobs::runningChanged, tabs.first(), forgetSteps);
}

} // namespace lw::views
