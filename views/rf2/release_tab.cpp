#include "views/rf2/release_tab.h"

#include "core/analyses/rf2/upgrade_rows.h"
#include "core/analyses/rf2/validation_rows.h"
#include "core/engines/rf2/validation.h"
#include "views/rf2/change_overview.h"
#include "views/rf2/change_tree.h"
#include "views/rf2/concept_pane.h"
#include "views/rf2/release_import_dialog.h"
#include "views/rf2/release_panel.h"
#include "views/rf2/release_writing.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/filter_field.h"
#include "views/widgets/table/result_table.h"

namespace lw::views {
namespace {

CountBar* releaseCounts() {
    return new CountBar(
        {.all = {Tr::tr("Changed concepts"), Tr::tr("The concepts whose relationships, status or name change. A group "
                                                    "that only gets another number does not count.")},
         .toReview = Tr::tr("Changed concepts that you have not reviewed yet, and those whose verdict is suspect."),
         .accepted = Tr::tr("Concepts whose changes are as they should be."),
         .rejected = Tr::tr("Concepts that the authors have to correct. They block writing the release."),
         .suspect = Tr::tr("Concepts that have changed again since they were decided.")},
        {{Tr::tr("With descendants"), Tr::tr("The changed concepts, and after them those that lose or gain ancestors "
                                             "only because an ancestor has moved. Those need no verdict.")},
         {Tr::tr("Matched by you"), Tr::tr("Concepts in which you paired or split groups or rows."), Mark::None, true},
         {Tr::tr("Findings"),
          Tr::tr("What the validation found. An error blocks writing the release until it is corrected or waived.")},
         {Tr::tr("All concepts"), Tr::tr("Lists every concept, whether it changes or not.")},
         {Tr::tr("Upgrade"), Tr::tr("The extension's rows that its new base has retired, overtaken or duplicated."),
          Mark::None, true}});
}

/// The first open error of the run as a whole, if there is one.
QString whatStops(const analyses::ReleaseRun& run) {
    for (const rf2::Finding& finding : run.diff->generalFindings) {
        if (!run.request.compares && finding.isError && run.review.waiverOf(*run.diff, finding).isEmpty()) {
            return describe(*run.diff, finding);
        }
    }
    return {};
}

bool hasInheritedChanges(const analyses::ReleaseRun* run) {
    return run && run->diff->totals.affectedConcepts > run->diff->totals.changedConcepts;
}

} // namespace

ReleaseTab::ReleaseTab(ReleaseAnalysis& analysis)
    : Tab(analysis, {.name = "rf2",
                     .title = Tr::tr("RF2 Release"),
                     .job = Tr::tr("Check a SNOMED CT release"),
                     .purpose = Tr::tr("See what changes between two releases, or give a classifier's output its "
                                       "published ids and write the release."),
                     .formats = Tr::tr("RF2 relationship files, folders and release zips"),
                     .suffixes = {"txt", "zip", "xml"}}),
      m_analysis(analysis), m_panel(new ReleasePanel(analysis)), m_counts(releaseCounts()),
      m_overview(new ChangeOverview(workspace().jobs())), m_table(new ResultTable(workspace().jobs(), Tr::tr("Rows"))),
      m_writing(new ReleaseWriting(analysis, this)), m_listing(workspace().jobs(), Jobs::Lane::Quick),
      m_charting(workspace().jobs(), Jobs::Lane::Quick) {
    m_table->filterField().setPlaceholderText(Tr::tr("Filter by id, term or << id"));
    m_table->addControl(m_panel->writingButtons());
    connectParts();
    // Two definitions side by side need more room than one pane has elsewhere, and bars need less than a chart.
    setZones({.settings = m_panel,
              .counts = m_counts,
              .picture = m_overview,
              .list = m_table,
              .why = new ConceptPane(analysis, *m_table),
              .pictureName = Tr::tr("Charts"),
              .picturePercent = 30,
              .whyPercent = 40});
}

void ReleaseTab::connectParts() {
    connect(&m_analysis, &ReleaseAnalysis::inputsChanged, this,
            [this] { setHasContent(!m_analysis.inputs().isEmpty()); });
    connect(&m_analysis, &ReleaseAnalysis::runChanged, this, &ReleaseTab::showRun);
    connect(&m_analysis, &ReleaseAnalysis::reviewChanged, this, &ReleaseTab::showReview);
    connect(m_counts, &CountBar::chosenChanged, this, [this] {
        if (m_overview->facets().check.has_value() != (listed() == ReleaseList::Findings)) {
            m_overview->clearFacets();
        }
        relist();
        m_table->setFocus();
    });
    connect(m_overview, &ChangeOverview::changesChosen, this, [this] {
        const Facets facets = m_overview->facets();
        if (listed() == ReleaseList::Findings || listed() == ReleaseList::Upgrade ||
            facets.change == rf2::Change::Renumbered || (facets.conceptChange && showsChanged())) {
            chooseAffected();
        }
        relist();
    });
    connect(m_overview, &ChangeOverview::checkChosen, this, [this] {
        const QSignalBlocker quiet(m_counts);
        m_counts->choose(ReleaseList::Findings);
        relist();
    });
    connect(&m_overview->tree(), &ChangeTree::filterWanted, &m_table->filterField(), &FilterField::setText);
    connect(&m_table->filterField(), &FilterField::textChanged, this,
            [this] { m_overview->tree().followFilter(m_table->filterField().filter()); });
    connect(m_table, &ResultTable::filterChanged, this, &ReleaseTab::drawBars);
    connect(m_panel, &ReleasePanel::writingWanted, m_writing, &ReleaseWriting::askToWrite);
    connect(m_panel, &ReleasePanel::publishingWanted, m_writing, &ReleaseWriting::askToPublishIds);
    connect(m_panel, &ReleasePanel::nextReleaseWanted, m_writing, &ReleaseWriting::askToStartNext);
    connect(m_writing, &ReleaseWriting::succeeded, this,
            [this](const QString& message) { report("writing", Banner::Kind::Success, message); });
    connect(m_writing, &ReleaseWriting::failed, this,
            [this](const QString& message) { report("writing", Banner::Kind::Failure, message); });
}

std::optional<ReleaseList> ReleaseTab::listed() const {
    return m_counts->chosen<ReleaseList>();
}

bool ReleaseTab::showsChanged() const {
    return !listed() && m_counts->chosenStage() == Stage::All;
}

void ReleaseTab::chooseAffected() {
    const QSignalBlocker quiet(m_counts);
    if (hasInheritedChanges(m_analysis.run().get())) {
        m_counts->choose(ReleaseList::Affected);
    } else {
        m_counts->choose(Stage::All);
    }
}

void ReleaseTab::showRun() {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    report("writing", Banner::Kind::Notice, {});
    report("validation", Banner::Kind::Failure, run ? whatStops(*run) : QString());
    showCounts();
    // Until there is a classifier's output, the news is what the base does to the extension.
    const bool showedUpgrade = m_hasOnlyUpgrade;
    if (run) {
        m_hasOnlyUpgrade = !run->isWritable() && !upgradeOf(*run->diff).empty();
    }
    if (m_hasOnlyUpgrade && !showedUpgrade) {
        const QSignalBlocker quiet(m_counts);
        m_counts->choose(ReleaseList::Upgrade);
    } else if (showsChanged() || (showedUpgrade && !m_hasOnlyUpgrade && listed() == ReleaseList::Upgrade)) {
        chooseAffected();
    }
    relist();
}

void ReleaseTab::showReview() {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    if (whatStops(*run).isEmpty()) {
        report("validation", Banner::Kind::Failure, {});
    }
    showCounts();
    const auto findings = m_table->rowsAs<analyses::ValidationRows>();
    if (m_sources) {
        m_table->refreshRows(std::make_shared<analyses::ConceptRows>(run, m_sources));
    } else if (listed() == ReleaseList::Findings && findings && findings->run().findings == run->findings) {
        m_table->refreshRows(std::make_shared<analyses::ValidationRows>(run, m_overview->facets().check));
    } else {
        relist();
    }
}

void ReleaseTab::showCounts() {
    const analyses::ReleaseRun* run = m_analysis.run().get();
    // A count that is offered again appears when its number is set.
    m_counts->setOffered(ReleaseList::Affected, hasInheritedChanges(run));
    if (run) {
        m_counts->setCounts(run->counts(), {run->diff->totals.affectedConcepts, std::ssize(run->review.pins),
                                            std::ssize(*run->findings), std::ssize(run->diff->concepts),
                                            std::ssize(upgradeOf(*run->diff))});
    } else {
        m_counts->setCounts({}, {});
    }
    m_overview->tree().present(m_analysis.run());
    drawBars();
    emit statusChanged();
}

void ReleaseTab::drawBars() {
    m_charting.start(
        {},
        [run = m_analysis.run(), filter = m_table->appliedFilter(),
         isOfFindings = listed() == ReleaseList::Findings](const Progress& progress) {
            ChangeCounts counts;
            // The filter may not suit the list that is about to be shown, which then says so.
            if (run && attempt([&] { counts = countChanges(run, filter, isOfFindings, progress); }).error) {
                counts = countChanges(run, {}, false, progress);
            }
            return counts;
        },
        [this](const ChangeCounts& counts) {
            m_overview->present(m_analysis.run() ? m_analysis.run()->diff.get() : nullptr, counts);
        });
}

void ReleaseTab::relist(std::optional<quint64> wanted) {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    m_listing.cancel();
    m_sources.reset();
    if (!m_table->appliedFilter().isEmpty()) {
        drawBars();
    }
    if (run && listed() == ReleaseList::Upgrade) {
        m_table->setEmptyText(Tr::tr("The base affects no row of the extension."));
        m_table->setRows(std::make_shared<analyses::UpgradeRows>(run), wanted);
        return;
    }
    if (!run || listed() == ReleaseList::Findings) {
        const bool lacksPrevious = pathOf(m_analysis.inputs(), keys::previous).isEmpty();
        const QString waiting =
            lacksPrevious ? Tr::tr("Add the previous release under Inputs.") : Tr::tr("There is no result yet.");
        m_table->setEmptyText(run ? Tr::tr("The validation found nothing.") : waiting);
        m_table->setRows(run ? std::make_shared<analyses::ValidationRows>(run, m_overview->facets().check) : nullptr,
                         wanted);
        return;
    }
    m_listing.start(
        {},
        [run, stage = m_counts->chosenStage(), list = listed(), facets = m_overview->facets()](
            const Progress& progress) { return listConcepts(*run, stage, list, facets, progress); },
        [this, wanted](analyses::ConceptRows::Sources sources) {
            const analyses::SharedReleaseRun& latest = m_analysis.run();
            const bool alone =
                latest->request.paths.current.paths.isEmpty() && latest->diff->totals.changedConcepts == 0;
            m_sources = std::move(sources);
            m_table->setEmptyText(alone ? Tr::tr("Add the classifier's output, or a later release, under Inputs.")
                                        : Tr::tr("There are no such concepts."));
            m_table->setRows(std::make_shared<analyses::ConceptRows>(latest, m_sources), wanted);
        });
}

void ReleaseTab::importFiles(const QStringList& paths) {
    auto* dialog = new ReleaseImportDialog(m_analysis, paths, this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_analysis.import(Tr::tr("Change Inputs"), dialog->request()); });
    dialog->open();
}

void ReleaseTab::openSample() {
    QVariantMap settings = m_analysis.settings();
    std::ranges::fill(settings, QVariant());
    settings.insert({{keys::date, "20250731"}, {keys::idNamespace, "9999999"}});
    m_analysis.import(Tr::tr("Open Sample"), {.inputs = {{keys::previous, ":/samples/rf2/previous"},
                                                         {keys::current, ":/samples/rf2/classified"},
                                                         {keys::additional, ":/samples/rf2/additional.txt"},
                                                         {keys::release, ":/samples/rf2/next"}},
                                              .isComplete = true,
                                              .settings = settings,
                                              .isPreviewed = true});
}

void ReleaseTab::reveal(const store::Subject& subject) {
    const auto about = analyses::ReleaseSubject::of(subject);
    if (about.kind == analyses::ReleaseSubject::Kind::Waiver) {
        revealFinding(subject);
        return;
    }
    const rf2::Sctid source = about.source;
    if (m_sources && m_table->select(quint64(source))) {
        return;
    }
    const QSignalBlocker quiet(m_counts);
    m_overview->clearFacets();
    m_counts->choose(ReleaseList::All);
    relist(quint64(source));
}

void ReleaseTab::revealFinding(const store::Subject& waiver) {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    if (!run) {
        return;
    }
    const analyses::ValidationRows rows(run, std::nullopt);
    const rf2::Sctid source = analyses::ReleaseSubject::of(waiver).source;
    std::optional<quint64> wanted;
    for (qsizetype row = 0; row < std::ssize(*run->findings) && !wanted; ++row) {
        if (rows.at(row).source == source && analyses::waiverSubject(*run->diff, rows.at(row)) == waiver) {
            wanted = rows.identity(row);
        }
    }
    if (wanted && listed() == ReleaseList::Findings && m_table->select(*wanted)) {
        return;
    }
    const QSignalBlocker quiet(m_counts);
    m_overview->clearFacets();
    m_counts->choose(ReleaseList::Findings);
    relist(wanted);
}

QList<ExportChoice> ReleaseTab::exportChoices() const {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    ExportChoice release{.label = Tr::tr("Write Release"), .fileName = "release"};
    if (run && run->isWritable()) {
        release.ask = [this] { m_writing->askToWrite(); };
    }
    return QList<ExportChoice>{release} << resultExports() << m_table->exportChoice() << m_overview->exportChoice();
}

QStringList ReleaseTab::commandLine() const {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    if (!run) {
        return {};
    }
    const QStringList project{"--project", workspace().state().path};
    if (run->request.compares) {
        return QStringList{"compare"} + project + QStringList{"--out", "changes.csv"};
    }
    const QString folder = m_analysis.settings().value(keys::folder).toString();
    return QStringList{"reconcile"} + project +
           (folder.isEmpty() ? QStringList{"--report-out", "changes.csv"} : QStringList{"--out", folder});
}

QString ReleaseTab::status() const {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    if (!run) {
        return {};
    }
    return reviewedText(run->counts());
}

} // namespace lw::views
