#pragma once

#include "views/requirements/requirements_analysis.h"

#include <QLabel>

namespace lw::views {

/// While two sets are compared, offers to swap them, and says so if the imported links call for that.
class SetSwapper : public QWidget {
    Q_OBJECT

public:
    explicit SetSwapper(RequirementsAnalysis& analysis);

private:
    void present();

    RequirementsAnalysis& m_analysis;
    QLabel* m_advice;
};

} // namespace lw::views
