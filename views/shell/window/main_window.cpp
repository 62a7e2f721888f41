#include "views/shell/window/main_window.h"

#include "core/analyses/registry/registry.h"
#include "core/base/passwords.h"
#include "views/manual/manual_window.h"
#include "views/shell/preferences.h"
#include "views/shell/window/command_search.h"
#include "views/shell/window/export_menu.h"
#include "views/shell/window/file_routing.h"
#include "views/shell/window/history_panel.h"
#include "views/shell/window/job_indicator.h"
#include "views/shell/window/menus.h"
#include "views/shell/window/name_question.h"
#include "views/shell/window/project_files.h"
#include "views/shell/window/sample_project.h"
#include "views/shell/window/start_page.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/filter_field.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace lw::views {
namespace {

QString shellWord(QString word) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z0-9_@%+=:,./-]+"));
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', R"('\'')") + u'\'';
}

QStringList localFiles(const QMimeData* data) {
    QStringList paths;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, const QList<Tab*>& tabs)
    : m_workspace(workspace), m_tabs(tabs), m_stack(new QStackedWidget), m_pages(new QTabWidget),
      m_files(new ProjectFiles(workspace, this)), m_history(new HistoryPanel(workspace)),
      m_historyDock(new QDockWidget(Tr::tr("History"))),
      m_exports(new ExportMenu(
          workspace, [this] { return currentTab().exportChoices() << m_history->exportChoice(); }, this)),
      m_importFolder(workspace.commands().add("importFolder", Tr::tr("Import &Folder…"), {})), m_status(new QLabel) {
    setWindowIcon(QIcon(":/icons/linkwright.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addTabs();
    m_historyDock->setObjectName("history");
    m_historyDock->setWidget(m_history);
    m_historyDock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    addDockWidget(Qt::BottomDockWidgetArea, m_historyDock);
    resizeDocks({m_historyDock}, {10 * fontMetrics().height()}, Qt::Vertical);
    m_historyDock->hide();
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setIndent(spacing::small);
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(new JobIndicator(workspace.jobs()));
    auto* nameQuestion = new NameQuestion(workspace);
    statusBar()->addPermanentWidget(nameQuestion);
    connect(nameQuestion, &NameQuestion::answered, this, [this] { currentTab().list().setFocus(); });

    addMenus(*this, workspace.commands(),
             {.recent = m_files->recentMenu(),
              .importFolder = m_importFolder,
              .exports = m_exports,
              .tabs = m_tabActions,
              .pages = m_pages});
    connectCommands();
    connectListCommands();
    shareSavedFilters();
    followWorkspace();
    restoreLayout();
    describeProject();
}

void MainWindow::addTabs() {
    m_pages->setDocumentMode(true);
    m_pages->setAccessibleName(Tr::tr("Analyses"));
    auto* start = new StartPage(m_workspace, m_tabs);
    connect(start, &StartPage::jobChosen, this, &MainWindow::goTo);
    connect(start, &StartPage::projectChosen, this,
            [this](const QString& path) { m_files->open(path, [this] { goTo(&currentTab()); }); });
    m_stack->addWidget(m_pages);
    m_stack->addWidget(start);
    setCentralWidget(m_stack);
    for (Tab* tab : std::as_const(m_tabs)) {
        const Tab::Description& about = tab->description();
        const int place = m_pages->addTab(tab, icon(about.name), about.title);
        QAction* action =
            m_workspace.commands().add(about.name, about.title, QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + place)));
        connect(action, &QAction::triggered, tab, [this, tab] { goTo(tab); });
        connect(tab, &Tab::statusChanged, this, &MainWindow::describeProject);
        m_tabActions << action;
    }
    connect(m_pages, &QTabWidget::currentChanged, this, [this] {
        // At once, so that the work is found again even after a crash.
        QSettings().setValue("layout/tab", m_pages->currentIndex());
        currentTab().list().setFocus();
        describeProject();
    });
}

void MainWindow::goTo(Tab* tab) {
    m_pages->setCurrentWidget(tab);
    if (m_stack->currentWidget() != m_pages) {
        m_stack->setCurrentWidget(m_pages);
        tab->list().setFocus();
    }
}

void MainWindow::showStartPage() {
    m_stack->setCurrentWidget(findChild<StartPage*>());
}

void MainWindow::connectListCommands() {
    for (const auto& [command, respond] : {std::pair(Command::CopyRows, &ResultTable::copySelection),
                                           {Command::Filter, &ResultTable::focusFilter},
                                           {Command::GroupBy, &ResultTable::showGroupMenu},
                                           {Command::ChooseColumns, &ResultTable::showColumnMenu}}) {
        connect(m_workspace.commands()[command], &QAction::triggered, this, [this, act = respond] {
            currentTab().setPictureEnlarged(false);
            if (ResultTable& list = focusedList(); list.isVisible()) {
                (list.*act)();
            }
        });
    }
}

void MainWindow::shareSavedFilters() {
    for (const ResultTable* table : findChildren<ResultTable*>()) {
        FilterField* field = &table->filterField();
        const auto follow = [this, field] {
            field->setSavedFilters(m_workspace.state().settings.value(lists::savedFiltersSection));
        };
        connect(&m_workspace, &Workspace::opened, field, follow);
        connect(&m_workspace, &Workspace::changed, field, follow);
        connect(field, &FilterField::savingWanted, this, [this](const QString& name, const QVariant& filter) {
            m_workspace.changeSettings(lists::savedFiltersSection, {{name, filter}});
        });
    }
}

void MainWindow::connectCommands() {
    const Commands& commands = m_workspace.commands();
    const auto on = [&](Command command, auto respond) {
        connect(commands[command], &QAction::triggered, this, respond);
    };
    on(Command::Undo, [this] { m_workspace.undo(); });
    on(Command::Redo, [this] { m_workspace.redo(); });
    on(Command::StartPage, [this] { showStartPage(); });
    on(Command::FindCommand, [this] { (new CommandSearch(*this, m_workspace.commands().all()))->open(); });
    on(Command::ShowPicture, [this] { currentTab().togglePicture(); });
    on(Command::EnlargePicture, [this] { currentTab().setPictureEnlarged(!currentTab().isPictureEnlarged()); });
    on(Command::Run, [this] { currentTab().analysis().rerun(); });
    on(Command::Next, [this] { currentTab().selectNextUndecided(); });
    on(Command::CopyCommandLine, [this] { copyCommandLine(); });
    on(Command::Manual, [this] { showManual(); });
    connect(qApp, &QApplication::focusChanged, this, [manual = commands[Command::Manual]] {
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog && !dialog->actions().contains(manual)) {
            dialog->addAction(manual);
        }
    });
    on(Command::SampleProject, [this] {
        m_files->openNew(
            [this] {
                goTo(&currentTab());
                fillWithSamples(m_workspace, m_tabs);
            },
            Tr::tr("Sample"));
    });
    on(Command::Import, [this] {
        const Tab::Description& about = currentTab().description();
        askToOpen(this, Tr::tr("Import"),
                  {.label = Tr::tr("Files for %1").arg(about.title), .suffixes = about.suffixes.join(u' ')}, true,
                  [this](const QStringList& paths) { openFiles(paths); });
    });
    connect(m_importFolder, &QAction::triggered, this, [this] {
        askForFolder(this, m_importFolder->iconText(), [this](const QStringList& paths) { openFiles(paths); });
    });

    QAction* showSettings = commands[Command::ShowSettings];
    showSettings->setCheckable(true);
    showSettings->setChecked(true);
    for (Tab* tab : std::as_const(m_tabs)) {
        connect(showSettings, &QAction::toggled, tab, &Tab::setSettingsShown);
    }
    QAction* showHistory = commands[Command::ShowHistory];
    showHistory->setCheckable(true);
    connect(showHistory, &QAction::triggered, m_historyDock, &QWidget::setVisible);
    connect(m_historyDock->toggleViewAction(), &QAction::toggled, showHistory, &QAction::setChecked);

    connect(m_files, &ProjectFiles::filesChosen, this, &MainWindow::openFiles);
    connect(m_history, &HistoryPanel::subjectWanted, this, [this](const store::Subject& subject) {
        reveal(subject);
        currentTab().list().setFocus();
    });
    connect(m_exports, &ExportMenu::exported, this,
            [this](const QString& path) { announce(Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(path))); });
}

void MainWindow::followWorkspace() {
    connect(&m_workspace, &Workspace::activityChanged, this, &MainWindow::describeProject);
    connect(&m_workspace.jobs(), &Jobs::failed, this, [this](const Error& error) {
        goTo(&currentTab());
        currentTab().banner().showMessage(Banner::Kind::Failure, error.message());
    });
    connect(&m_workspace, &Workspace::changed, this, [this](const store::ProjectState& before) {
        const store::ProjectState& now = m_workspace.state();
        const auto& entries = now.history->entries();
        if (entries.size() > before.history->entries().size() && now.items == before.items) {
            // Undo and redo lead back to what they changed.
            if (const auto& first = entries[before.history->entries().size()];
                first->cause != store::Decision::Cause::Decided &&
                m_followed.value(&currentTab()) != first->subject.analysis) {
                reveal(first->subject);
            }
        }
        if (now.readOnlyReason != before.readOnlyReason) {
            currentTab().banner().hide();
        }
    });
    connect(&m_workspace, &Workspace::opened, this, [this] {
        // A filter that was meant for another project would hide this one's rows.
        std::ranges::for_each(findChildren<ResultTable*>(), &ResultTable::clearFilter);
        analyses::holdsNothing(m_workspace.state()) ? showStartPage() : goTo(&currentTab());
        if (const QString reason = m_workspace.state().readOnlyReason; !reason.isEmpty()) {
            currentTab().banner().showMessage(
                Banner::Kind::Warning,
                Tr::tr("%1 You can look at the results and export them. To change anything, choose File › Save As.")
                    .arg(reason));
        }
    });
}

void MainWindow::start(const QStringList& paths) {
    if (paths.isEmpty()) {
        m_files->openLatest();
    } else if (std::ranges::any_of(paths, isProjectFile)) {
        openFiles(paths);
    } else {
        m_files->openNew([this, paths] {
            // The tab that was open last time says nothing about these files.
            m_pages->setCurrentIndex(0);
            importFiles(paths);
        });
    }
}

void MainWindow::openFiles(const QStringList& paths) {
    for (const Tab* tab : std::as_const(m_tabs)) {
        tab->banner().hide();
    }
    QStringList others = paths;
    others.removeIf(isProjectFile);
    if (const auto project = std::ranges::find_if(paths, isProjectFile); project != paths.end()) {
        m_files->open(*project, [this, others] { importFiles(others); });
    } else {
        importFiles(others);
    }
}

void MainWindow::importFiles(const QStringList& paths) {
    const auto isForTabs = [this](const QString& path) { return !m_takeFile || !m_takeFile(path); };
    const QHash<Tab*, QStringList> byTab = routeFiles(filtered<QStringList>(paths, isForTabs), m_tabs, currentTab());
    for (Tab* tab : std::as_const(m_tabs)) {
        if (byTab.contains(tab)) {
            goTo(tab);
            tab->importFiles(byTab[tab]);
        }
    }
}

void MainWindow::showManual() {
    // A modal dialog blocks every window but its own children.
    QWidget* owner = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : this;
    auto* manual = owner->findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    const QVariant page = owner->property("manualPage");
    (manual ? manual : new ManualWindow(owner))
        ->showPage(page.isValid() ? page.toString() : currentTab().description().name);
}

void MainWindow::reveal(const store::Subject& subject) {
    for (Tab* tab : QList<Tab*>{&currentTab()} + m_tabs) {
        if (tab->analysis().name() == subject.analysis) {
            goTo(tab);
            tab->reveal(subject);
            return;
        }
    }
}

void MainWindow::showIn(const QString& tabName, const store::Subject& subject) {
    Tab* tab = *std::ranges::find(m_tabs, tabName, &QObject::objectName);
    m_followed.insert(&currentTab(), subject.analysis);
    goTo(tab);
    std::ranges::for_each(tab->findChildren<ResultTable*>(), &ResultTable::clearFilter);
    tab->reveal(subject);
}

void MainWindow::copyCommandLine() {
    QStringList words{"linkwright-cli"};
    std::ranges::transform(currentTab().commandLine(), std::back_inserter(words),
                           [](const QString& word) { return shellWord(withoutPasswords(word)); });
    if (words.size() > 1) {
        QApplication::clipboard()->setText(words.join(u' '));
        announce(Tr::tr("Copied: %1").arg(words.join(u' ')));
    }
}

void MainWindow::addFileActions(const QList<QAction*>& actions) {
    QMenu* menu = menuBar()->actions().first()->menu();
    QAction* quit = m_workspace.commands()[Command::Quit];
    menu->insertActions(quit, actions);
    menu->insertSeparator(quit);
}

void MainWindow::announce(const QString& news) {
    constexpr int milliseconds = 6000;
    statusBar()->showMessage(news, milliseconds);
}

void MainWindow::describeProject() {
    const store::ProjectState& state = m_workspace.state();
    const Commands& commands = m_workspace.commands();
    const bool writable = m_workspace.isWritable();
    m_stack->setEnabled(m_workspace.isOpen());
    commands[Command::SaveAs]->setEnabled(m_workspace.isOpen());
    commands[Command::Import]->setEnabled(writable);
    m_importFolder->setEnabled(writable);
    commands[Command::Undo]->setEnabled(writable && (!state.undoText.isEmpty() || m_workspace.isSaving()));
    commands[Command::Undo]->setText(state.undoText.isEmpty() ? Tr::tr("&Undo")
                                                              : Tr::tr("&Undo %1").arg(asMenuText(state.undoText)));
    commands[Command::Redo]->setEnabled(writable && (!state.redoText.isEmpty() || m_workspace.isSaving()));
    commands[Command::Redo]->setText(state.redoText.isEmpty() ? Tr::tr("&Redo")
                                                              : Tr::tr("&Redo %1").arg(asMenuText(state.redoText)));
    setWindowTitle(QFileInfo(state.path).completeBaseName());

    QStringList parts{currentTab().status()};
    if (m_files->guard().hasUnsaved()) {
        parts << Tr::tr("Not saved");
    } else if (m_workspace.isOpen() && !writable) {
        parts << Tr::tr("Read-only");
    } else if (m_workspace.isSaving()) {
        parts << Tr::tr("Saving…");
    } else if (!analyses::holdsNothing(state)) {
        parts << (isUntitled(state.path) ? Tr::tr("Saved in an untitled project") : Tr::tr("Saved"));
    }
    parts.removeAll(QString());
    m_status->setText(parts.join(" · "));
    if (m_workspace.isOpen() && !focusWidget() && m_pages->isVisible()) {
        currentTab().list().setFocus();
    }
}

Tab& MainWindow::currentTab() const {
    return *m_tabs.at(m_pages->currentIndex());
}

ResultTable& MainWindow::focusedList() const {
    for (QWidget* widget = focusWidget(); widget; widget = widget->parentWidget()) {
        if (auto* table = qobject_cast<ResultTable*>(widget)) {
            return *table;
        }
    }
    return currentTab().list();
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue("layout/geometry", saveGeometry());
    settings.setValue("layout/docks", saveState());
    settings.setValue("layout/settingsShown", m_workspace.commands()[Command::ShowSettings]->isChecked());
    std::ranges::for_each(m_tabs, &Tab::saveLayout);
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("layout/geometry").toByteArray())) {
        const QSize roomy(1500, 900);
        const QSize fitting = roomy.boundedTo(screen()->availableSize() * 0.9);
        resize(fitting);
        setWindowState(fitting == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    restoreState(settings.value("layout/docks").toByteArray());
    m_pages->setCurrentIndex(settings.value("layout/tab").toInt());
    m_workspace.commands()[Command::ShowSettings]->setChecked(settings.value("layout/settingsShown", true).toBool());
    std::ranges::for_each(m_tabs, &Tab::restoreLayout);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    saveLayout();
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFiles(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFiles(localFiles(event->mimeData()));
}

} // namespace lw::views
