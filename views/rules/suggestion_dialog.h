#pragma once

#include "core/engines/rules/formats/suggestions.h"
#include "views/jobs/job_slot.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace lw::views {

/// Lists the rules that the data suggests, each with a button that adds it. They are worked out in the background. The
/// dialog deletes itself when it closes.
class SuggestionDialog : public QDialog {
    Q_OBJECT

public:
    /// This is called in the background, with the number of threads.
    using TableSource = std::function<std::vector<rules::SharedTable>(int)>;

    SuggestionDialog(Jobs& jobs, const QString& text, const TableSource& tables, QWidget* parent);

signals:
    /// Is emitted with the lines of one or more rules.
    void chosen(const QString& addition);

private:
    void present(const QList<rules::Suggestion>& suggestions);
    void add(const QList<qsizetype>& places);

    QLabel* m_status;
    QVBoxLayout* m_list;
    QPushButton* m_addAll = nullptr;
    QList<rules::Suggestion> m_suggestions;
    QList<QPushButton*> m_buttons;
    JobSlot m_profiling;
};

} // namespace lw::views
