#include "views/similarity/similarity_tab.h"

#include "views/requirements/item_dialog.h"
#include "views/requirements/item_rows.h"
#include "views/requirements/pair_pane.h"
#include "views/requirements/settings_panel.h"
#include "views/similarity/item_pane.h"
#include "views/similarity/score_matrix.h"
#include "views/widgets/count_bar.h"
#include "views/widgets/heat_map.h"
#include "views/widgets/histogram.h"
#include "views/widgets/parts.h"

#include <QShortcut>

namespace lw::views {
namespace {

/// The tab's own counts, in their order.
enum class ItemList : quint8 { Live, Deleted };

/// Best first. All is the run's pairs from the threshold up, and the other stages are the queue's.
PairRows::Listing listPairs(Stage stage, const analyses::PairQueue& queue, const Progress& progress) {
    PairRows::Listing listing{.items = queue.run->items()};
    if (stage == Stage::All) {
        std::ranges::copy(queue.run->pairsFrom(queue.threshold), std::back_inserter(listing.pairs));
    } else {
        listing.pairs = queue.pairs([stage](Standing standing) { return isAt(stage, standing); }, progress);
    }
    if (stage == Stage::All || stage == Stage::ToReview) {
        listing.sought = queue.run->sought();
    } else {
        listing.shape = PairRows::Shape::Decisions;
    }
    return listing;
}

/// The best matches among all items for the item with this label, or else for it as a text.
PairRows::Listing listMatches(const QString& query, const analyses::SimilarityRun& run, const Progress& progress) {
    const requirements::Search search{.top = 200, .exact = true};
    if (const auto item = run.items()->findLabel(query)) {
        requirements::Scope scope = requirements::Scope::everything(*run.items());
        scope.queries = {*item};
        return {
            .items = run.items(), .pairs = run.ranking().neighbours(scope, search, progress), .sought = run.sought()};
    }
    return {.shape = PairRows::Shape::TextMatches,
            .items = run.items(),
            .pairs = run.ranking().neighboursOfText(query, search),
            .typedText = query};
}

CountBar* similarityCounts() {
    return new CountBar(
        {.all = {Tr::tr("Pairs"), Tr::tr("The pairs found, from the threshold up.")},
         .toReview = Tr::tr("Those of the pairs that have no verdict and are not in one cluster already, and all that "
                            "need another look."),
         .accepted = Tr::tr("Every accepted pair, whatever its score."),
         .rejected = Tr::tr("Every rejected pair, whatever its score."),
         .suspect = Tr::tr("Decided pairs in which a text has changed since.")},
        {{Tr::tr("Items"), Tr::tr("The items, to look through, edit or delete.")},
         {Tr::tr("Deleted"), Tr::tr("Deleted items, which can be restored with their decisions."), Mark::None, true}});
}

} // namespace

SimilarityTab::SimilarityTab(RequirementsAnalysis& analysis)
    : RequirementsTab(
          analysis, "similarity", Tr::tr("Similarity"),
          Tr::tr("Find the requirements or issues that say the same thing, and decide on them one by one.")),
      m_counts(similarityCounts()), m_heatMap(new HeatMap(workspace().jobs(), Tr::tr("Score Matrix"))),
      m_histogram(new Histogram(Tr::tr("Score Histogram"), Tr::tr("Pairs"))),
      m_table(new ResultTable(workspace().jobs(), Tr::tr("Rows"))), m_query(new QLineEdit),
      m_pairPane(new PairPane(analysis, *m_table)), m_itemPane(new ItemPane(workspace(), *m_table)),
      m_panes(new QStackedWidget), m_listingJob(workspace().jobs(), Jobs::Lane::Quick) {
    m_panes->addWidget(m_pairPane);
    m_panes->addWidget(m_itemPane);
    addListControls();
    setZones({.settings = new SettingsPanel(analysis),
              .counts = m_counts,
              .picture = makePicture(),
              .list = m_table,
              .why = m_panes});

    connect(&analysis, &RequirementsAnalysis::runChanged, this, &SimilarityTab::showRun);
    connect(&analysis, &RequirementsAnalysis::reviewChanged, this, &SimilarityTab::showReview);
    connect(&analysis, &RequirementsAnalysis::thresholdChanged, this, &SimilarityTab::showThreshold);
    connect(&analysis, &RequirementsAnalysis::countsChanged, this, &SimilarityTab::showCounts);
    connect(m_counts, &CountBar::chosenChanged, this, [this] {
        m_query->clear();
        if (!m_table->currentRow()) {
            m_table->clearSelection();
        }
        relist();
        m_table->setFocus();
    });
    connect(m_pairPane, &PairPane::shownPairChanged, this, &SimilarityTab::markShownPair);
    connect(m_table, &ResultTable::selectionChanged, this, &SimilarityTab::choosePane);
    connect(m_itemPane, &ItemPane::matchesWanted, m_query, &QLineEdit::setText);
    connect(m_histogram, &Histogram::thresholdMoved, this,
            [&analysis](double threshold) { analysis.changeSettings({{keys::threshold, threshold}}); });
    connect(m_heatMap, &HeatMap::cellChosen, this, [this](const QPoint& cell) {
        if (const analyses::Ends ends = m_matrix->endsAt(cell); ends.from != ends.to) {
            m_pairPane->showPair(ends);
            m_heatMap->setMarkedCell(cell);
        }
        m_table->setFocus();
    });
}

QWidget* SimilarityTab::makePicture() {
    QToolButton* all = iconButton("fit", Tr::tr("Show the whole matrix"));
    QToolButton* near = iconButton("search", Tr::tr("Zoom to the selected pair"));
    near->setObjectName("zoomToPair");
    connect(all, &QToolButton::clicked, m_heatMap, &HeatMap::showAll);
    connect(near, &QToolButton::clicked, m_heatMap, &HeatMap::zoomToMarkedCell);
    QHBoxLayout* matrix = rowOf({widgetOf(columnOf({all, near, nullptr})), m_heatMap});
    matrix->setStretch(1, 1);
    return splitterOf("pictures", Qt::Horizontal, {widgetOf(matrix), m_histogram}, {68, 32});
}

void SimilarityTab::addListControls() {
    m_query->setObjectName("query");
    m_query->setAccessibleName(Tr::tr("Find items like an id or a text"));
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
    const bool ofItems = m_table->rowsAs<ItemRows>() != nullptr;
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
        m_counts->choose(ItemList::Live);
        m_table->setRows(std::make_shared<ItemRows>(items), items->identity(*item));
    } else {
        m_query->setText(items->label(*item));
    }
    m_table->setFocus();
}

void SimilarityTab::showRun() {
    const analyses::SharedRun& run = analysis().run();
    m_matrix = run ? std::make_shared<const ScoreMatrix>(run) : nullptr;
    m_heatMap->setMatrix(m_matrix);
    m_histogram->setScores([&](double score) { return run ? std::ssize(run->pairsFrom(score)) : 0; });
    markShownPair();
    showThreshold();
    showAdded();
}

void SimilarityTab::showThreshold() {
    m_histogram->setThreshold(analysis().threshold());
    relist();
}

void SimilarityTab::showReview() {
    if (m_listing) {
        m_table->refreshRows(std::make_shared<PairRows>(m_listing, analysis().review()));
    } else {
        relist();
    }
}

void SimilarityTab::showCounts() {
    const analyses::SharedRun& run = analysis().run();

    const store::ItemStore& store = *workspace().state().items;
    m_counts->setCounts(run ? std::ssize(run->pairsFrom(analysis().threshold())) : 0, analysis().counts(),
                        {qint64(store.live()->size()), qint64(store.deleted()->size())});
}

void SimilarityTab::relist() {
    const analyses::SharedRun& run = analysis().run();
    const QString query = m_query->text().trimmed();
    const bool ofItems = query.isEmpty() && m_counts->chosen<ItemList>();
    if (ofItems || !run) {
        const store::ItemStore& store = *workspace().state().items;
        const requirements::SharedItems items =
            m_counts->chosen<ItemList>() == ItemList::Deleted ? store.deleted() : store.live();
        m_listingJob.cancel();
        m_listing.reset();
        m_table->setEmptyText(ofItems ? Tr::tr("No items.") : Tr::tr("No results yet."));
        if (const auto shown = m_table->rowsAs<ItemRows>(); !ofItems || !shown || shown->items() != items) {
            m_table->setRows(ofItems ? std::make_shared<ItemRows>(items) : nullptr);
        }
        return;
    }
    m_listingJob.start(
        {},
        [stage = m_counts->chosenStage(), queue = analysis().queue(), query](const Progress& progress) {
            return query.isEmpty() ? listPairs(stage, *queue, progress) : listMatches(query, *queue->run, progress);
        },
        [this](PairRows::Listing listing) { showListing(std::move(listing)); });
}

void SimilarityTab::showListing(PairRows::Listing listing) {
    // While typing, the best match is what matters, not the row that was current.
    if (m_query->hasFocus()) {
        m_table->clearSelection();
    }
    const bool queue = m_query->text().isEmpty() && m_counts->chosenStage() == Stage::All;
    m_listing = std::make_shared<const PairRows::Listing>(std::move(listing));
    m_table->setEmptyText(queue ? Tr::tr("No pair reaches the threshold. Lower it to see more.") : Tr::tr("None."));
    m_table->setRows(std::make_shared<PairRows>(m_listing, analysis().review()));
}

void SimilarityTab::markShownPair() {
    const auto& ends = m_pairPane->shownPair();
    m_heatMap->setMarkedCell(ends && m_matrix ? m_matrix->cellOf(*ends) : std::nullopt);
    choosePane();
}

void SimilarityTab::choosePane() {
    const bool ofItem = m_table->rowsAs<ItemRows>() && !m_pairPane->shownPair();
    m_panes->setCurrentWidget(ofItem ? static_cast<QWidget*>(m_itemPane) : m_pairPane);
}

void SimilarityTab::selectNextUndecided() {
    m_table->selectNextOpen();
}

void SimilarityTab::reveal(const store::Subject& subject) {
    m_pairPane->showPair(analyses::endsOf(subject));
}

QList<ExportChoice> SimilarityTab::exportChoices() const {
    return resultExports() << m_table->exportChoice() << m_heatMap->exportChoice() << m_histogram->exportChoice();
}

QStringList SimilarityTab::commandLine() const {
    const QString query = m_query->text().trimmed();
    if (query.isEmpty() || !analysis().run()) {
        return RequirementsTab::commandLine();
    }
    const QString option = analysis().run()->items()->findLabel(query) ? "--item=" : "--text=";
    return {"similar", "--project", workspace().state().path, option + query, "--threshold", "0", "--out", "-"};
}

} // namespace lw::views
