#pragma once

#include "views/shell/window/leaving_guard.h"
#include "views/shell/workspace.h"

#include <QMenu>

namespace lw::views {

/// Handles the commands that choose a window's project: New, Open, Open Recent and Save As.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Workspace& workspace, QWidget* window);

    QMenu* recentMenu() const { return m_recent; }
    LeavingGuard& guard() const { return *m_guard; }

    /// Each of these leaves some project open, a new one if need be. The callback runs only if that is the project that
    /// was asked for.
    void open(const QString& path, const std::function<void()>& opened = {});
    void openNew(const std::function<void()>& opened = {}, const QString& title = Tr::tr("Untitled"));
    void openLatest();

    void askToSaveAs();

signals:
    /// Is emitted when the user has chosen files to open, which may be projects or files to import.
    void filesChosen(const QStringList& paths);

private:
    void listRecent();

    Workspace& m_workspace;
    QWidget* m_window;
    QMenu* m_recent;
    LeavingGuard* m_guard;
};

bool isProjectFile(const QString& path);

} // namespace lw::views
