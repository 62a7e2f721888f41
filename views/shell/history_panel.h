#pragma once

#include "views/shell/workspace.h"
#include "views/widgets/result_table.h"

#include <QComboBox>
#include <QPushButton>

namespace lw::views {

/// Who decided what and when, and the runs. Any decision can be shown, to be changed, or put back in force.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

    /// As listed, or all decisions while the panel is closed.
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
