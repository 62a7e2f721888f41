#pragma once

#include "core/analyses/requirements/baselines/change_rows.h"
#include "views/shell/workspace.h"
#include "views/widgets/table/result_table.h"

#include <QComboBox>
#include <QLabel>

namespace lw::views {

class DifferenceView;
class ItemText;

/// Finds what has changed since the baseline that the analyst picks, and shows the change that the table has selected.
class BaselinePane : public QWidget {
    Q_OBJECT

public:
    BaselinePane(Workspace& workspace, ResultTable& table);

    /// Returns the changes, or null while no import has updated anything.
    const std::shared_ptr<const analyses::BaselineChangeRows>& rows() const { return m_rows; }
    /// Returns the arguments of the command that exports them.
    QStringList commandLine() const;

signals:
    void rowsChanged();

private:
    void listBaselines();
    void findChanges();
    void followTable();

    Workspace& m_workspace;
    ResultTable& m_table;
    QComboBox* m_since;
    QLabel* m_summary;
    QLabel* m_heading;
    DifferenceView* m_difference;
    ItemText* m_item;
    /// This is the baseline before the last update. When it changes, the analyst's pick is dropped.
    std::optional<QString> m_byDefault;
    std::shared_ptr<const analyses::BaselineChangeRows> m_rows;
    JobSlot m_finding;
    JobSlot m_comparing;
};

} // namespace lw::views
