#include "views/shell/window/leaving_guard.h"

#include "views/shell/workspace.h"

#include <QEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QStatusBar>

namespace lw::views {

LeavingGuard::LeavingGuard(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window) {
    window->installEventFilter(this);
    connect(&workspace.jobs(), &Jobs::failed, this, [this] { m_waiting = {}; });
    // Queued, so that a job that leads to another has started it.
    connect(
        &workspace.jobs(), &Jobs::runningChanged, this,
        [this] {
            if (m_waiting && !isWriting()) {
                leave(std::exchange(m_waiting, {}));
            }
        },
        Qt::QueuedConnection);
}

void LeavingGuard::setHasUnsaved(bool hasUnsaved) {
    if (std::exchange(m_hasUnsaved, hasUnsaved) != hasUnsaved) {
        emit m_workspace.activityChanged();
    }
}

void LeavingGuard::leave(const std::function<void()>& go) {
    finishTyping();
    if (m_hasUnsaved) {
        askToDrop(go);
    } else {
        whenWritten(go);
    }
}

void LeavingGuard::askToDrop(const std::function<void()>& go) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("Not Saved"),
                                Tr::tr("Your latest typing could not be saved in the project. To keep it, free some "
                                       "disk space or choose File › Save As."),
                                QMessageBox::Cancel, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* drop = box->addButton(Tr::tr("Discard It"), QMessageBox::DestructiveRole);
    drop->setObjectName("drop");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(drop, &QPushButton::clicked, this, [this, go] { whenWritten(go); }, Qt::QueuedConnection);
    box->open();
}

void LeavingGuard::whenWritten(const std::function<void()>& go) {
    if (!isWriting()) {
        go();
        return;
    }
    m_waiting = go;
    if (auto* bar = m_window->findChild<QStatusBar*>()) {
        constexpr int milliseconds = 3000;
        bar->showMessage(Tr::tr("Waiting until everything is written…"), milliseconds);
    }
}

bool LeavingGuard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || std::exchange(m_mayClose, false)) {
        return false;
    }
    finishTyping();
    if (!m_hasUnsaved && !isWriting()) {
        return false;
    }
    event->ignore();
    leave([this] {
        m_mayClose = true;
        m_window->close();
    });
    return true;
}

/// Settings and the record of a run have no title. They are written too, but are not worth staying for.
bool LeavingGuard::isWriting() const {
    return std::ranges::any_of(m_workspace.jobs().running(), [this](const Jobs::Running& job) {
        return job.lane == Jobs::Lane::Output || (job.lane == Jobs::Lane::Project && !job.title.isEmpty());
    });
}

/// A note or a setting is taken when its field loses the focus.
void LeavingGuard::finishTyping() {
    if (QWidget* focus = m_window->focusWidget(); qobject_cast<QLineEdit*>(focus)) {
        focus->clearFocus();
    }
}

} // namespace lw::views
