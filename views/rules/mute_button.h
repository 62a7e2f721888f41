#pragma once

#include "views/rules/rules_analysis.h"

#include <QToolButton>

namespace lw::views {

class ResultTable;

/// Says how many causes are muted, and opens their list; it is hidden while there are none. It also adds the entries
/// for muting to the menu of the findings.
class MuteButton : public QToolButton {
    Q_OBJECT

public:
    MuteButton(RulesAnalysis& analysis, ResultTable& table);

private:
    void present();
    void addEntries(QMenu* menu);

    RulesAnalysis& m_analysis;
    ResultTable& m_table;
};

} // namespace lw::views
