#pragma once

#include "views/shell/workspace.h"
#include "views/widgets/table/result_table.h"

#include <QComboBox>
#include <QPushButton>

namespace lw::views {

/// Lists who decided what and when, or the runs. The analyst can go to a decision's subject to decide again, or restore
/// the decision.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

    /// Returns the export of the list as it is shown, or of all decisions while the panel is closed.
    ExportChoice exportChoice() const;

signals:
    void subjectWanted(const lw::store::Subject& subject);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void enableButtons();
    void showSubject();
    void restoreSelected();

    Workspace& m_workspace;
    ResultTable* m_table;
    QComboBox* m_kind;
    QPushButton* m_show;
    QPushButton* m_restore;
};

} // namespace lw::views
