#pragma once

#include "core/analyses/requirements/coverage/coverage_rows.h"
#include "views/shell/workspace.h"
#include "views/widgets/table/result_table.h"

#include <QLineEdit>

namespace lw::views {

/// Says why the table's current requirement has its state, and excuses the selected ones or withdraws their excuses.
class ExcuseBar : public QWidget {
    Q_OBJECT

public:
    /// The table's rows are analyses::CoverageRows.
    ExcuseBar(Workspace& workspace, ResultTable& table);

    /// Call it when the table's selection or rows have changed.
    void present();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void askForReason();
    void closeReason();
    /// Excuses the selected requirements, or withdraws their excuses if there is no reason.
    void decide(const std::optional<QString>& reason);

    Workspace& m_workspace;
    ResultTable& m_table;
    QAction* m_action;
    QLabel* m_state;
    QLineEdit* m_reason;
    QToolButton* m_excuse;
    QToolButton* m_withdraw;
    /// This is the identity of the row for which the reason is being typed.
    std::optional<quint64> m_shown;
};

} // namespace lw::views
