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

/// The frame around the tabs: menus, tool bar, history and status. It passes each command to the current tab.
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

    /// For what is built on the window: adds a group to the File menu, and says news in the status bar.
    void addFileActions(const QList<QAction*>& actions);
    void announce(const QString& news);
    /// Is offered each file before the tabs are, and says whether it has taken it.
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
    void openSamples();
    void showManual();
    void reveal(const store::Subject& subject);
    void copyCommandLine();
    void describeProject();
    void saveLayout() const;
    void restoreLayout();

    Workspace& m_workspace;
    QList<Tab*> m_tabs;
    QList<QAction*> m_tabActions;
    /// For a tab that has led to an item elsewhere, that item's analysis, whose decisions it shows by itself.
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
