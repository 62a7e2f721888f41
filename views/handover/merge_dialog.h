#pragma once

#include "core/project/handover/merge.h"
#include "views/shell/workspace.h"
#include "views/widgets/result_table.h"

#include <QDialog>
#include <QPushButton>
#include <QTextEdit>

namespace lw::views {

/// Shows what a colleague's copy brings, and has the analyst settle each disagreement before anything is merged.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    MergeDialog(Workspace& workspace, const QString& path, QWidget* parent);

    project::Edit edit() const { return project::mergeCopy(m_theirs, m_choices); }

private:
    QWidget* sideOf(project::Keep side);
    void present(const project::SharedCopy& theirs, project::MergePreview preview);
    void choose(project::Keep side);
    void showCurrent();
    void describeChoices();

    project::SharedCopy m_theirs;
    std::shared_ptr<const std::vector<project::Disagreement>> m_disagreements;
    project::MergeChoices m_choices;
    QLabel* m_summary;
    QLabel* m_left;
    QLabel* m_subject;
    ResultTable* m_table;
    QWidget* m_settling = nullptr;
    std::array<QTextEdit*, 2> m_texts{};
    std::array<QPushButton*, 2> m_keep{};
    QPushButton* m_confirm = nullptr;
    JobSlot m_reading;
};

} // namespace lw::views
