#pragma once

#include "views/shell/input_list.h"
#include "views/trace/trace_analysis.h"
#include "views/widgets/parameter_form.h"

#include <QLabel>
#include <QPushButton>

namespace lw::views {

/// The settings zone: inputs, method, what is compared, and the sweep.
class TraceSettings : public QWidget {
    Q_OBJECT

public:
    explicit TraceSettings(TraceAnalysis& analysis);

    InputList& inputs() const { return *m_inputs; }

private:
    void present();
    void editAttributes();

    TraceAnalysis& m_analysis;
    InputList* m_inputs;
    ParameterForm* m_method;
    QLabel* m_approach;
    ParameterForm* m_comparison;
    QPushButton* m_attributes;
    ParameterForm* m_sweep;
};

} // namespace lw::views
