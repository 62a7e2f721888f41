#pragma once

#include "core/analyses/rules/rules_analysis.h"

#include <QTreeWidget>

namespace lw::views {

/// Lists each rule with whether it passed and how many findings it has. A rule's tooltip says how it was checked.
class RuleList : public QTreeWidget {
    Q_OBJECT

public:
    RuleList();

    /// The check may be null. The chosen rule stays chosen if it is still there.
    void present(const analyses::SharedCheck& check, const std::vector<analyses::RuleOutcome>& outcomes);
    /// Returns the id of the chosen rule, which is empty for all rules.
    QString chosen() const;
    void chooseAll() { setCurrentItem(topLevelItem(0)); }

signals:
    void chosenChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();
};

} // namespace lw::views
