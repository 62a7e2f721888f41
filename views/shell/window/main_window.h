#pragma once

#include "views/shell/tab.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>
#include <QTabWidget>

namespace lw::views {

class ExportMenu;
class HistoryPanel;
class ProjectFiles;

/// Surrounds the tabs with the menus, tool bar, history and status bar, and passes each command to the current tab.
/// While the project is empty, it shows the start page.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, const QList<Tab*>& tabs);

    /// Opens the project among the files and imports the others into it. With no files, the latest project opens.
    void start(const QStringList& paths);
    /// Opens a project if there is one among the files, and sends each other file to a tab that reads it.
    void openFiles(const QStringList& paths);
    /// Goes to the tab of this name and selects the subject there, whatever filter was hiding it.
    void showIn(const QString& tabName, const store::Subject& subject);

    /// Adds a group of actions to the File menu, for features that are built on top of the window.
    void addFileActions(const QList<QAction*>& actions);
    /// Shows the news in the status bar for a few seconds.
    void announce(const QString& news);
    /// Sets a function that is offered each file before the tabs are, and returns whether it has taken the file.
    void setFileTaker(std::function<bool(const QString& path)> taker) { m_takeFile = std::move(taker); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Tab& currentTab() const;
    ResultTable& focusedList() const;
    void addTabs();
    /// Leaves the start page for the tab.
    void goTo(Tab* tab);
    void showStartPage();
    void connectListCommands();
    void shareSavedFilters();
    void connectCommands();
    void followWorkspace();
    void importFiles(const QStringList& paths);
    void showManual();
    void reveal(const store::Subject& subject);
    void copyCommandLine();
    void describeProject();
    void saveLayout() const;
    void restoreLayout();

    Workspace& m_workspace;
    QList<Tab*> m_tabs;
    QList<QAction*> m_tabActions;
    /// Maps a tab that has led to an item elsewhere to that item's analysis. The tab shows the effect of that
    /// analysis's decisions itself, so undoing one does not switch tabs.
    QHash<const Tab*, QString> m_followed;
    QStackedWidget* m_stack;
    QTabWidget* m_pages;
    ProjectFiles* m_files;
    HistoryPanel* m_history;
    QDockWidget* m_historyDock;
    ExportMenu* m_exports;
    QAction* m_importFolder;
    QLabel* m_status;
    std::function<bool(const QString&)> m_takeFile;
};

} // namespace lw::views
