#pragma once

#include "core/analyses/requirements/coverage/coverage_rows.h"
#include "views/requirements/requirements_analysis.h"
#include "views/widgets/table/result_table.h"

#include <QButtonGroup>

namespace lw::views {

class CandidateList;
class CoverageCounts;
class ExcuseBar;
class ItemText;
class PairPane;

/// Shows each requirement of one of two compared sets with its state, and the links and candidates of the selected one.
/// While it is chosen, its counts, lists and pane take the places of the queue's.
class CoverageView : public QObject {
    Q_OBJECT

public:
    /// Holds the parts of a tab that the view takes over.
    struct Parts {
        QWidget* counts = nullptr;
        QWidget* list = nullptr;
        QWidget* pane = nullptr;
    };

    CoverageView(RequirementsAnalysis& analysis, const Parts& ofQueue, QObject* parent);

    /// Returns the widgets for the tab's zones, each of which holds the queue's part and the view's.
    const Parts& zones() const { return m_zones; }
    bool isShown() const { return m_level.has_value(); }
    ResultTable& list() const { return *m_requirements; }
    const std::optional<analyses::Ends>& shownPair() const;
    QStringList commandLine() const;

    /// Selects an excused requirement or, while the view is shown, a pair between the sets. For any other subject it
    /// gives way to the queue and returns false.
    bool reveal(const store::Subject& subject);

signals:
    void shownChanged(bool isShown);
    void shownPairChanged();

private:
    QWidget* makeSwitch();
    QWidget* makeLists();
    void offerTypes(QMenu& menu);
    void followSets();
    /// Shows the requirements of this level, or else the queue.
    void choose(std::optional<analyses::Level> level);
    void recount();
    void showCoverage(analyses::SharedCoverage coverage);
    void relist();
    void showCurrent();
    void showWanted();

    RequirementsAnalysis& m_analysis;
    Parts m_queue;
    Parts m_own;
    Parts m_zones;
    QButtonGroup m_views;
    QWidget* m_switch = nullptr;
    CoverageCounts* m_counts;
    ResultTable* m_requirements;
    CandidateList* m_candidates;
    ExcuseBar* m_excuses;
    PairPane* m_pairPane;
    ItemText* m_alone;

    std::optional<analyses::Level> m_level;
    bool m_isTracing = false;
    analyses::SharedCoverage m_coverage;
    std::shared_ptr<const analyses::CoverageRows> m_rows;
    /// This is what reveal() was given, until the coverage is there.
    std::optional<analyses::Ends> m_wanted;
    JobSlot m_counting;
};

} // namespace lw::views
