#pragma once

#include "core/analyses/requirements/coverage/coverage.h"

#include <QButtonGroup>
#include <QWidget>

namespace lw::views {

/// Shows how many requirements are in each state. Each count is a button that narrows the list to what it counts.
class CoverageCounts : public QWidget {
    Q_OBJECT

public:
    CoverageCounts();

    void present(const analyses::Coverage& coverage, analyses::Level level);
    /// Returns nothing while all requirements are listed.
    std::optional<analyses::CoverageState> chosen() const;
    void chooseAll();

signals:
    void chosenChanged();

private:
    QButtonGroup m_buttons;
};

} // namespace lw::views
