#pragma once

#include "views/jobs/jobs.h"

#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace lw::views {

/// Shows in the status bar the progress of the newest job that has a title, with a button to cancel it. A job that ends
/// within a moment is never shown.
class JobIndicator : public QWidget {
    Q_OBJECT

public:
    explicit JobIndicator(Jobs& jobs);

private:
    const Jobs::Running* newestJob() const;
    void follow();

    Jobs& m_jobs;
    QLabel* m_stage;
    QProgressBar* m_bar;
    std::optional<Progress> m_shown;
    QTimer m_timer;
};

} // namespace lw::views
