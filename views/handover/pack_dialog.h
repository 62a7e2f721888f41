#pragma once

#include "core/handover/pack.h"
#include "views/jobs/job_slot.h"
#include "views/shell/workspace.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace lw::views {

/// Lists what a pack will hold and what stays behind, before it is written.
class PackDialog : public QDialog {
    Q_OBJECT

public:
    PackDialog(Workspace& workspace, QWidget* parent);

    const handover::PackPlan& plan() const { return m_plan; }

private:
    void makePlan();
    void present(handover::PackPlan plan);

    store::ProjectState m_state;
    handover::PackPlan m_plan;
    QTreeWidget* m_contents;
    QCheckBox* m_withSnomed;
    QLabel* m_summary;
    QPushButton* m_confirm = nullptr;
    JobSlot m_planning;
};

} // namespace lw::views
