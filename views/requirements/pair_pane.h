#pragma once

#include "views/requirements/copies_box.h"
#include "views/requirements/pair_reasons.h"
#include "views/requirements/requirements_analysis.h"
#include "views/widgets/difference_view.h"
#include "views/widgets/table/result_table.h"
#include "views/widgets/table/review_bar.h"

#include <QComboBox>

namespace lw::views {

/// The selected pair: both texts, why they score as they do, and the means to decide on it and on whatever else is
/// selected in the table, whose rows it follows while they are analyses::PairRows.
class PairPane : public QWidget {
    Q_OBJECT

public:
    PairPane(RequirementsAnalysis& analysis, ResultTable& table);

    /// Selects the pair in the table, or shows it by itself if the table does not list it.
    void showPair(const analyses::Ends& ends);
    const std::optional<analyses::Ends>& shownPair() const { return m_ends; }

    /// Adds to the menu what can be done with the item, if it is live.
    void offerItem(QMenu& menu, const requirements::ItemKey& key);

signals:
    void shownPairChanged();
    /// The analyst wants the items that are most like the one with this label.
    void matchesWanted(const QString& label);

private:
    /// Holds what a verdict on the selected rows applies to.
    struct Selection {
        std::vector<analyses::Proposal> pairs;
        QList<store::Edit> acceptedGroups;
    };

    void arrangeParts();

    void followTable();
    void setPair(std::optional<analyses::Ends> ends, const QString& typedText);
    void showGroup();
    void explain();
    void showReasons(PairReasons reasons);
    const analyses::LinkDecision* shownDecision() const;
    void showDecision();
    void showConsequence(const analyses::LinkDecision* decision);
    void listLinks(const analyses::LinkDecision* decision);
    void chooseLink(int place);
    analyses::Link shownLink() const;
    std::function<Selection()> selection(Verdict verdict) const;
    void decide(Verdict verdict);
    void note(const QString& text, bool moveOn);
    void perform(const QString& verb, const store::Edit& edit, bool moveOn);

    RequirementsAnalysis& m_analysis;
    ResultTable& m_table;
    std::optional<analyses::Ends> m_ends;
    QString m_typedText;
    /// These are two members of a group of copies that the analyst has chosen to read in place of the row's pair.
    std::optional<analyses::Ends> m_compared;
    /// What the analyst picked for this pair in place of the usual link.
    std::optional<analyses::Link> m_chosenLink;
    QList<analyses::Link> m_links;

    QLabel* m_scores;
    QLabel* m_verdict;
    QLabel* m_factors;
    CopiesBox* m_copies;
    ItemText* m_first;
    DifferenceView* m_firstChange;
    ItemText* m_second;
    DifferenceView* m_secondChange;
    QLabel* m_sharedTerms;
    QLabel* m_contrasts;
    QLabel* m_others;
    QLabel* m_trail;
    QLabel* m_consequence;
    QComboBox* m_link;
    ReviewBar* m_bar;
    JobSlot m_explaining;
    JobSlot m_foreseeing;
};

} // namespace lw::views
