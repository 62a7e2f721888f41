#include "views/rules/rules_tab.h"

#include "views/rules/data_dialog.h"
#include "views/rules/editor_panel.h"
#include "views/rules/finding_pane.h"
#include "views/rules/mute_button.h"
#include "views/rules/rule_list.h"
#include "views/rules/rules_settings.h"
#include "views/rules/timeline.h"
#include "views/shell/input_list.h"
#include "views/widgets/empty_state.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/filter_field.h"
#include "views/widgets/table/result_table.h"

#include <QApplication>
#include <QCheckBox>
#include <QPushButton>

namespace lw::views {
namespace {

CountBar* findingCounts() {
    return new CountBar(
        {.all = {Tr::tr("Findings"),
                 Tr::tr("A finding is a set of records that breaks a rule. INFUSE calls it an inconsistency.")},
         .toReview = Tr::tr("Findings that you have not reviewed yet, and those whose verdict is suspect."),
         .accepted = Tr::tr("Findings that you confirmed as real faults."),
         .rejected = Tr::tr("Findings that you dismissed. They fail no rule, and the result file leaves them out."),
         .suspect = Tr::tr("Findings whose rule or records have changed since they were decided."),
         .acceptedLabel = Tr::tr("Confirmed"),
         .rejectedLabel = Tr::tr("Dismissed")},
        {{Tr::tr("Added by your edit"), Tr::tr("Findings that appeared with your last edit of the rules."), Mark::None,
          true},
         {Tr::tr("Removed"), Tr::tr("Findings that went away with your last edit of the rules."), Mark::None, true}});
}

void markIncomplete(ExportChoice& choice, const QStringList& gaps, Banner* banner) {
    if (choice.prepare) {
        choice.label = Tr::tr("%1 (Incomplete)").arg(choice.label);
        choice.prepare = [prepare = choice.prepare, gaps, banner](const QString& path) {
            banner->showMessage(Banner::Kind::Warning, Tr::tr("The export is incomplete. %1").arg(gaps.join(u' ')));
            return prepare(path);
        };
    }
}

/// The current row or, if that was mended, the next that is still there, so that the analyst keeps the place.
std::optional<quint64> firstToStay(const ResultTable& table, const analyses::FindingListing& listing) {
    constexpr qsizetype mostMendedAtOnce = 1000;
    const RowOrder& shown = table.shownRows();
    QHash<quint64, qsizetype> distances;
    for (auto row = std::ranges::find(shown, table.currentRow().value_or(-1));
         row != shown.end() && distances.size() < mostMendedAtOnce; ++row) {
        distances.insert(table.rows()->identity(*row), distances.size());
    }
    std::optional<quint64> nearest;
    for (const analyses::FindingListing::Entry& entry : listing.entries) {
        const quint64 identity = analyses::FindingRows::identityOf(entry.named->subject);
        if (distances.contains(identity) && (!nearest || distances.value(identity) < distances.value(*nearest))) {
            nearest = identity;
        }
    }
    return nearest;
}

} // namespace

RulesTab::RulesTab(RulesAnalysis& analysis)
    : Tab(analysis,
          {.name = "rules",
           .title = Tr::tr("Rules"),
           .job = Tr::tr("Find records that break your rules"),
           .purpose =
               Tr::tr("Write rules for tables or a stream, and see while you type which records break them, and why."),
           .formats = Tr::tr("Rules as text, CSV, Excel, JSON lines (also gzipped), and INFUSE's files"),
           .suffixes = QString("rules xml fn class " + analyses::ruleDataSuffixes()).split(u' ')}),
      m_analysis(analysis), m_counts(findingCounts()), m_editors(new EditorPanel(analysis)), m_rules(new RuleList),
      m_timeline(new Timeline), m_table(new ResultTable(workspace().jobs(), Tr::tr("Findings"))),
      m_hideMomentary(new QCheckBox(Tr::tr("Hide momentary findings"))), m_pane(new FindingPane(analysis, *m_table)),
      m_listingJob(workspace().jobs(), Jobs::Lane::Quick), m_counting(workspace().jobs(), Jobs::Lane::Quick),
      m_charting(workspace().jobs(), Jobs::Lane::Quick), m_judging(workspace().jobs(), Jobs::Lane::Quick),
      m_tallying(workspace().jobs(), Jobs::Lane::Quick), m_importing(workspace().jobs(), Jobs::Lane::Long) {
    m_hideMomentary->setObjectName("hideMomentary");
    m_hideMomentary->setToolTip(Tr::tr("Hides the findings that lasted only a moment: they began and ended while one "
                                       "record arrived or one window moved on."));
    m_table->addControl(m_hideMomentary);
    m_table->addControl(new MuteButton(analysis, *m_table));
    m_table->filterField().setPlaceholderText(Tr::tr("Filter by any field, such as speed>100"));
    auto* settings = new RulesSettings(analysis);
    QSplitter* overview = splitterOf("overview", Qt::Vertical, {m_rules, m_timeline}, {58, 42});
    setZones({.settings = settings,
              .counts = m_counts,
              .picture = splitterOf("pictures", Qt::Horizontal, {m_editors, overview}, {55, 45}),
              .list = m_table,
              .why = m_pane,
              .pictureName = Tr::tr("Editor"),
              .picturePercent = 52,
              .whyPercent = 29});
    offerOwnData();
    connectParts();
}

/// On the page that an empty tab shows.
void RulesTab::offerOwnData() {
    QHBoxLayout* row = rowOf({nullptr});
    QLabel* invitation = plainLabel(Tr::tr("Or check what this project holds:"));
    invitation->setWordWrap(false);
    row->addWidget(invitation);
    for (const analyses::RecordSource source : std::span(analyses::allRecordSources).subspan(1)) {
        auto* button = new QPushButton(icon(homeOf(source).tab), labelOf(source));
        button->setObjectName("check-" + keyOf(source));
        const auto follow = [this, button, source] {
            const bool hasRecords = analyses::hasRecordsOf(workspace().state(), source);
            button->setEnabled(hasRecords);
            button->setToolTip(hasRecords ? QString() : analyses::lackOf(source));
        };
        connect(&workspace(), &Workspace::opened, button, follow);
        connect(&workspace(), &Workspace::changed, button, follow);
        connect(button, &QPushButton::clicked, this, [this, source] { m_analysis.chooseSource(source); });
        row->addWidget(button);
    }
    row->addStretch();
    findChild<EmptyState*>()->addRow(row);
}

void RulesTab::showEvent(QShowEvent* /*event*/) {
    m_analysis.ownRecords().setWatched(true);
}

void RulesTab::hideEvent(QHideEvent* /*event*/) {
    m_analysis.ownRecords().setWatched(false);
}

void RulesTab::connectParts() {
    connect(&m_analysis, &RulesAnalysis::textReplaced, this, &RulesTab::showContent);
    connect(&workspace(), &Workspace::changed, this, &RulesTab::showContent);
    connect(&m_analysis, &RulesAnalysis::compiled, this, [this] {
        m_table->setEmptyText(emptyText());
        emit statusChanged();
    });
    connect(m_table, &ResultTable::rearranged, this, &RulesTab::drawTimeline);
    connect(m_table, &ResultTable::rearranged, this, &RulesTab::countByRule);
    connect(&m_analysis, &RulesAnalysis::runChanged, this, &RulesTab::showRun);
    connect(&m_analysis, &RulesAnalysis::verdictsChanged, this, &RulesTab::showVerdicts);
    connect(&m_analysis.feed(), &LiveFeed::recordingLeft, this,
            [this](const QString& message) { report("recording", Banner::Kind::Warning, message); });
    connect(&m_analysis.ownRecords(), &OwnRecords::doubtChanged, this,
            [this] { report("origin", Banner::Kind::Warning, m_analysis.ownRecords().doubtOn(m_analysis.source())); });
    connect(m_hideMomentary, &QCheckBox::toggled, this, &RulesTab::relist);
    connect(m_counts, &CountBar::chosenChanged, this, [this] {
        relist();
        m_table->setFocus();
    });
    connect(m_rules, &RuleList::chosenChanged, this, [this] {
        m_editors->showRule(m_rules->chosen());
        m_pane->setPreferredRule(m_rules->chosen());
        relist();
    });
    connect(m_editors, &EditorPanel::left, m_table, qOverload<>(&QWidget::setFocus));
    // The list then starts over, with what the new rule finds.
    connect(m_editors, &EditorPanel::grown, m_table, &ResultTable::clearSelection);
    connect(m_table, &ResultTable::selectionChanged, this, &RulesTab::markSelection);
    connect(m_table, &ResultTable::activated, this, [this] {
        if (const auto row = m_table->currentRow()) {
            m_editors->showRule(m_table->rowsAs<analyses::FindingRows>()->entry(*row).named->rule->id);
            m_pane->leadToItem();
        }
    });
    connect(m_pane, &FindingPane::itemWanted, this, &RulesTab::itemWanted);
    connect(m_timeline, &Chart::clicked, this, [this](const QPointF& point) { selectNearest(point.x()); });
}

bool RulesTab::reads(const QString& path) const {
    // While the project's own data is checked, a table is likelier meant for the tab that the data comes from.
    return m_analysis.source() == analyses::RecordSource::Files && Tab::reads(path);
}

void RulesTab::importFiles(const QStringList& paths) {
    const auto import = [this, paths](const QVariantMap& settings) {
        m_analysis.editing().save();
        m_analysis.import(
            Tr::tr("Import %1").arg(paths.size() == 1 ? QFileInfo(paths.first()).fileName() : Tr::tr("Files")),
            {.paths = paths, .settings = settings});
    };
    m_importing.start(
        Tr::tr("Reading"),
        [paths, state = workspace().state()](const Progress&) { return analyses::setupToPreview(paths, state); },
        [this, import](std::optional<analyses::RulesSetup> setup) {
            if (!setup) {
                import({});
                return;
            }
            setup->settings = m_analysis.settings();
            auto* dialog = new DataDialog(workspace().jobs(), *setup, this);
            connect(dialog, &QDialog::accepted, this, [dialog, import] { import(dialog->changes()); });
            dialog->open();
        });
}

void RulesTab::openSample() {
    m_analysis.import(Tr::tr("Open Sample"), {.paths = {":/samples/bikes.rules", ":/samples/reports.jsonl"}});
}

FindingFilter RulesTab::filter() const {
    return {m_counts->chosenStage(), m_counts->chosen<analyses::FindingChange>(), m_rules->chosen(),
            m_hideMomentary->isChecked()};
}

bool RulesTab::isEditing() const {
    return m_editors->isVisible() && m_editors->isAncestorOf(QApplication::focusWidget());
}

void RulesTab::showContent() {
    // The editor stays while the analyst is in it, and has merely deleted its text.
    setHasContent(isEditing() || m_analysis.isLive() || !m_analysis.text().isEmpty() ||
                  m_analysis.source() != analyses::RecordSource::Files ||
                  workspace().state().inputs.contains(m_analysis.name()));
}

void RulesTab::showRun() {
    // Only the windows of patterns make findings begin and end.
    const analyses::SharedRulesRun& run = m_analysis.run();
    m_hideMomentary->setVisible(run && run->now->data->data.kind != rules::DataKind::Tables &&
                                !run->now->result.patterns.empty());
    showOutcomes();
    relist();
}

void RulesTab::showOutcomes() {
    const auto judged = std::static_pointer_cast<const analyses::JudgedFindings>(m_analysis.result());
    m_judging.start(
        {}, [judged](const Progress&) { return judged ? judged->outcomes() : std::vector<analyses::RuleOutcome>(); },
        [this, check = judged ? judged->check : nullptr](const std::vector<analyses::RuleOutcome>& outcomes) {
            // The chosen rule may be gone.
            const QString chosen = m_rules->chosen();
            m_rules->present(check, outcomes);
            if (m_rules->chosen() != chosen) {
                relist();
            }
        });
}

/// The other rules' counts must follow the filter too while one rule is chosen, so the list's own rows do not suffice.
void RulesTab::countByRule() {
    FindingFilter others = filter();
    others.rule.clear();
    if (!m_analysis.run() || (m_table->appliedFilter().isEmpty() && others.stage == Stage::All && !others.change &&
                              !others.hidesMomentary)) {
        m_tallying.cancel();
        m_rules->setPassing({});
        return;
    }
    m_tallying.start(
        {},
        [run = m_analysis.run(), others, text = m_table->appliedFilter(),
         history = workspace().state().history](const Progress& progress) {
            const analyses::FindingRows rows(listFindings(run, others, history, progress), history);
            QHash<QString, qint64> counts;
            for (const quint32 row : lists::Where(text).select(rows, progress)) {
                counts[rows.entry(row).named->rule->id] +=
                    rows.entry(row).change == analyses::FindingChange::Removed ? 0 : 1;
            }
            return counts;
        },
        [this](const QHash<QString, qint64>& counts) { m_rules->setPassing(counts); },
        [this](const Outcome&) { m_rules->setPassing({}); });
}

void RulesTab::drawTimeline() {
    m_charting.start(
        {},
        [rows = m_table->rowsAs<analyses::FindingRows>(), shown = m_table->arranged()](const Progress&) {
            return rows ? Timeline::binsOf(*rows, shown->order) : Timeline::Bins();
        },
        [this](const Timeline::Bins& bins) { m_timeline->present(bins); });
}

std::function<analyses::Answer()> RulesTab::answering() const {
    return m_analysis.run() ? Tab::answering() : [cause = emptyText()] {
        return analyses::Answer{.headline = Tr::tr("Nothing has been checked yet."), .limits = {cause}};
    };
}

void RulesTab::showVerdicts() {
    showOutcomes();
    if (m_listing) {
        m_table->refreshRows(std::make_shared<analyses::FindingRows>(m_listing, workspace().state().history));
        recount();
    }
}

void RulesTab::relist() {
    m_table->setEmptyText(emptyText());
    m_counting.cancel();
    if (!m_analysis.run()) {
        m_listingJob.cancel();
        m_listing.reset();
        m_table->setRows(nullptr);

        showCounts({});
        return;
    }
    m_listingJob.start(
        {},
        [run = m_analysis.run(), filter = filter(), history = workspace().state().history](const Progress& progress) {
            return listFindings(run, filter, history, progress);
        },
        [this](analyses::SharedFindingListing listing) {
            // While typing, what the edit changed matters, not the row that was current.
            const bool isNews = !m_listing || m_listing->run->before != listing->run->before;
            if (isNews && isEditing()) {
                m_table->clearSelection();
            }
            if (!m_wanted && m_listing && listing->run->now->data->itemOf &&
                listing->run->now->data != m_listing->run->now->data) {
                m_wanted = firstToStay(*m_table, *listing);
            }
            m_listing = std::move(listing);
            m_table->setRows(std::make_shared<analyses::FindingRows>(m_listing, workspace().state().history),
                             std::exchange(m_wanted, std::nullopt));

            recount();
        });
}

void RulesTab::recount() {
    m_counting.start(
        {},
        [listing = m_listing, filter = filter(), history = workspace().state().history](const Progress& progress) {
            return countFindings(*listing->run, filter, history, progress);
        },
        [this](const auto& counts) { showCounts(counts); });
}

void RulesTab::showCounts(const FindingCounts& counts) {
    m_totals = counts.review;
    m_counts->setCounts(m_totals, {counts.added, counts.removed});
    emit statusChanged();
}

QString RulesTab::emptyText() const {
    if (m_analysis.isLive()) {
        return Tr::tr("There are no findings so far. The list keeps the latest %1.")
            .arg(countText(analyses::LiveCheck::mostFindings));
    }
    if (!m_analysis.classesToAllow().isEmpty()) {
        return Tr::tr("The Java classes have not run. To allow it, choose Run the Classes under Inputs.");
    }
    if (m_analysis.lacksData()) {
        return analyses::lackOf(m_analysis.source());
    }
    if (!m_analysis.run()) {
        return Tr::tr("There is no result yet.");
    }
    return m_analysis.run()->now->result.rules.empty() ? Tr::tr("There are no rules yet.")
                                                       : Tr::tr("There are no such findings.");
}

void RulesTab::markSelection() {
    const auto row = m_table->currentRow();
    m_timeline->mark(row ? m_table->rowsAs<analyses::FindingRows>()->entry(*row).named->finding : nullptr);
}

void RulesTab::selectNearest(double position) {
    if (const auto rows = m_table->rowsAs<analyses::FindingRows>()) {
        m_table->selectNearest(
            [rows, position](qsizetype row) { return std::abs(Timeline::positionOf(rows->finding(row)) - position); });
    }
}

void RulesTab::reveal(const store::Subject& subject) {
    if (!m_table->select(analyses::FindingRows::identityOf(subject))) {
        m_wanted = analyses::FindingRows::identityOf(subject);
        m_analysis.chooseSource(analyses::sourceOfFinding(*workspace().state().history, subject));
        m_hideMomentary->setChecked(false);
        m_rules->chooseAll();
        m_counts->choose(Stage::All);
        relist();
    }
}

QList<ExportChoice> RulesTab::exportChoices() const {
    const analyses::SharedCheck check = m_analysis.run() ? m_analysis.run()->now : nullptr;
    QList<ExportChoice> choices = resultExports() << m_table->exportChoice();
    if (!m_timeline->isHidden()) {
        choices << m_timeline->exportChoice();
    }
    QStringList gaps = check ? check->gaps() << m_analysis.ownRecords().doubtOn(m_analysis.source()) : QStringList();
    gaps.removeAll(QString());
    if (!gaps.isEmpty()) {
        std::ranges::for_each(choices, [&](ExportChoice& choice) { markIncomplete(choice, gaps, &banner()); });
    }
    return choices << m_editors->exportChoices();
}

QStringList RulesTab::commandLine() const {
    const analyses::RulesSetup setup = m_analysis.setup();
    if (!m_analysis.run()) {
        return {};
    }
    QStringList words{"check", "--project", workspace().state().path, "--source", keyOf(setup.source)};
    // A project never runs code by itself, so the command names the classes.
    for (const auto& [option, path] :
         {std::pair("-bfuncs", setup.sources.predicateClass), std::pair("-mfuncs", setup.sources.matcherClass)}) {
        words << (path.isEmpty() ? QStringList() : QStringList{option, path});
    }
    return words + QStringList{"-incs", "inconsistencies.txt"};
}

QString RulesTab::status() const {
    return m_listing ? reviewedText(m_totals) : QString();
}

} // namespace lw::views
