#include "views/shell/window/menus.h"

#include "core/base/tr.h"
#include "views/shell/preferences.h"
#include "views/shell/window/preferences_dialog.h"
#include "views/widgets/parts.h"

#include <QActionGroup>
#include <QApplication>
#include <QLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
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
         {std::pair(Theme::System, Tr::tr("Follow the &System")), std::pair(Theme::Light, Tr::tr("&Light")),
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

QWidget* toolBarOf(const Commands& commands, QMenu* exports) {
    auto* bar = new QToolBar(Tr::tr("Tool Bar"));
    bar->setAccessibleName(bar->windowTitle());
    bar->setIconSize(QSize(1, 1) * (bar->fontMetrics().height() + 2));
    bar->layout()->setContentsMargins({});
    fill(bar, {commands[Command::Import], exports->menuAction(), nullptr, commands[Command::Undo],
               commands[Command::Redo], commands[Command::Run], nullptr, commands[Command::FindCommand],
               commands[Command::ShowSettings], commands[Command::ShowHistory]});
    const auto buttonOf = [bar](QAction* action) { return qobject_cast<QToolButton*>(bar->widgetForAction(action)); };
    for (QAction* action : {commands[Command::Import], exports->menuAction(), commands[Command::ShowHistory]}) {
        buttonOf(action)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    buttonOf(exports->menuAction())->setPopupMode(QToolButton::InstantPopup);
    return bar;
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
          commands[Command::Filter], commands[Command::GroupBy], commands[Command::ChooseColumns], nullptr,
          commands[Command::FindCommand], commands[Command::Preferences]});
    fill(bar->addMenu(Tr::tr("&View")),
         QList{commands[Command::StartPage]} + parts.tabs +
             QList<QAction*>{nullptr, commands[Command::ShowSettings], commands[Command::ShowPicture],
                             commands[Command::EnlargePicture], commands[Command::ShowHistory],
                             themeMenu(&window)->menuAction()});
    fill(bar->addMenu(Tr::tr("&Analysis")),
         {commands[Command::Run], commands[Command::CopyCommandLine], nullptr, commands[Command::Accept],
          commands[Command::Reject], commands[Command::Note], commands[Command::Clear], commands[Command::Excuse],
          commands[Command::Next]});
    fill(bar->addMenu(Tr::tr("&Help")),
         {commands[Command::Manual], commands[Command::SampleProject], nullptr, commands[Command::About]});
    parts.pages->setCornerWidget(toolBarOf(commands, parts.exports));

    QObject::connect(commands[Command::Quit], &QAction::triggered, &window, &QWidget::close);
    QObject::connect(commands[Command::Preferences], &QAction::triggered, &window, [&window, &commands] {
        auto* dialog = new PreferencesDialog(commands, &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    QObject::connect(commands[Command::About], &QAction::triggered, &window, [&window] {
        QMessageBox::about(&window, Tr::tr("About Linkwright"),
                           Tr::tr("Linkwright %1\n\nLinkwright proposes matches and findings, you accept or reject "
                                  "them, and the next run respects your decisions."
                                  "\n\nFree software under the GNU General Public License, version 3 or later.")
                               .arg(QApplication::applicationVersion()));
    });
}

} // namespace lw::views
