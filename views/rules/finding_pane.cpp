#include "views/rules/finding_pane.h"

#include "core/analyses/registry/history_table.h"
#include "views/rules/why_dialog.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/result_table.h"
#include "views/widgets/table/review_bar.h"

#include <QTextBrowser>

namespace lw::views {
namespace {

QList<NamedRecord> namedRecordsOf(const analyses::NamedFinding& inconsistency) {
    // The outermost quantifier's first: it is what the rule is about.
    std::vector<rules::Finding::Bound> bound = inconsistency.finding->records;
    std::ranges::stable_sort(bound, {}, &rules::Finding::Bound::variable);
    QList<NamedRecord> records;
    for (const auto& [variable, record] : bound) {
        records.append({inconsistency.rule->variables[variable], record});
    }
    return records;
}

} // namespace

SourceHome homeOf(analyses::RecordSource source) {
    const std::array<SourceHome, analyses::allRecordSources.size()> homes{{{},
                                                                           {"clusters", Tr::tr("Show in Clusters")},
                                                                           {"rf2", Tr::tr("Show in RF2 Release")},
                                                                           {"trace", Tr::tr("Show in Graph Trace")}}};
    return homes.at(std::size_t(source));
}

FindingPane::FindingPane(RulesAnalysis& analysis, ResultTable& table)
    : m_analysis(analysis), m_table(table), m_heading(headingLabel({})), m_verdict(headingLabel({})),
      m_when(mutedLabel()), m_reasons(new QTextBrowser), m_trail(mutedLabel()),
      m_ask(iconButton("search", Tr::tr("Explain a rule for other records…"))), m_lead(iconButton({}, {})),
      m_bar(new ReviewBar(analysis.workspace().commands(), table, {Tr::tr("Con&firm"), Tr::tr("&Dismiss")})),
      m_explaining(analysis.workspace().jobs(), Jobs::Lane::Quick) {
    m_heading->setObjectName("heading");
    m_when->setObjectName("when");
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_trail->setObjectName("trail");
    m_reasons->setAccessibleName(Tr::tr("Why"));
    m_reasons->setOpenLinks(false);
    m_ask->setObjectName("askWhy");
    m_ask->setText(m_ask->accessibleName());
    m_ask->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_lead->setObjectName("showItem");
    m_lead->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_lead->setAutoRaise(false);
    m_lead->setToolTip(Tr::tr("Shows the finding's first record in the tab that it comes from, where you can correct "
                              "it. Pressing Enter in the list does the same."));
    QHBoxLayout* top = rowOf({m_heading, m_verdict});
    top->setStretchFactor(m_heading, 1);
    QVBoxLayout* column = columnOf({widgetOf(top), m_when, m_reasons, widgetOf(rowOf({m_lead, nullptr})),
                                    widgetOf(rowOf({m_ask, nullptr})), m_trail, m_bar});
    column->setStretchFactor(m_reasons, 1);
    setLayout(column);

    connect(&table, &ResultTable::selectionChanged, this, &FindingPane::showSelection);
    connect(&table, &ResultTable::menuWanted, this, [this](QMenu* menu) { addEntriesFor(*menu, {m_lead, m_ask}); });
    connect(m_lead, &QToolButton::clicked, this, &FindingPane::leadToItem);
    connect(m_reasons, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) { leadTo(url.fragment().toInt()); });
    connect(m_ask, &QToolButton::clicked, this, &FindingPane::askWhy);
    connect(&analysis, &RulesAnalysis::verdictsChanged, this, &FindingPane::showVerdict);
    connect(m_bar, &ReviewBar::noted, this,
            [this](const QString& note, bool moveOn) { judge(Tr::tr("Note"), std::nullopt, note, moveOn); });
    connect(m_bar, &ReviewBar::decided, this, [this](Verdict verdict) {
        const std::array verbs{Tr::tr("Clear Verdict"), Tr::tr("Confirm"), Tr::tr("Dismiss")};
        judge(verbs.at(std::size_t(verdict)), verdict, std::nullopt, verdict != Verdict::Undecided);
    });
    showSelection();
}

std::optional<analyses::FindingListing::Entry> FindingPane::selected() const {
    const auto rows = m_table.rowsAs<analyses::FindingRows>();
    const auto row = m_table.currentRow();
    return rows && row ? std::optional(rows->entry(*row)) : std::nullopt;
}

void FindingPane::showSelection() {
    const auto entry = selected();
    const analyses::SharedRulesRun& run = m_analysis.run();
    m_ask->setEnabled(run && !run->now->result.rules.empty());
    // An answer stays until a row is chosen, or the rules change; a feed's next snapshot is neither.
    if (m_showsAnswer && !entry && m_analysis.isLive()) {
        return;
    }
    m_showsAnswer = false;
    showVerdict();
    if (!entry) {
        m_explaining.cancel();
        m_shown.clear();
        m_tree.reset();
        m_records.clear();
        m_check.reset();
        m_instead = Tr::tr("Select a finding to see its records, and why they break the rule.");
        setLine(m_heading, {});
        setLine(m_when, {});
        draw();
        return;
    }
    const analyses::NamedFinding& each = *entry->named;
    const analyses::SharedCheck& check = m_table.rowsAs<analyses::FindingRows>()->listing()->checkOf(*entry);
    const rules::Program& program = *check->program;
    setLine(m_heading, headingOf(*each.rule, *each.finding));
    setLine(m_when,
            circumstancesOf(*program.rules().at(std::size_t(program.findRule(each.rule->id))).rule, *each.finding));
    const QString shown =
        QStringLiteral("%1 %2 %3").arg(each.subject.key).arg(each.rule->signature).arg(each.finding->seenAfter.record);
    const bool hasOtherRecords = !m_check || (!check->isOfFeed && m_check->data != check->data);
    if (std::exchange(m_shown, shown) != shown || hasOtherRecords) {
        showReasons(check, questionOn(*each.rule, *each.finding), namedRecordsOf(each));
    }
}

void FindingPane::showVerdict() {
    const auto entry = selected();
    const store::History& history = *m_analysis.workspace().state().history;
    const store::Subject subject = entry ? entry->named->subject : store::Subject();
    const store::Judgement judgement = history.judgementOn(subject);
    const bool isRemoved = entry && entry->change == analyses::FindingChange::Removed;
    std::optional<analyses::FindingVerdicts> verdicts;
    if (entry && !isRemoved) {
        verdicts.emplace(*m_table.rowsAs<analyses::FindingRows>()->listing()->run->now->program,
                         m_analysis.workspace().state().history);
    }
    const Mark mark = verdicts ? markOf(verdicts->standingOf(*entry->named, subject)) : Mark::None;
    const analyses::Mute* mute = verdicts ? verdicts->muteOn(*entry->named, subject) : nullptr;

    QStringList lines{analyses::trailLabel(history, subject)};
    if (mute) {
        lines.prepend(mute->sentence());
    } else if (mark == Mark::Suspect) {
        lines.prepend(
            m_analysis.source() == analyses::RecordSource::Files
                ? Tr::tr("The rule, its patterns or its functions have changed since this was decided. Decide "
                         "again to confirm it.")
                : Tr::tr("The rule or these records have changed since this was decided. Decide again to confirm it."));
    } else if (isRemoved) {
        lines.prepend(Tr::tr("Your last edit removed this finding. The explanation uses the rule as it was before."));
    }
    if (m_table.selectedCount() > 1) {
        lines << Tr::plural("Your decision applies to {the selected finding|all %Ln selected findings}.",
                            m_table.selectedCount());
    }
    setLine(m_trail, lines.join(u'\n').trimmed());
    const QString verdict = mark == Mark::Suspect ? markLabel(mark) : analyses::findingVerdictLabel(judgement.verdict);
    setLine(m_verdict, mute ? Tr::tr("Muted") : verdict, mark);
    m_verdict->setVisible(entry.has_value());
    m_bar->setSubject(subject.key, entry && m_analysis.workspace().isWritable(), judgement.note);
}

void FindingPane::showReasons(const analyses::SharedCheck& check, const rules::Question& question,
                              const QList<NamedRecord>& records) {
    m_records = records;
    m_check = check;
    m_tree.reset();
    m_instead = Tr::tr("Working out why…");
    // A quick answer comes before this is seen, and the pane then does not flicker.
    constexpr int patience = 150;
    QTimer::singleShot(patience, this, [this] {
        if (m_explaining.isRunning()) {
            draw();
        }
    });
    m_explaining.start(
        {}, [check, question](const Progress& progress) { return check->explain(question, progress); },
        [this](rules::Explanation tree) {
            m_tree = std::move(tree);
            draw();
        },
        [this](const Outcome& outcome) {
            m_instead = outcome.error ? outcome.error->message() : QString();
            draw();
        });
}

void FindingPane::draw() {
    const QString reasons = m_tree ? treeHtml(*m_tree) : "<p>" + m_instead.toHtmlEscaped() + "</p>";
    m_reasons->setHtml(reasons + (m_records.isEmpty() ? QString() : "<hr>" + recordsHtml(m_records)));
    const SourceHome home =
        homeOf(m_check && !m_records.isEmpty() ? m_check->setup.source : analyses::RecordSource::Files);
    m_lead->parentWidget()->setVisible(!home.tab.isEmpty());
    if (!home.tab.isEmpty()) {
        m_lead->setIcon(icon(home.tab));
        m_lead->setText(home.invitation);
        m_lead->setAccessibleName(home.invitation);
    }
}

void FindingPane::leadToItem() {
    leadTo(0);
}

void FindingPane::leadTo(qsizetype record) {
    if (m_check && m_check->data->itemOf && record < m_records.size()) {
        emit itemWanted(homeOf(m_check->setup.source).tab, m_check->data->itemOf(*m_records[record].record));
    }
}

void FindingPane::askWhy() {
    const auto entry = selected();
    const analyses::SharedCheck check = m_analysis.run()->now;
    auto* dialog = new WhyDialog(check, entry ? entry->named->rule->id : m_preferredRule,
                                 entry ? namedRecordsOf(*entry->named) : QList<NamedRecord>(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, check] {
        m_table.releaseSelection();
        m_showsAnswer = true;
        setLine(m_heading, Tr::tr("%1, for the chosen records").arg(dialog->question().rule));
        const QString when = dialog->records().isEmpty()
                                 ? Tr::tr("This is how the rule stands at the end of the data.")
                                 : Tr::tr("This is how the rule stands when the last of these records has arrived.");
        const bool hasWindows = check->data->data.kind != rules::DataKind::Tables && !check->result.patterns.empty();
        setLine(m_when, hasWindows ? when : QString());
        showReasons(check, dialog->question(), dialog->records());
    });
    dialog->open();
}

void FindingPane::judge(const QString& verb, std::optional<Verdict> verdict, const std::optional<QString>& note,
                        bool moveOn) {
    const auto rows = m_table.rowsAs<analyses::FindingRows>();
    std::vector<const analyses::NamedFinding*> present;
    std::vector<const analyses::NamedFinding*> removed;
    for (const quint32 row : m_table.selectedRows()) {
        (rows->entry(row).change == analyses::FindingChange::Removed ? removed : present)
            .push_back(rows->entry(row).named);
    }
    const analyses::RulesRun& run = *rows->listing()->run;
    const qsizetype count = m_table.selectedCount();
    const QString what = count > 1 ? Tr::plural("%Ln {finding|findings}", count) : selected()->named->rule->id;
    if (moveOn) {
        m_table.selectNextOpen();
    }
    m_analysis.workspace().perform(Tr::tr("%1 (%2)").arg(verb, what),
                                   store::inSequence({analyses::judgeFindings(run.now, present, verdict, note),
                                                      analyses::judgeFindings(run.before, removed, verdict, note)}));
}

void FindingPane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        draw();
        showVerdict();
    }
}

} // namespace lw::views
