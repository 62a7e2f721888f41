#include "views/similarity/similarity_tab.h"

#include "core/analyses/requirements/queue_listing.h"
#include "core/analyses/requirements/search/item_rows.h"
#include "views/requirements/item_dialog.h"
#include "views/requirements/pair_pane.h"
#include "views/requirements/settings_panel.h"
#include "views/similarity/baseline_pane.h"
#include "views/similarity/coverage_view.h"
#include "views/similarity/item_pane.h"
#include "views/similarity/matrix_links.h"
#include "views/similarity/score_matrix.h"
#include "views/widgets/count_bar.h"
#include "views/widgets/parts.h"
#include "views/widgets/pictures/heat_map.h"
#include "views/widgets/pictures/histogram.h"
#include "views/widgets/pictures/progress_curve.h"

#include <QShortcut>

namespace lw::views {
namespace {

/// The tab's own counts, in their order.
enum class OwnList : quint8 { NearlyIdentical, Copies, Live, Deleted, Changes };

CountBar* similarityCounts() {
    return new CountBar(
        {.all = {Tr::tr("Pairs"), Tr::tr("The pairs that reach the threshold, and every pair that has a verdict.")},
         .toReview = Tr::tr("The pairs that you have not decided on yet, and those whose verdict is suspect."),
         .accepted = Tr::tr("Every accepted pair, whatever its score."),
         .rejected = Tr::tr("Every rejected pair, whatever its score."),
         .suspect = Tr::tr("Pairs in which a text has changed since they were decided.")},
        {{Tr::tr("Nearly identical"),
          Tr::tr("Pairs that differ in a few words at most and have no further copy, whatever their scores."),
          Mark::None, true},
         {Tr::tr("Groups of copies"),
          Tr::tr("Groups of three or more nearly identical items, the largest first. Each takes one decision."),
          Mark::None, true},
         {Tr::tr("Items"), Tr::tr("Lists the items themselves, to look through, edit or delete.")},
         {Tr::tr("Deleted items"), Tr::tr("Deleted items can be restored with their decisions."), Mark::None, true},
         {Tr::tr("Changes"),
          Tr::tr("Lists what imports have changed since a baseline, with the old and new values.")}});
}

} // namespace

SimilarityTab::SimilarityTab(RequirementsAnalysis& analysis)
    : RequirementsTab(
          analysis,
          {.name = "similarity",
           .title = Tr::tr("Similarity"),
           .job = Tr::tr("Find duplicate issues"),
           .purpose = Tr::tr("Find the issues or requirements that say the same thing, or that trace to each other.")}),
      m_counts(similarityCounts()), m_heatMap(new HeatMap(workspace().jobs(), Tr::tr("Score Matrix"))),
      m_histogram(new Histogram(Tr::tr("Score Histogram"), Tr::tr("Pairs"))), m_curve(new ProgressCurve),
      m_table(new ResultTable(workspace().jobs(), Tr::tr("Rows"))), m_query(new QLineEdit),
      m_pairPane(new PairPane(analysis, *m_table)), m_itemPane(new ItemPane(workspace(), *m_table)),
      m_panes(new QStackedWidget), m_listingJob(workspace().jobs(), Jobs::Lane::Quick),
      m_reorderingJob(workspace().jobs(), Jobs::Lane::Quick), m_charting(workspace().jobs(), Jobs::Lane::Quick) {
    m_panes->addWidget(m_pairPane);
    m_panes->addWidget(m_itemPane);
    addListControls();
    addBaselinePane();
    addCoverage();
    setZones({.settings = new SettingsPanel(analysis),
              .counts = m_coverage->zones().counts,
              .picture = makePicture(),
              .list = m_coverage->zones().list,
              .why = m_coverage->zones().pane,
              .pictureName = Tr::tr("Matrix"),
              .picturePercent = 38,
              .whyPercent = 29});

    connect(&analysis, &RequirementsAnalysis::runChanged, this, &SimilarityTab::showRun);
    connect(&analysis, &RequirementsAnalysis::reviewChanged, this, &SimilarityTab::showReview);
    connect(&analysis, &RequirementsAnalysis::thresholdChanged, this, &SimilarityTab::showThreshold);
    connect(&analysis, &RequirementsAnalysis::countsChanged, this, &SimilarityTab::showCounts);
    connect(m_counts, &CountBar::chosenChanged, this, [this] {
        m_query->clear();
        // Following the current row into the queue would hide the better pairs above it.
        const bool wasOwnList = std::exchange(m_isOwnListChosen, m_counts->chosen<OwnList>().has_value());
        if (!m_table->currentRow() || wasOwnList || m_counts->chosenStage() == Stage::ToReview) {
            m_table->clearSelection();
        }
        relist();
        m_table->setFocus();
    });
    connect(m_pairPane, &PairPane::shownPairChanged, this, &SimilarityTab::markShownPair);
    connect(m_table, &ResultTable::selectionChanged, this, &SimilarityTab::choosePane);
    connect(m_itemPane, &ItemPane::matchesWanted, m_query, &QLineEdit::setText);
    connect(m_pairPane, &PairPane::matchesWanted, m_query, &QLineEdit::setText);
    connect(m_table, &ResultTable::filterChanged, this, &SimilarityTab::drawCharts);
    connect(m_heatMap, &HeatMap::menuWanted, m_table, [this](const QPoint& position) { list().showMenu(position); });
    connect(m_histogram, &Histogram::scoreClicked, this, [this](double score) {
        if (const auto rows = m_table->rowsAs<analyses::PairRows>()) {
            m_table->selectNearest(
                [rows, score](qsizetype row) { return std::abs(rows->at(row).score.ranking - score); });
        }
    });
    connect(m_histogram, &Histogram::thresholdMoved, this,
            [&analysis](double threshold) { analysis.changeSettings({{keys::threshold, threshold}}); });
    connect(m_heatMap, &HeatMap::cellChosen, this, [this](const QPoint& cell) {
        if (const analyses::Ends ends = m_matrix->endsAt(cell); ends.from != ends.to) {
            if (!m_coverage->reveal(subjectOf(ends))) {
                m_pairPane->showPair(ends);
            }
            m_heatMap->setMarkedCell(cell);
        }
        list().setFocus();
    });
}

void SimilarityTab::addCoverage() {
    m_matrixLinks = new MatrixLinks(analysis(), *m_heatMap);
    m_coverage = new CoverageView(analysis(), {m_counts, m_table, m_panes}, this);
    connect(m_coverage, &CoverageView::shownChanged, this, &Tab::setPictureSetAside);
    connect(m_coverage, &CoverageView::shownPairChanged, this, &SimilarityTab::markShownPair);
}

ResultTable& SimilarityTab::list() const {
    return m_coverage->isShown() ? m_coverage->list() : *m_table;
}

QWidget* SimilarityTab::makePicture() {
    QToolButton* all = iconButton("fit", Tr::tr("Show the whole matrix"));
    QToolButton* near = iconButton("search", Tr::tr("Zoom to the selected pair"));
    near->setObjectName("zoomToPair");
    connect(all, &QToolButton::clicked, m_heatMap, &HeatMap::showAll);
    connect(near, &QToolButton::clicked, m_heatMap, &HeatMap::zoomToMarkedCell);
    QHBoxLayout* matrix = rowOf({widgetOf(columnOf({all, near, nullptr})), m_heatMap});
    matrix->setStretch(1, 1);
    return splitterOf("pictures", Qt::Horizontal, {widgetOf(matrix), m_histogram, m_curve}, {68, 32, 30});
}

void SimilarityTab::addListControls() {
    m_query->setObjectName("query");
    m_query->setAccessibleName(Tr::tr("Find items like this id or text"));
    m_query->setPlaceholderText(m_query->accessibleName());
    m_query->setToolTip(Tr::tr("Compares one item, or whatever you type, with all items."));
    m_query->setClearButtonEnabled(true);
    connect(m_query, &QLineEdit::textChanged, this, &SimilarityTab::relist);
    connect(m_query, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));

    auto* escape = new QShortcut(Qt::Key_Escape, m_query);
    escape->setContext(Qt::WidgetShortcut);
    connect(escape, &QShortcut::activated, this, [this] {
        m_query->clear();
        m_table->setFocus();
    });

    QToolButton* add = iconButton("add", Tr::tr("Add an item"));
    add->setObjectName("addItem");
    connect(add, &QToolButton::clicked, this, &SimilarityTab::addItem);
    m_table->addControl(m_query);
    m_table->addControl(add);
}

void SimilarityTab::addBaselinePane() {
    m_baselinePane = new BaselinePane(workspace(), *m_table);
    m_panes->addWidget(m_baselinePane);
    m_counts->setOffered(OwnList::Changes, false);
    connect(m_baselinePane, &BaselinePane::rowsChanged, this, [this] {
        m_counts->setOffered(OwnList::Changes, m_baselinePane->rows() != nullptr);
        showCounts();
        if (listsChanges()) {
            relist();
        }
    });
}

bool SimilarityTab::listsChanges() const {
    return m_query->text().trimmed().isEmpty() && m_counts->chosen<OwnList>() == OwnList::Changes;
}

void SimilarityTab::addItem() {
    auto* dialog = new ItemDialog(workspace(), {.text = m_listing ? m_listing->typedText : QString()}, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_added = dialog->typedItem().key;
        showAdded();
    });
    dialog->open();
}

/// Among items it is selected. Among pairs its matches are listed, once a run has them.
void SimilarityTab::showAdded() {
    const bool ofItems = m_table->rowsAs<analyses::ItemRows>() != nullptr;
    const requirements::SharedItems items =
        ofItems || !analysis().run() ? workspace().state().items->live() : analysis().run()->items();
    const auto item = m_added ? items->find(*m_added) : std::nullopt;
    if (!item) {
        return;
    }
    m_added.reset();
    m_table->clearFilter();
    m_table->clearSelection();
    if (ofItems) {
        m_counts->choose(OwnList::Live);
        m_table->setRows(std::make_shared<analyses::ItemRows>(items), items->identity(*item));
    } else {
        m_query->setText(items->label(*item));
    }
    m_table->setFocus();
}

void SimilarityTab::showRun() {
    const analyses::SharedRun& run = analysis().run();
    const analyses::SharedRun before = std::exchange(m_shownRun, run);
    drawCharts();
    m_curve->setOutcomes(run ? run->proposer().progress().outcomes : std::vector<bool>());
    if (run && before && run->sharesSearchWith(*before)) {
        reorder();
    } else {
        showThreshold();
        showAdded();
    }
}

/// The charts have the run's pairs that pass the list's filter, those below the threshold included.
void SimilarityTab::drawCharts() {
    const auto build = [run = analysis().run(), review = analysis().review(),
                        filter = m_table->appliedFilter()](const Progress& progress) {
        std::optional<std::vector<requirements::Pair>> passing;
        if (run && !filter.isEmpty()) {
            // A filter that suits only the list of items leaves the charts whole.
            attempt([&] {
                passing = analyses::pairsWhere(lists::Where(filter),
                                               {.items = run->items(), .pairs = run->pairs(), .sought = run->sought()},
                                               review, progress);
            });
        }
        return run ? std::make_shared<const ScoreMatrix>(run, std::move(passing)) : nullptr;
    };
    m_charting.start({}, build, [this](std::shared_ptr<const ScoreMatrix> matrix) {
        m_matrix = std::move(matrix);
        m_heatMap->setMatrix(m_matrix);
        m_matrixLinks->setMatrix(m_matrix);
        const auto pairs = m_matrix ? std::span(m_matrix->pairs()) : std::span<const requirements::Pair>();
        m_histogram->setScores([&](double score) {
            return std::ranges::partition_point(pairs, [score](const auto& pair) { return pair.score.passes(score); }) -
                   pairs.begin();
        });
        m_heatMap->parentWidget()->setVisible(!pairs.empty());
        markShownPair();
    });
}

void SimilarityTab::showThreshold() {
    m_histogram->setThreshold(analysis().threshold());
    relist();
}

void SimilarityTab::showReview() {
    if (m_listing) {
        m_table->refreshRows(std::make_shared<analyses::PairRows>(m_listing, analysis().review()));
    } else {
        relist();
    }
}

void SimilarityTab::showCounts() {

    const store::ItemStore& store = *workspace().state().items;
    m_counts->setCounts(analysis().counts(), {analysis().nearlyIdenticalCount(),
                                              analysis().run() ? qint64(analysis().run()->copies().count()) : 0,
                                              qint64(store.live()->size()), qint64(store.deleted()->size()),
                                              m_baselinePane->rows() ? m_baselinePane->rows()->count() : 0});
}

void SimilarityTab::relist() {
    m_reorderingJob.cancel();
    if (listsChanges()) {
        m_listingJob.cancel();
        m_listing.reset();
        m_table->setEmptyText(Tr::tr("Nothing has changed since this baseline."));
        m_table->setRows(m_baselinePane->rows());
        return;
    }
    const analyses::SharedRun& run = analysis().run();
    const QString query = m_query->text().trimmed();
    const std::optional<OwnList> own = m_counts->chosen<OwnList>();
    const bool ofItems = query.isEmpty() && (own == OwnList::Live || own == OwnList::Deleted);
    if (ofItems || !run) {
        const store::ItemStore& store = *workspace().state().items;
        const requirements::SharedItems items = own == OwnList::Deleted ? store.deleted() : store.live();
        m_listingJob.cancel();
        m_listing.reset();
        m_table->setEmptyText(ofItems ? Tr::tr("There are no such items.") : Tr::tr("There is no result yet."));
        if (const auto shown = m_table->rowsAs<analyses::ItemRows>(); !ofItems || !shown || shown->items() != items) {
            m_table->setRows(ofItems ? std::make_shared<analyses::ItemRows>(items) : nullptr);
        }
        return;
    }
    m_listingJob.start(
        {},
        [stage = m_counts->chosenStage(), own, queue = analysis().queue(), query](const Progress& progress) {
            if (!query.isEmpty()) {
                return analyses::listMatches(query, *queue->run, progress);
            }
            if (own) {
                return own == OwnList::Copies ? analyses::listGroups(*queue)
                                              : queue->listing(queue->nearlyIdenticalPairs());
            }
            return analyses::listQueue(*queue, std::bind_front(isAt, stage), progress);
        },
        [this](analyses::PairRows::Listing listing) { showListing(std::move(listing)); });
}

/// Puts the rows below the cursor in the order that the latest decisions give. Other lists than the queue stay as they
/// are, and so does one that the analyst has sorted or grouped, in which a new order would move rows anywhere.
void SimilarityTab::reorder() {
    if (m_listingJob.isRunning()) {
        relist();
        return;
    }
    const Stage stage = m_counts->chosenStage();
    if (!m_query->text().trimmed().isEmpty() || m_counts->chosen<OwnList>() || !isAt(stage, Standing::Open)) {
        return;
    }
    m_reorderingJob.start(
        {},
        [stage, queue = analysis().queue()](const Progress& progress) {
            return analyses::listQueue(*queue, std::bind_front(isAt, stage), progress);
        },
        [this, run = analysis().run()](analyses::PairRows::Listing listing) {
            const auto shown = m_table->rowsAs<analyses::PairRows>();
            const RowOrder selected = m_table->selectedRows();
            // With most of a long list selected, there is little below the cursor to reorder.
            constexpr quint32 mostKeptRows = 50'000;
            if (!m_table->isInOwnOrder() || (!selected.empty() && selected.back() > mostKeptRows)) {
                return;
            }
            const bool keepsRows = shown && shown->listing().items == listing.items && !selected.empty();
            showListing(keepsRows ? analyses::withRowsKept(*shown, selected.back(), std::move(listing), *run)
                                  : std::move(listing));
        });
}

void SimilarityTab::showListing(analyses::PairRows::Listing listing) {
    // While typing, the best match is what matters, not the row that was current.
    if (m_query->hasFocus()) {
        m_table->clearSelection();
    }
    const bool queue =
        m_query->text().isEmpty() && !m_counts->chosen<OwnList>() && m_counts->chosenStage() == Stage::All;
    m_listing = std::make_shared<const analyses::PairRows::Listing>(std::move(listing));
    m_table->setEmptyText(queue ? Tr::tr("No pair reaches the threshold. Lower it to see more.")
                                : Tr::tr("There are no such pairs."));
    m_table->setRows(std::make_shared<analyses::PairRows>(m_listing, analysis().review()));
}

void SimilarityTab::markShownPair() {
    const auto& ends = m_coverage->isShown() ? m_coverage->shownPair() : m_pairPane->shownPair();
    m_heatMap->setMarkedCell(ends && m_matrix ? m_matrix->cellOf(*ends) : std::nullopt);
    choosePane();
}

void SimilarityTab::choosePane() {
    if (listsChanges() && !m_pairPane->shownPair()) {
        m_panes->setCurrentWidget(m_baselinePane);
        return;
    }
    const bool ofItem = m_table->rowsAs<analyses::ItemRows>() && !m_pairPane->shownPair();
    m_panes->setCurrentWidget(ofItem ? static_cast<QWidget*>(m_itemPane) : m_pairPane);
}

void SimilarityTab::reveal(const store::Subject& subject) {
    if (!m_coverage->reveal(subject) && !analyses::isOfOneItem(subject)) {
        m_pairPane->showPair(analyses::endsOf(subject));
    }
}

QList<ExportChoice> SimilarityTab::exportChoices() const {
    return resultExports() << list().exportChoice() << m_heatMap->exportChoice() << m_histogram->exportChoice()
                           << m_curve->exportChoice();
}

QStringList SimilarityTab::commandLine() const {
    if (m_coverage->isShown()) {
        return m_coverage->commandLine();
    }
    if (listsChanges()) {
        return m_baselinePane->commandLine();
    }
    const QString query = m_query->text().trimmed();
    if (query.isEmpty() || !analysis().run()) {
        return RequirementsTab::commandLine();
    }
    const QString option = analysis().run()->items()->findLabel(query) ? "--item=" : "--text=";
    return {"similar", "--project", workspace().state().path, option + query, "--threshold", "0", "--out", "-"};
}

} // namespace lw::views
