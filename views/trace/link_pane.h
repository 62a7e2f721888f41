#pragma once

#include "views/trace/graph_scene.h"
#include "views/trace/trace_analysis.h"
#include "views/widgets/export_choice.h"

#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>

namespace lw::views {

class DifferenceView;
class GraphPairView;
class NodeField;
class ResultTable;
class ReviewBar;
class RunnerUpButton;

/// The pane that says why: the selected link's two neighbourhoods, its attributes, its runners-up, and the verdicts.
class LinkPane : public QWidget {
    Q_OBJECT

public:
    LinkPane(TraceAnalysis& analysis, ResultTable& table);

    const std::optional<analyses::TracedItem>& shownItem() const { return m_item; }
    ExportChoice exportChoice() const;

signals:
    void shownItemChanged();

private:
    void arrangeParts();
    void followTable();
    void showLink();
    void showWording();
    void showFields(const std::vector<graphs::FieldComparison>& fields);
    void seekRunnersUp();
    void showRunnersUp();
    void showDecision();
    /// Gives the work of making them, since a selection may be too large for the window's thread.
    std::function<graphs::Pins()> selectedPins(Verdict verdict, bool ofRejected) const;
    void decide(Verdict verdict);
    void note(const QString& text);
    void pairWithTypedId();
    void pair(const graphs::BySide<graphs::NodeIndex>& nodes);
    void perform(const QString& verb, const store::Edit& edit, bool moveOn);

    TraceAnalysis& m_analysis;
    ResultTable& m_table;
    /// That of the rows on screen, which may lag the analysis's.
    analyses::SharedLabelling m_labelling;
    std::optional<analyses::TracedItem> m_item;
    Surroundings m_drawn;
    std::vector<graphs::RunnerUp> m_runnersUp;

    QLabel* m_heading;
    QLabel* m_verdict;
    QLabel* m_evidence;
    DifferenceView* m_difference;
    GraphPairView* m_neighbourhoods;
    QTableWidget* m_fields;
    QLabel* m_runnersUpTitle;
    QList<RunnerUpButton*> m_runnerUpButtons;
    NodeField* m_otherId;
    QLabel* m_trail;
    ReviewBar* m_bar;
    JobSlot m_drawing;
    JobSlot m_ranking;
    JobSlot m_comparing;
};

} // namespace lw::views
