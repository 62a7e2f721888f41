#include "views/shell/window/job_indicator.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"

namespace lw::views {

JobIndicator::JobIndicator(Jobs& jobs) : m_jobs(jobs), m_stage(new QLabel), m_bar(new QProgressBar) {
    using namespace std::chrono_literals;
    m_stage->setTextFormat(Qt::PlainText);
    m_bar->setAccessibleName(Tr::tr("Progress"));
    m_bar->setFixedSize(10 * fontMetrics().height(), fontMetrics().height());
    QToolButton* cancel = iconButton({}, Tr::tr("Cancel"));
    cancel->setObjectName("cancelJob");
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (m_shown) {
            m_shown->cancel();
        }
    });
    setLayout(rowOf({m_stage, m_bar, cancel}));
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    m_timer.setInterval(120ms);
    connect(&m_timer, &QTimer::timeout, this, &JobIndicator::follow);
    connect(&jobs, &Jobs::runningChanged, this, [this] {
        if (!newestJob()) {
            follow();
        } else if (!m_timer.isActive()) {
            m_timer.start();
        }
    });
}

const Jobs::Running* JobIndicator::newestJob() const {
    const Jobs::Running* newest = nullptr;
    bool projectIsBusy = false;
    for (const Jobs::Running& job : m_jobs.running()) {
        // The project's later jobs are only waiting for their turn.
        const bool waiting = job.lane == Jobs::Lane::Project && std::exchange(projectIsBusy, true);
        if (!waiting && !job.title.isEmpty() && !job.progress.isCancelled()) {
            newest = &job;
        }
    }
    return newest;
}

void JobIndicator::follow() {
    const Jobs::Running* job = newestJob();
    setVisible(job != nullptr);
    if (!job) {
        m_shown.reset();
        m_timer.stop();
        return;
    }
    m_shown = job->progress;
    const Progress::Reading reading = job->progress.reading();
    m_stage->setText(reading.stage.isEmpty() ? job->title : reading.stage);
    m_bar->setMaximum(reading.stage.isEmpty() ? 0 : 100);
    m_bar->setValue(int(reading.fraction * 100));
}

} // namespace lw::views
