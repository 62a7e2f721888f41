#pragma once

#include "core/analyses/requirements/coverage/pair_rows.h"
#include "views/requirements/requirements_tab.h"

#include <QLineEdit>

namespace lw::views {

class BaselinePane;
class CountBar;
class CoverageView;
class HeatMap;
class Histogram;
class ItemPane;
class MatrixLinks;
class PairPane;
class ProgressCurve;
class ScoreMatrix;

/// The queue of likely duplicates, with the matrix and the spread of their scores; also the items themselves.
class SimilarityTab : public RequirementsTab {
    Q_OBJECT

public:
    explicit SimilarityTab(RequirementsAnalysis& analysis);

    void reveal(const store::Subject& subject) override;
    QList<ExportChoice> exportChoices() const override;
    QStringList commandLine() const override;
    ResultTable& list() const override;

private:
    QWidget* makePicture();
    void addCoverage();
    void addListControls();
    void addBaselinePane();
    bool listsChanges() const;
    void addItem();
    void showAdded();

    void showRun();
    void drawCharts();
    void showReview();
    void showThreshold();
    void showCounts();
    void relist();
    void reorder();
    void showListing(analyses::PairRows::Listing listing);
    void markShownPair();
    void choosePane();

    CountBar* m_counts;
    HeatMap* m_heatMap;
    Histogram* m_histogram;
    ProgressCurve* m_curve;
    ResultTable* m_table;
    QLineEdit* m_query;
    PairPane* m_pairPane;
    ItemPane* m_itemPane;
    QStackedWidget* m_panes;
    BaselinePane* m_baselinePane = nullptr;
    CoverageView* m_coverage = nullptr;
    MatrixLinks* m_matrixLinks = nullptr;
    std::shared_ptr<const ScoreMatrix> m_matrix;
    /// Null while the list is of items.
    std::shared_ptr<const analyses::PairRows::Listing> m_listing;
    /// The analyst's new item, until it has been shown.
    std::optional<requirements::ItemKey> m_added;
    analyses::SharedRun m_shownRun;
    bool m_isOwnListChosen = false;
    JobSlot m_listingJob;
    JobSlot m_reorderingJob;
    JobSlot m_charting;
};

} // namespace lw::views
