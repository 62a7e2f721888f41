#pragma once

#include "core/analyses/rules/mutes.h"
#include "core/analyses/rules/rules_run.h"
#include "views/jobs/job_slot.h"
#include "views/shell/workspace.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QComboBox;
class QPushButton;
class QTreeWidget;

namespace lw::views {

/// Asks why a cause is to be muted and for which rules, says how many findings that dismisses, and mutes it. Both
/// dialogs delete themselves when they close.
class MuteDialog : public QDialog {
    Q_OBJECT

public:
    /// The cause names the rule that is offered beside all rules.
    MuteDialog(Workspace& workspace, analyses::SharedCheck check, analyses::Cause cause, bool prefersAllRules,
               QWidget* parent);

    void accept() override;

private:
    analyses::Cause chosen() const;
    void count();

    Workspace& m_workspace;
    analyses::SharedCheck m_check;
    analyses::Cause m_cause;
    QComboBox* m_scope;
    QLineEdit* m_reason;
    QLabel* m_effect;
    QLabel* m_problem;
    JobSlot m_counting;
};

/// Lists the mutes of one source of records, and ends those that are chosen.
class MuteListDialog : public QDialog {
    Q_OBJECT

public:
    MuteListDialog(Workspace& workspace, analyses::RecordSource source, QWidget* parent);

private:
    void present();

    Workspace& m_workspace;
    analyses::RecordSource m_source;
    QTreeWidget* m_list;
    QPushButton* m_unmute = nullptr;
};

/// Returns the mutes that stand for the source.
std::vector<analyses::Mute> mutesOf(const Workspace& workspace, analyses::RecordSource source);

} // namespace lw::views
