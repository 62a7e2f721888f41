#include "views/jobs/job_slot.h"

namespace lw::views {

void JobSlot::cancel() {
    if (m_latest) {
        m_latest->cancel();
        m_latest.reset();
    }
}

void JobSlot::replace(const QString& title, std::function<void(const Progress&)> work, std::function<void()> done,
                      Stopped stopped) {
    cancel();
    m_latest = std::make_shared<Progress>();
    auto finished = [this, latest = std::weak_ptr(m_latest), done = std::move(done),
                     stopped = std::move(stopped)](const Outcome& outcome) {
        if (latest.expired()) {
            return;
        }
        m_latest.reset();
        if (outcome.succeeded()) {
            done();
        } else if (stopped) {
            stopped(outcome);
        } else if (outcome.error) {
            emit m_jobs.failed(*outcome.error);
        }
    };
    *m_latest = m_jobs.start(m_lane, title, std::move(work), std::move(finished));
}

} // namespace lw::views
