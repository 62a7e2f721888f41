#pragma once

#include "views/jobs/jobs.h"

namespace lw::views {

/// A place for one kind of job, of which only the latest request counts: a new one cancels the one before, and so does
/// the slot's end. The work gets copies of what it needs; the callbacks run in the window's thread, and may use the
/// slot's owner.
class JobSlot {
public:
    /// Told of a failure, or that the user cancelled.
    using Stopped = std::function<void(const Outcome&)>;

    JobSlot(Jobs& jobs, Jobs::Lane lane) : m_jobs(jobs), m_lane(lane) {}
    ~JobSlot() { cancel(); }
    Q_DISABLE_COPY_MOVE(JobSlot)

    /// Calls `done` with what `work(progress)` returns. Without `stopped`, a failure goes to Jobs::failed().
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done, Stopped stopped = {}) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        replace(
            title, [work = std::move(work), result](const Progress& progress) { result->emplace(work(progress)); },
            [done = std::move(done), result] { done(std::move(**result)); }, std::move(stopped));
    }

    /// No callback follows.
    void cancel();
    bool isRunning() const { return m_latest != nullptr; }

private:
    void replace(const QString& title, std::function<void(const Progress&)> work, std::function<void()> done,
                 Stopped stopped);

    Jobs& m_jobs;
    Jobs::Lane m_lane;
    std::shared_ptr<Progress> m_latest;
};

} // namespace lw::views
