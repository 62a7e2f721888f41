#pragma once

#include "views/rf2/release_analysis.h"

#include <QLabel>
#include <QToolButton>

namespace lw::views {

class GroupsView;
class ResultTable;
class ReviewBar;

/// The concept or finding that the list has selected: its groups on both sides, why each row was matched, and all
/// that the analyst can decide about it.
class ConceptPane : public QWidget {
    Q_OBJECT

public:
    ConceptPane(ReleaseAnalysis& analysis, ResultTable& table);

private:
    void arrangeParts();
    QToolButton* commandButton(QAction* action, void (ConceptPane::*respond)());
    void showGroupsMenu(const QPoint& position);
    void followTable();
    void showSheet(bool sameSubject);
    void showDecision();
    void showSelection();

    std::optional<rf2::Pin> selectedPin() const;
    void pair() { pin(true); }
    void part() { pin(false); }
    void pin(bool together);
    void withdraw();
    void decide(Verdict verdict);
    void note(const QString& text, bool moveOn);
    void waive(const QString& text, bool moveOn);
    std::vector<rf2::Sctid> selectedConcepts() const;
    void perform(const QString& verb, store::Edit edit, bool moveOn);

    ReleaseAnalysis& m_analysis;
    ResultTable& m_table;
    QLabel* m_title;
    QLabel* m_verdict;
    QLabel* m_summary;
    QLabel* m_previousTitle;
    QLabel* m_currentTitle;
    GroupsView* m_groups;
    QLabel* m_reason;
    QAction* m_pair;
    QAction* m_part;
    QAction* m_withdraw;
    QWidget* m_overrides = nullptr;
    QLabel* m_trail;
    ReviewBar* m_bar;

    /// What the sheet was drawn from.
    rf2::SharedDiff m_diff;
    rf2::Sctid m_source = rf2::Sctid::None;
    std::optional<rf2::Finding> m_finding;
    bool m_showsInactive = false;
};

} // namespace lw::views
