#pragma once

#include "core/analyses/analysis.h"

#include <QLabel>
#include <QToolButton>

namespace lw::views {

/// Shows the answer in one sentence at the top of a tab, and under it the warnings and what was not examined.
class AnswerView : public QWidget {
    Q_OBJECT

public:
    AnswerView();

    void present(analyses::Answer answer);
    /// Says in a few words beside the headline why it is out of date. An empty text withdraws that.
    void setStaleness(const QString& staleness) { m_staleness->setText(staleness); }
    /// Lets the view shrink again. Otherwise it only grows, so that a decision never moves the list.
    void forgetHeight();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showNotes();

    analyses::Answer m_answer;
    QLabel* m_headline;
    QLabel* m_staleness;
    QLabel* m_warnings;
    QWidget* m_warningRow = nullptr;
    QLabel* m_limits;
    QToolButton* m_more;
};

} // namespace lw::views
