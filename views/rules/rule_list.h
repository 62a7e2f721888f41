#pragma once

#include "core/analyses/rules/rules_run.h"

#include <QTreeWidget>

namespace lw::views {

/// Each rule's truth at the end of the data, its count of findings, the time that it took, and its plan.
class RuleList : public QTreeWidget {
    Q_OBJECT

public:
    RuleList();

    /// The check may be null. The chosen rule stays chosen if it is still there.
    void present(const analyses::SharedCheck& check);
    /// Empty for all rules.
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
