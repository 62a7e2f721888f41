#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <list>

namespace lw::views {

/// Runs everything that the window does in the background, and knows what is running.
class Jobs : public QObject {
    Q_OBJECT

public:
    enum class Lane : quint8 {
        Long,    ///< Analyses and imports.
        Quick,   ///< What follows a click or a key, and must not wait behind those.
        Output,  ///< Writing files that the user has asked for.
        Project, ///< One thread for life, which owns the project file and takes its jobs in order.
    };

    struct Running {
        Lane lane = Lane::Long;
        QString title;
        Progress progress;
    };

    Jobs();
    /// Lets the jobs that write finish, and cancels the others.
    ~Jobs() override;

    /// Runs the work in the lane and then `finished` in this object's thread. A job without a title is never shown.
    Progress start(Lane lane, const QString& title, std::function<void(const Progress&)> work,
                   std::function<void(const Outcome&)> finished);
    void waitFor(Lane lane);

    /// Oldest first.
    const std::list<Running>& running() const { return m_running; }

signals:
    void runningChanged();
    /// A job failed whose owner has no better place to say so.
    void failed(const lw::Error& error);

private:
    QThreadPool& pool(Lane lane) { return m_pools.at(std::size_t(lane)); }

    std::list<Running> m_running;
    std::array<QThreadPool, 4> m_pools;
};

} // namespace lw::views
