#pragma once

#include "core/handover/merge.h"
#include "views/shell/workspace.h"
#include "views/widgets/table/result_table.h"

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTextEdit>

namespace lw::views {

/// Shows what a colleague's copy brings, and has the analyst settle each disagreement before anything is merged.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    MergeDialog(Workspace& workspace, const QString& path, QWidget* parent);

    store::Edit edit(std::function<void(const QString&)> warn) const {
        return mergeCopy(m_theirs, m_choices, std::move(warn), m_reasons);
    }

private:
    QWidget* sideOf(handover::Keep side);
    QPushButton* buttonFor(handover::Keep side);
    QWidget* reasonRow();
    void keepReason(const QString& reason);
    void refreshRows();
    void present(const handover::SharedCopy& theirs, handover::MergePreview preview);
    void choose(handover::Keep side);
    void showCurrent();
    void describeChoices();

    handover::SharedCopy m_theirs;
    std::shared_ptr<const std::vector<handover::Disagreement>> m_disagreements;
    handover::MergeChoices m_choices;
    handover::MergeReasons m_reasons;
    QLabel* m_summary;
    QLabel* m_left;
    QLabel* m_subject;
    ResultTable* m_table;
    QWidget* m_settling = nullptr;
    std::array<QTextEdit*, 2> m_texts{};
    std::array<QTextEdit*, 2> m_parts{};
    std::array<QPushButton*, 3> m_keep{};
    QLineEdit* m_reason = nullptr;
    QPushButton* m_confirm = nullptr;
    JobSlot m_reading;
};

} // namespace lw::views
