#pragma once

#include "views/rules/finding_listing.h"
#include "views/rules/rules_analysis.h"
#include "views/shell/tab.h"

class QCheckBox;

namespace lw::views {

class CountBar;
class EditorPanel;
class FindingPane;
class RuleList;
class Timeline;

/// The editor of the rules, above the findings that they give.
class RulesTab : public Tab {
    Q_OBJECT

public:
    explicit RulesTab(RulesAnalysis& analysis);

    bool reads(const QString& path) const override;

    void importFiles(const QStringList& paths) override;
    void openSample() override;
    void reveal(const store::Subject& subject) override;
    QList<ExportChoice> exportChoices() const override;
    QStringList commandLine() const override;
    QString status() const override;
    ResultTable& list() const override { return *m_table; }

signals:
    /// The analyst wants to see what a record of the project's own data stands for, in the tab of this name.
    void itemWanted(const QString& tab, const lw::store::Subject& subject);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    std::function<analyses::Answer()> answering() const override;

private:
    void offerOwnData();
    void connectParts();

    FindingFilter filter() const;
    bool isEditing() const;
    void showContent();
    void showRun();
    void showVerdicts();
    void relist();
    void recount();
    void showCounts(const FindingCounts& counts);
    QString emptyText() const;
    void markSelection();
    void selectNearest(double position);
    void showOutcomes();
    void countByRule();
    void drawTimeline();

    RulesAnalysis& m_analysis;
    CountBar* m_counts;
    EditorPanel* m_editors;
    RuleList* m_rules;
    Timeline* m_timeline;
    ResultTable* m_table;
    QCheckBox* m_hideMomentary;
    FindingPane* m_pane;
    analyses::SharedFindingListing m_listing;
    ReviewCounts m_totals;
    std::optional<quint64> m_wanted;
    JobSlot m_listingJob;
    JobSlot m_counting;
    JobSlot m_charting;
    JobSlot m_judging;
    JobSlot m_tallying;
    JobSlot m_importing;
};

} // namespace lw::views
