#include "views/jobs/jobs.h"

#include <QtConcurrentRun>

namespace lw::views {

Jobs::Jobs() {
    // Room for a job that is replacing another, which is still noticing that it was cancelled.
    constexpr int threadsPerLane = 4;
    pool(Lane::Long).setMaxThreadCount(threadsPerLane);
    pool(Lane::Quick).setMaxThreadCount(threadsPerLane);
    pool(Lane::Project).setMaxThreadCount(1);
    pool(Lane::Project).setExpiryTimeout(-1);
}

Jobs::~Jobs() {
    waitFor(Lane::Project);
    for (const Running& job : m_running) {
        if (job.lane != Lane::Output) {
            job.progress.cancel();
        }
    }
    waitFor(Lane::Output);
    waitFor(Lane::Long);
    waitFor(Lane::Quick);
}

Progress Jobs::start(Lane lane, const QString& title, std::function<void(const Progress&)> work,
                     std::function<void(const Outcome&)> finished) {
    Progress progress;
    const auto entry = m_running.insert(m_running.end(), {.lane = lane, .title = title, .progress = progress});
    auto finish = [this, entry, finished = std::move(finished)](const Outcome& outcome) {
        // The work may have ended before it could notice. What it wrote stays written, but a result can be dropped.
        const bool isDropped = entry->lane == Lane::Long && entry->progress.isCancelled();
        m_running.erase(entry);
        finished(isDropped ? Outcome{.cancelled = true} : outcome);
        emit runningChanged();
    };
    std::ignore = QtConcurrent::run(&pool(lane), [this, progress, work = std::move(work), finish = std::move(finish)] {
        const Outcome outcome = attempt([&] {
            progress.checkpoint();
            work(progress);
        });
        QMetaObject::invokeMethod(this, [finish, outcome] { finish(outcome); }, Qt::QueuedConnection);
    });
    emit runningChanged();
    return progress;
}

void Jobs::waitFor(Lane lane) {
    pool(lane).waitForDone();
}

} // namespace lw::views
