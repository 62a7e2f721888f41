#pragma once

#include "views/rules/rules_analysis.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lw::views {

class InputList;
class ParameterForm;

/// The Rules tab's settings zone: the inputs, what the check noticed in them, the live feed, and how to check.
class RulesSettings : public QWidget {
    Q_OBJECT

public:
    explicit RulesSettings(RulesAnalysis& analysis);

    InputList& inputs() const { return *m_inputs; }

private:
    Parameters readingParameters() const;
    void present();
    void presentFeed();
    void askToRunJava();

    RulesAnalysis& m_analysis;
    InputList* m_inputs;
    QPushButton* m_allow;
    ParameterForm* m_reading;
    QLabel* m_notes;
    ParameterForm* m_feed;
    QPushButton* m_listen;
    QPushButton* m_replay;
    QPushButton* m_stop;
    QLabel* m_feedStatus;
    ParameterForm* m_checking;
};

} // namespace lw::views
