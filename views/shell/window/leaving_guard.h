#pragma once

#include <QObject>

#include <functional>

namespace lw::views {

class Workspace;

/// Makes sure that closing the window or opening another project loses nothing unnoticed. Both wait until the files and
/// the last changes are written, and are called off if writing fails.
class LeavingGuard : public QObject {
    Q_OBJECT
public:
    LeavingGuard(Workspace& workspace, QWidget* window);

    /// Returns whether something on screen could not be saved in the project.
    bool hasUnsaved() const { return m_hasUnsaved; }
    void setHasUnsaved(bool hasUnsaved);

    /// Calls the function once nothing is being written and, if something is not saved, the user agrees to drop it.
    void leave(const std::function<void()>& go);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void askToDrop(const std::function<void()>& go);
    void whenWritten(const std::function<void()>& go);
    bool isWriting() const;
    void finishTyping();

    Workspace& m_workspace;
    QWidget* m_window;
    bool m_hasUnsaved = false;
    bool m_mayClose = false;
    std::function<void()> m_waiting;
};

} // namespace lw::views
