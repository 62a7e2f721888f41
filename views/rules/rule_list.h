#pragma once

#include "core/analyses/rules/rules_analysis.h"

#include <QTreeWidget>

namespace lw::views {

/// Lists each rule with whether it passed, how many findings it has, and how many records it checked and skipped. A
/// rule's tooltip has its description, and says how it was checked.
class RuleList : public QTreeWidget {
    Q_OBJECT

public:
    RuleList();

    /// The check may be null. The chosen rule stays chosen if it is still there.
    void present(const analyses::SharedCheck& check, const std::vector<analyses::RuleOutcome>& outcomes);
    /// Says how many of each rule's findings pass the filter. Without counts, all do.
    void setPassing(const std::optional<QHash<QString, qint64>>& counts);
    /// Returns the id of the chosen rule, which is empty for all rules.
    QString chosen() const;
    void chooseAll() { setCurrentItem(topLevelItem(0)); }

signals:
    void chosenChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showFindingCounts();
    void fitColumns();

    std::optional<QHash<QString, qint64>> m_passing;
};

} // namespace lw::views
