#include "views/trace/trace_tab.h"

#include "core/analyses/trace/change_words.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/versions/item_changes.h"
#include "core/io/output/output_file.h"
#include "views/trace/graph_import_dialog.h"
#include "views/trace/graph_pair_view.h"
#include "views/trace/label_style.h"
#include "views/trace/link_pane.h"
#include "views/trace/trace_pictures.h"
#include "views/trace/trace_settings.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/filter_field.h"
#include "views/widgets/table/result_table.h"

#include <QDir>
#include <QStandardPaths>

namespace lw::views {
namespace {

CountBar* traceCounts() {
    using analyses::changeText;
    using enum graphs::Change;
    return new CountBar(
        {.all = {Tr::tr("All"), Tr::tr("A link says what became of one node or edge. The doubtful come first, and then "
                                       "the largest changes.")},
         .toReview = Tr::tr("Doubtful links that you have not reviewed yet, and those whose verdict is suspect."),
         .accepted = Tr::tr("Links that you accepted, or that came as known pairs. Every later run keeps them."),
         .rejected = Tr::tr("Links that you rejected. Other links have taken their places."),
         .suspect = Tr::tr("Links whose nodes have changed since they were decided.")},
        {{changeText(Unchanged), Tr::tr("These are the same in both versions.")},
         {changeText(Moved), Tr::tr("These are in another module, class, file or folder."), Mark::None, true},
         {changeText(Renamed), Tr::tr("These have another name."), Mark::None, true},
         {changeText(Rewired), Tr::tr("These lost, gained or changed an edge that starts at them.")},
         {changeLabel(versions::ItemChange::Reworded), Tr::tr("These have another name or text.")},
         {changeLabel(versions::ItemChange::Renumbered), Tr::tr("These have another id.")},
         {changeText(Edited), Tr::tr("These differ in an attribute or column, apart from their names."), Mark::None,
          true},
         {changeText(Removed), Tr::tr("Only the old version has these.")},
         {changeText(Added), Tr::tr("Only the new version has these.")},
         {Tr::tr("Wrong"), Tr::tr("The file of true links says otherwise."), Mark::None, true}});
}

using SharedItems = std::shared_ptr<const std::vector<analyses::TracedItem>>;

/// The shown items in their order, without an added one whose link now has another row, and then the listed ones that
/// have no row yet. It is the same pointer if nothing has changed.
SharedItems continuedItems(const SharedItems& shown, const std::vector<analyses::TracedItem>& listed,
                           const analyses::Labelling& labelling, graphs::Kind kind) {
    const auto linkNumber = [&](const analyses::TracedItem& each) {
        return labelling.explainer().rowOf(kind, each.side, each.item);
    };
    std::vector<bool> hasRow(labelling.links()[kind].size());
    for (const analyses::TracedItem& each : *shown) {
        if (each.side == graphs::Side::Original && !each.rejected) {
            hasRow[linkNumber(each)] = true;
        }
    }
    std::vector<analyses::TracedItem> items;
    QSet<quint64> rejections;
    for (const analyses::TracedItem& each : listed) {
        if (each.rejected) {
            rejections << each.identity();
        }
    }
    const auto keep = [&](const analyses::TracedItem& each, bool ownsRow) {
        if (each.rejected) {
            if (rejections.remove(each.identity())) {
                items.push_back(each);
            }
        } else if (ownsRow || !hasRow[linkNumber(each)]) {
            hasRow[linkNumber(each)] = true;
            items.push_back(each);
        }
    };
    for (const analyses::TracedItem& each : *shown) {
        keep(each, each.side == graphs::Side::Original);
    }
    for (const analyses::TracedItem& each : listed) {
        keep(each, false);
    }
    return items == *shown ? shown : std::make_shared<const std::vector<analyses::TracedItem>>(std::move(items));
}

/// The same for a list of rejected links, which keeps those whose verdict has changed.
SharedItems continuedRejections(const SharedItems& shown, const std::vector<analyses::TracedItem>& listed) {
    const auto known = mapped<QSet<quint64>>(*shown, [](const analyses::TracedItem& each) { return each.identity(); });
    std::vector<analyses::TracedItem> items = *shown;
    std::ranges::copy_if(listed, std::back_inserter(items),
                         [&](const analyses::TracedItem& each) { return !known.contains(each.identity()); });
    return items.size() == shown->size() ? shown
                                         : std::make_shared<const std::vector<analyses::TracedItem>>(std::move(items));
}

/// The row that takes over from the current one, if that is not among the items any more.
std::optional<quint64> successorAmong(const std::vector<analyses::TracedItem>& items, const ResultTable& table,
                                      const analyses::Labelling& labelling) {
    const auto rows = table.rowsAs<analyses::LinkRows>();
    const std::optional<qsizetype> row = table.currentRow();
    if (!rows || !row || rows->labelling()->run() != labelling.run() || std::ranges::count(items, rows->at(*row)) > 0) {
        return std::nullopt;
    }
    return analyses::TracedItem::of(rows->at(*row).kind, rows->at(*row).linkIn(labelling)).identity();
}

/// Inputs stay outside the project, so the sample needs files that linkwright-cli can read too.
QList<store::Input> unpackTraceSample() {
    namespace roles = analyses::traceRoles;
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/samples");
    folder.mkpath(".");
    QList<store::Input> inputs{{roles::original, "modules-v1-edges.csv"},
                               {roles::originalNodes, "modules-v1-nodes.csv"},
                               {roles::perturbed, "modules-v2-edges.csv"},
                               {roles::perturbedNodes, "modules-v2-nodes.csv"},
                               {roles::truth, "modules-truth.csv"}};
    for (store::Input& input : inputs) {
        io::writeFile(folder.filePath(input.path),
                      [&](QIODevice& output) { io::copyFile(":/samples/" + input.path, output); });
        input.path = folder.filePath(input.path);
    }
    return inputs;
}

} // namespace

TraceTab::TraceTab(TraceAnalysis& analysis)
    : Tab(analysis,
          {.name = "trace",
           .title = Tr::tr("Graph Trace"),
           .job = Tr::tr("Compare two versions of a graph"),
           .purpose = Tr::tr("See which node became which, and what changed, between two versions of a graph or of a "
                             "requirement set."),
           .formats = Tr::tr("GraphML, GEXF, GML, DOT, Pajek, JSON, NetGameSim, edge lists, tables, matrices, and "
                             "exports of a requirement set"),
           .suffixes = (analyses::traceInputRoles().front().suffixes + " yaml yml").split(u' ')}),
      m_analysis(analysis), m_settings(new TraceSettings(analysis)), m_counts(traceCounts()),
      m_pictures(new TracePictures(analysis)), m_table(new ResultTable(workspace().jobs(), Tr::tr("Rows"))),
      m_kind(new QComboBox), m_pane(new LinkPane(analysis, *m_table)),
      m_listingJob(workspace().jobs(), Jobs::Lane::Quick), m_sampling(workspace().jobs(), Jobs::Lane::Long) {
    m_kind->setObjectName("kind");
    m_kind->setAccessibleName(Tr::tr("List nodes or edges"));
    m_kind->addItems({Tr::tr("Nodes"), Tr::tr("Edges")});
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_kind->setFocusPolicy(Qt::TabFocus);
    m_table->addControl(m_kind);
    offerCounts();
    setZones({.settings = m_settings,
              .counts = m_counts,
              .picture = m_pictures,
              .list = m_table,
              .why = m_pane,
              .pictureName = Tr::tr("Charts"),
              .picturePercent = 58,
              .whyPercent = 31});

    const auto listAgain = [this] {
        relist(false);
        m_table->setFocus();
    };
    const auto followInputs = [this] { setHasContent(!m_analysis.inputs().isEmpty()); };
    connect(&workspace(), &Workspace::opened, this, followInputs);
    connect(&workspace(), &Workspace::changed, this, followInputs);
    connect(&analysis, &TraceAnalysis::labellingChanged, this, &TraceTab::relist);
    connect(&analysis, &Analysis::stalenessChanged, this, &TraceTab::explainEmptyList);
    connect(m_counts, &CountBar::chosenChanged, this, listAgain);
    connect(m_kind, &QComboBox::currentIndexChanged, this, listAgain);
    const auto awaitMenu = [this](const QPoint& position) {
        m_menuPosition = position;
        showWaitingMenu();
    };
    const auto* neighbourhoods = m_pane->findChild<GraphPairView*>();
    connect(neighbourhoods, &GraphPairView::nodeClicked, this, &TraceTab::selectNode);
    connect(neighbourhoods, &GraphPairView::menuWanted, this, awaitMenu);
    connect(m_pictures, &TracePictures::menuWanted, this, awaitMenu);
    connectPictures();
    connect(m_pane, &LinkPane::shownItemChanged, this, [this] {
        // Rows of other graphs may linger while the new ones are sorted.
        const auto rows = m_table->rowsAs<analyses::LinkRows>();
        const bool isCurrent =
            rows && m_analysis.labelling() && rows->labelling()->run() == m_analysis.labelling()->run();
        m_pictures->setSelection(isCurrent ? m_pane->shownItem() : std::nullopt, kind());
    });
}

/// The menu of a node that was not listed waits until the list has arrived at it.
void TraceTab::showWaitingMenu() {
    const auto row = m_table->currentRow();
    if (m_menuPosition && row && m_table->rows()->identity(*row) == m_clicked) {
        m_table->showMenu(*std::exchange(m_menuPosition, std::nullopt));
    }
}

void TraceTab::connectPictures() {
    connect(m_table, &ResultTable::selectionChanged, this, &TraceTab::showWaitingMenu);
    connect(m_pictures, &TracePictures::nodeClicked, this, &TraceTab::selectNode);
    connect(m_table, &ResultTable::rearranged, this, [this] {
        const bool isNarrowed = !m_table->appliedFilter().isEmpty() || m_counts->chosen<LinkFilter>();
        m_pictures->setListed(isNarrowed ? m_table->rowsAs<analyses::LinkRows>() : nullptr, m_table->arranged());
    });
    connect(m_pictures, &TracePictures::rowsWanted, this, [this](const QString& filter) {
        setPictureEnlarged(false);
        m_counts->choose(Stage::All);
        m_table->filterField().setText(filter);
    });
    connect(m_pictures, &TracePictures::scoreClicked, this, [this](graphs::Label label, double score) {
        if (const auto rows = m_table->rowsAs<analyses::LinkRows>()) {
            m_table->selectNearest([rows, label, score](qsizetype row) {
                const graphs::Link link = rows->at(row).linkIn(*rows->labelling());
                return std::abs(link.confidence() - score) + (link.label == label ? 0 : 1);
            });
        }
    });
}

void TraceTab::importFiles(const QStringList& paths) {
    auto* dialog = new GraphImportDialog(workspace().jobs(), analyses::withGuessedRoles(paths, m_analysis.inputs()),
                                         m_analysis.settings(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_analysis.import(
            Tr::tr("Change Inputs"),
            {.inputs = dialog->inputs(), .isComplete = true, .settings = dialog->settings(), .isPreviewed = true});
    });
    dialog->open();
}

void TraceTab::openSample() {
    m_sampling.start(
        Tr::tr("Reading"), [](const Progress&) { return unpackTraceSample(); },
        [this](const QList<store::Input>& inputs) {
            QVariantMap defaults;
            for (const Parameter& parameter : analyses::settingsOfTheFiles()) {
                defaults.insert(parameter.key, {});
            }
            m_analysis.import(Tr::tr("Open Sample"), {.inputs = inputs, .isComplete = true, .settings = defaults});
        });
}

void TraceTab::explainEmptyList() {
    const QString withoutResult = m_analysis.staleness().isEmpty()
                                      ? Tr::tr("Add an old and a new version under Inputs.")
                                      : Tr::tr("There is no result yet.");
    m_table->setEmptyText(m_analysis.labelling() ? Tr::tr("There are no such links.") : withoutResult);
}

void TraceTab::offerCounts() {
    const analyses::SharedLabelling& labelling = m_analysis.labelling();
    const bool isRevision = labelling && labelling->revision();
    m_kind->setItemText(0, isRevision ? Tr::tr("Items") : Tr::tr("Nodes"));
    m_kind->setItemText(1, isRevision ? Tr::tr("Links") : Tr::tr("Edges"));
    const QSignalBlocker quiet(m_counts);
    const bool areNodes = kind() == graphs::Kind::Node;
    for (const LinkFilter change : {LinkFilter::Moved, LinkFilter::Renamed, LinkFilter::Rewired}) {
        m_counts->setOffered(change, areNodes && !isRevision);
    }
    for (const LinkFilter change : {LinkFilter::Reworded, LinkFilter::Renumbered}) {
        m_counts->setOffered(change, areNodes && isRevision);
    }
}

void TraceTab::relist(bool keepRows) {
    offerCounts();
    const analyses::SharedLabelling labelling = m_analysis.labelling();
    m_isListingDue = m_isListingDue || !keepRows;
    if (!labelling) {
        m_listingJob.cancel();
        showListing({}, nullptr, false);
        return;
    }
    if (!m_isListingDue) {
        m_table->refreshRows(std::make_shared<analyses::LinkRows>(m_listing.items, labelling));
        emit m_table->selectionChanged();
    }
    m_listingJob.start(
        {},
        [labelling, kind = kind(), stage = m_counts->chosenStage(), filter = m_counts->chosen<LinkFilter>(),
         shown = m_isListingDue ? nullptr : m_listing.items](const Progress&) {
            LinkListing listing = listLinks(*labelling, kind, stage, filter);
            if (shown) {
                listing.items = stage == Stage::Rejected ? continuedRejections(shown, *listing.items)
                                                         : continuedItems(shown, *listing.items, *labelling, kind);
            }
            return listing;
        },
        [this, labelling](const LinkListing& listing) { showListing(listing, labelling, !m_isListingDue); });
}

void TraceTab::showListing(const LinkListing& listing, const analyses::SharedLabelling& labelling, bool keepRows) {
    m_listing.review = listing.review;
    m_counts->setCounts(listing.review, listing.counts);
    if (!keepRows) {
        m_isListingDue = false;
        m_listing.items = listing.items;
        const auto shown = m_table->rowsAs<analyses::LinkRows>();
        // Items are known by their numbers, which mean nothing in other graphs.
        if (shown && labelling && shown->labelling()->comparison().graphs() != labelling->comparison().graphs()) {
            m_table->setRows(nullptr);
        }
        explainEmptyList();
        m_table->setRows(labelling ? std::make_shared<analyses::LinkRows>(listing.items, labelling) : nullptr,
                         std::exchange(m_wanted, {}));
    } else if (listing.items != m_listing.items) {
        m_listing.items = listing.items;
        m_table->setRows(std::make_shared<analyses::LinkRows>(listing.items, labelling),
                         successorAmong(*listing.items, *m_table, *labelling));
    }
    emit statusChanged();
}

void TraceTab::selectNode(graphs::Side side, graphs::NodeIndex node) {
    const analyses::SharedLabelling& labelling = m_analysis.labelling();
    if (!labelling || node >= labelling->comparison().nodeCount(side)) {
        return;
    }
    const quint64 identity =
        analyses::TracedItem::of(graphs::Kind::Node, labelling->explainer().linkOf(graphs::Kind::Node, side, node))
            .identity();
    m_clicked = identity;
    m_menuPosition.reset();
    if (!m_table->select(identity)) {
        m_wanted = identity;
        m_table->clearFilter();
        m_kind->setCurrentIndex(int(graphs::Kind::Node));
        m_counts->choose(Stage::All);
        relist(false);
    }
    m_table->setFocus();
}

void TraceTab::reveal(const store::Subject& subject) {
    if (const analyses::SharedLabelling& labelling = m_analysis.labelling()) {
        const graphs::Pin pin = analyses::pinOf(subject, Verdict::Undecided);
        const graphs::Side side = pin.original.isEmpty() ? graphs::Side::Perturbed : graphs::Side::Original;
        selectNode(side,
                   labelling->comparison().graph(side).ids.find(pin.original.isEmpty() ? pin.perturbed : pin.original));
    }
}

QList<ExportChoice> TraceTab::exportChoices() const {
    return resultExports() << m_table->exportChoice() << m_pictures->exportChoices() << m_pane->exportChoice();
}

QStringList TraceTab::commandLine() const {
    if (!m_analysis.labelling()) {
        return {};
    }
    const QVariantMap& settings = m_analysis.settings();
    return QStringList{"trace", "--project", workspace().state().path} +
           toArguments(graphs::runParameters(settings), settings) + QStringList{"--out", "links.csv"};
}

QString TraceTab::status() const {
    if (!m_analysis.labelling()) {
        return {};
    }
    return reviewedText(m_listing.review);
}

} // namespace lw::views
