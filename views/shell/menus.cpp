#include "views/shell/menus.h"

#include "core/base/tr.h"
#include "views/shell/preferences.h"
#include "views/shell/preferences_dialog.h"
#include "views/widgets/parts.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace lw::views {
namespace {

/// A null action is a separator.
void fill(QWidget* menuOrBar, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (!action) {
            action = new QAction(menuOrBar);
            action->setSeparator(true);
        }
        menuOrBar->addAction(action);
    }
}

QMenu* themeMenu(QWidget* parent) {
    auto* menu = new QMenu(Tr::tr("&Theme"), parent);
    auto* group = new QActionGroup(menu);
    for (const auto& [theme, text] :
         {std::pair(Theme::System, Tr::tr("As the &System")), std::pair(Theme::Light, Tr::tr("&Light")),
          std::pair(Theme::Dark, Tr::tr("&Dark"))}) {
        QAction* action = group->addAction(menu->addAction(text, menu, [chosen = theme] {
            setPreferredTheme(chosen);
            applyTheme(chosen);
        }));
        action->setCheckable(true);
        action->setChecked(theme == preferredTheme());
    }
    return menu;
}

void addToolBar(QMainWindow& window, const Commands& commands, QMenu* exports) {
    QToolBar* bar = window.addToolBar(Tr::tr("Tool Bar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize(QSize(1, 1) * (window.fontMetrics().height() + spacing::small));
    fill(bar, {commands[Command::Open], commands[Command::Import], exports->menuAction(), nullptr,
               commands[Command::Undo], commands[Command::Redo], nullptr, commands[Command::Run]});
    qobject_cast<QToolButton*>(bar->widgetForAction(exports->menuAction()))->setPopupMode(QToolButton::InstantPopup);
    bar->addWidget(widgetOf(rowOf({nullptr})));
    fill(bar, {commands[Command::ShowSettings], commands[Command::ShowHistory]});
}

} // namespace

void addMenus(QMainWindow& window, Commands& commands, const MenuParts& parts) {
    QMenuBar* bar = window.menuBar();
    fill(bar->addMenu(Tr::tr("&File")),
         {commands[Command::New], commands[Command::Open], parts.recent->menuAction(), commands[Command::SaveAs],
          nullptr, commands[Command::Import], parts.importFolder, parts.exports->menuAction(), nullptr,
          commands[Command::Quit]});
    fill(bar->addMenu(Tr::tr("&Edit")),
         {commands[Command::Undo], commands[Command::Redo], nullptr, commands[Command::CopyRows],
          commands[Command::Filter], nullptr, commands[Command::Preferences]});
    fill(bar->addMenu(Tr::tr("&View")),
         parts.tabs + QList<QAction*>{nullptr, commands[Command::ShowSettings], commands[Command::ShowHistory],
                                      themeMenu(&window)->menuAction()});
    fill(bar->addMenu(Tr::tr("&Analysis")),
         {commands[Command::Run], commands[Command::CopyCommandLine], nullptr, commands[Command::Accept],
          commands[Command::Reject], commands[Command::Note], commands[Command::Clear], commands[Command::Next]});
    fill(bar->addMenu(Tr::tr("&Help")),
         {commands[Command::Manual], commands[Command::SampleProject], nullptr, commands[Command::About]});
    addToolBar(window, commands, parts.exports);

    QObject::connect(commands[Command::Quit], &QAction::triggered, &window, &QWidget::close);
    QObject::connect(commands[Command::Preferences], &QAction::triggered, &window, [&window, &commands] {
        auto* dialog = new PreferencesDialog(commands, &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    QObject::connect(commands[Command::About], &QAction::triggered, &window, [&window] {
        QMessageBox::about(&window, Tr::tr("About Linkwright"),
                           Tr::tr("Linkwright %1\n\nEngines propose, you decide, and your decisions steer the next run."
                                  "\n\nFree software under the GNU General Public License, version 3 or later.")
                               .arg(QApplication::applicationVersion()));
    });
}

} // namespace lw::views
