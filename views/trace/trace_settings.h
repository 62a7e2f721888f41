#pragma once

#include "views/shell/settings_zone.h"
#include "views/trace/trace_analysis.h"

#include <QLabel>
#include <QPushButton>

namespace lw::views {

/// The settings zone: inputs, method, what is compared, and the sweep.
class TraceSettings : public SettingsZone {
    Q_OBJECT

public:
    explicit TraceSettings(TraceAnalysis& analysis);

private:
    void present();
    void editAttributes();

    TraceAnalysis& m_analysis;

    QLabel* m_approach;

    QPushButton* m_attributes;
    ParameterForm* m_sweep;
};

} // namespace lw::views
