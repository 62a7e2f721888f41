#pragma once

#include "views/rules/rules_analysis.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lw::views {

class InputList;
class ParameterForm;

/// The Rules tab's settings zone: the source and its inputs, what the check noticed in them, the live feed, and
/// how to check.
class RulesSettings : public QWidget {
    Q_OBJECT

public:
    explicit RulesSettings(RulesAnalysis& analysis);

    InputList& inputs() const { return *m_inputs; }

private:
    void present();
    void presentFeed();
    void askToRunJava();
    void showRecords();

    RulesAnalysis& m_analysis;
    ParameterForm* m_source;
    InputList* m_inputs;
    QPushButton* m_allow;
    ParameterForm* m_reading;
    QPushButton* m_records;
    QLabel* m_notes;
    ParameterForm* m_feed;
    QPushButton* m_listen;
    QPushButton* m_replay;
    QPushButton* m_stop;
    QLabel* m_feedStatus;
    QLabel* m_feedNotes;
    QWidget* m_liveSection;
    ParameterForm* m_checking;
};

} // namespace lw::views
