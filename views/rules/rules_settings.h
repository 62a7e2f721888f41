#pragma once

#include "views/rules/rules_analysis.h"
#include "views/shell/settings_zone.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lw::views {

/// The Rules tab's settings zone: the source and its inputs, how they are read and checked, and the live feed.
class RulesSettings : public SettingsZone {
    Q_OBJECT

public:
    explicit RulesSettings(RulesAnalysis& analysis);

private:
    void present();
    void countRecords();
    void presentFeed();
    void askToRunJava();
    void showRecords();

    RulesAnalysis& m_analysis;
    ParameterForm* m_source;
    QPushButton* m_allow;
    QPushButton* m_records;
    ParameterForm* m_feed;
    QPushButton* m_listen;
    QPushButton* m_follow;
    QPushButton* m_replay;
    QPushButton* m_stop;
    QLabel* m_feedStatus;

    QWidget* m_liveSection;
    /// The data whose records were last counted for the list of inputs.
    std::weak_ptr<const analyses::LoadedData> m_counted;
    JobSlot m_counting;
};

} // namespace lw::views
