#include "views/shell/window/export_menu.h"

#include "core/base/mapped.h"
#include "core/io/output/output_set.h"
#include "views/widgets/icons.h"

#include <QPointer>

namespace lw::views {

ExportMenu::ExportMenu(Workspace& workspace, std::function<QList<ExportChoice>()> choices, QWidget* window)
    : QMenu(Tr::tr("&Export"), window), m_workspace(workspace) {
    setIcon(views::icon("export"));
    connect(this, &QMenu::aboutToShow, this, [this, window, choices = std::move(choices)] {
        clear();
        for (const ExportChoice& choice : choices()) {
            QAction* action = addAction(Tr::tr("%1…").arg(choice.label), this, [this, window, choice] {
                if (choice.ask) {
                    choice.ask();
                    return;
                }
                askToSave(window, Tr::tr("Export %1").arg(choice.label), choice.fileName, choice.types,
                          [this, choice](const QString& path) { write(choice, path); });
            });
            action->setObjectName(choice.fileName);
            action->setEnabled(choice.prepare || choice.ask);
        }
    });
}

void ExportMenu::write(const ExportChoice& choice, const QString& path) {
    Jobs& jobs = m_workspace.jobs();
    if (const auto error = attempt([&] { io::requireEnding(path, mapped(choice.types, &FileType::suffixes)); }).error) {
        emit jobs.failed(*error);
        return;
    }
    jobs.start(
        Jobs::Lane::Output, Tr::tr("Exporting"),
        [path, writing = choice.prepare(path), state = m_workspace.state()](const Progress& progress) {
            io::OutputSet(state.files()).write([&] { writing(progress); });
        },
        [&jobs, menu = QPointer(this), path](const Outcome& outcome) {
            if (outcome.error) {
                emit jobs.failed(*outcome.error);
            } else if (outcome.succeeded() && menu) {
                emit menu->exported(path);
            }
        });
}

} // namespace lw::views
