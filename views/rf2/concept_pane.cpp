#include "views/rf2/concept_pane.h"

#include "core/analyses/registry/history_table.h"
#include "core/analyses/rf2/upgrade_rows.h"
#include "core/analyses/rf2/validation_rows.h"
#include "core/engines/rf2/validation.h"
#include "views/rf2/concept_listing.h"
#include "views/rf2/concept_paths.h"
#include "views/rf2/groups_view.h"
#include "views/widgets/parts.h"
#include "views/widgets/table/filter_field.h"
#include "views/widgets/table/result_table.h"
#include "views/widgets/table/review_bar.h"

#include <QApplication>
#include <QClipboard>

namespace lw::views {
namespace {

QString summaryOfConcept(const rf2::Diff& diff, rf2::Sctid source) {
    const QString changes = analyses::changesText(diff, source);
    const QString rows = diff.terminology().termOf(source).isEmpty()
                             ? Tr::tr("Relationships: %1").arg(changes)
                             : Tr::tr("%1 · Relationships: %2").arg(toText(source), changes);
    const QStringList sentences = conceptSentences(diff, source);
    return sentences.isEmpty() ? rows : rows + u'\n' + sentences.join(u' ');
}

} // namespace

ConceptPane::ConceptPane(ReleaseAnalysis& analysis, ResultTable& table)
    : m_analysis(analysis), m_table(table), m_title(headingLabel({})), m_verdict(headingLabel({})),
      m_summary(plainLabel()), m_previousTitle(mutedLabel()), m_currentTitle(mutedLabel()), m_groups(new GroupsView),
      m_reason(plainLabel()), m_pair(analysis.workspace().commands().add("pair", Tr::tr("Pair"), {"P"})),
      m_part(analysis.workspace().commands().add("part", Tr::tr("Split"), {"X"})),
      m_withdraw(analysis.workspace().commands().add("withdrawOverrides", Tr::tr("Reset Matching"), {})),
      m_trail(mutedLabel()), m_bar(new ReviewBar(analysis.workspace().commands(), table)) {
    arrangeParts();
    connect(&table, &ResultTable::selectionChanged, this, &ConceptPane::followTable);
    connect(&analysis, &ReleaseAnalysis::reviewChanged, this, &ConceptPane::followTable);
    connect(m_groups, &GroupsView::selectionChanged, this, &ConceptPane::showSelection);
    connect(m_groups, &GroupsView::foldToggled, this, [this] {
        m_showsInactive = !m_showsInactive;
        showSheet(true);
        m_groups->selectFold();
    });
    connect(m_groups, &GroupsView::menuWanted, this, &ConceptPane::showGroupsMenu);
    connect(&table, &ResultTable::menuWanted, this, [this](QMenu* menu) {
        if (m_withdraw->isEnabled()) {
            menu->addAction(m_withdraw);
        }
    });
    connect(m_bar, &ReviewBar::decided, this, &ConceptPane::decide);
    connect(m_bar, &ReviewBar::noted, this, &ConceptPane::note);
    showSheet(false);
    showDecision();
}

void ConceptPane::arrangeParts() {
    m_title->setObjectName("concept");
    m_summary->setObjectName("summary");
    m_trail->setObjectName("trail");
    m_reason->setObjectName("reason");
    m_reason->setAlignment(Qt::AlignTop);
    m_reason->setMinimumHeight(2 * fontMetrics().height());
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignRight | Qt::AlignTop);
    m_verdict->setWordWrap(false);
    for (QLabel* label : {m_title, m_summary, m_reason}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    m_pair->setToolTip(Tr::tr("Matches the two selected groups or rows with each other. Select one on each side; two "
                              "rows must have the same type and destination."));
    m_part->setToolTip(Tr::tr("Keeps the two selected groups or rows from being matched with each other."));
    m_withdraw->setToolTip(Tr::tr("Takes back everything that you paired or split in this concept."));
    m_overrides = widgetOf(rowOf({commandButton(m_pair, &ConceptPane::pair), commandButton(m_part, &ConceptPane::part),
                                  commandButton(m_withdraw, &ConceptPane::withdraw)}));
    QHBoxLayout* heading = rowOf({m_title, m_verdict});
    heading->setStretch(0, 1);
    QVBoxLayout* column = columnOf({widgetOf(heading), m_summary, widgetOf(rowOf({m_previousTitle, m_currentTitle})),
                                    m_groups, m_reason, m_overrides, m_trail, m_bar});
    column->setStretchFactor(m_groups, 1);
    setLayout(column);
}

QToolButton* ConceptPane::commandButton(QAction* action, void (ConceptPane::*respond)()) {
    QToolButton* button = views::commandButton(action, true);
    button->setObjectName(action->objectName());
    addAction(action);
    connect(action, &QAction::triggered, this, [this, respond] {
        if (isVisible()) {
            (this->*respond)();
        }
    });
    return button;
}

void ConceptPane::showGroupsMenu(const QPoint& position) {
    QMenu* menu = passingMenu(this);
    if (m_overrides->isVisible()) {
        menu->addActions({m_pair, m_part, m_withdraw});
        menu->addSeparator();
    }
    const auto cursor = m_groups->cursorEntry();
    const ConceptSheet::Entry entry = cursor ? m_groups->sheet().entries[*cursor] : ConceptSheet::Entry();
    if (entry.ancestor != rf2::Sctid::None) {
        menu->addAction(Tr::tr("Show Only This Concept and Its Descendants"), this,
                        [this, id = entry.ancestor] { m_table.filterField().addTerm("<< " + toText(id)); });
    } else if (entry.row != rf2::noRow) {
        menu->addAction(Tr::tr("Copy the Relationship's Id"), this,
                        [id = entry.id] { QApplication::clipboard()->setText(toText(id)); })
            ->setEnabled(entry.id != rf2::Sctid::None);
        menu->addAction(Tr::tr("Show Only Changes with This Destination"), this,
                        [this, id = m_diff->spell(entry.member.destination)] {
                            m_table.filterField().addTerm("destination=" + lists::quotedForFilter(id));
                        })
            ->setEnabled(!m_finding && isRealChange(entry.change));
    }
    menu->popup(position);
}

void ConceptPane::followTable() {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    const qsizetype row = run ? m_table.currentRow().value_or(-1) : -1;
    std::optional<rf2::Finding> finding;
    rf2::Sctid source = rf2::Sctid::None;
    if (const auto concepts = m_table.rowsAs<analyses::ConceptRows>(); concepts && row >= 0) {
        source = concepts->at(row);
    } else if (const auto findings = m_table.rowsAs<analyses::ValidationRows>();
               findings && row >= 0 && findings->run().findings == run->findings) {
        finding = findings->at(row);
        source = finding->source;
    } else if (const auto upgrade = m_table.rowsAs<analyses::UpgradeRows>(); upgrade && row >= 0) {
        source = upgrade->at(row).row.source;
    }
    // It holds the run, which is freed in the background.
    const rf2::SharedDiff diff(run, run ? run->diff.get() : nullptr);
    const bool sameSubject = source == m_source && finding == m_finding;
    if (!sameSubject || diff != m_diff) {
        const bool sameRows = diff && m_diff && diff->sides.current == m_diff->sides.current;
        m_diff = diff;
        m_source = source;
        m_finding = finding;
        showSheet(sameSubject && sameRows);
    }
    showDecision();
}

void ConceptPane::showSheet(bool sameSubject) {
    if (m_source == rf2::Sctid::None) {
        m_groups->setSheet({});
        return;
    }
    rf2::Finding shown = m_finding.value_or(rf2::Finding());
    if (const auto current = m_groups->selected(ConceptSheet::Side::Current); sameSubject && current) {
        shown = {.current = m_groups->sheet().entries[*current].row};
    }
    const rf2::Pins& pins = m_analysis.run()->review.pins;
    const auto own = pins.find(m_source);
    m_groups->setSheet(
        sheetOf(*m_diff, m_source, own == pins.end() ? std::span<const rf2::Pin>() : own->second, m_showsInactive),
        shown.previous, shown.current);
}

void ConceptPane::showDecision() {
    const analyses::SharedReleaseRun& run = m_analysis.run();
    const bool hasSubject = m_finding || m_source != rf2::Sctid::None;
    m_overrides->setVisible(run && !run->request.compares);
    m_previousTitle->setText(run ? Tr::tr("Previous release (%1)").arg(toText(run->diff->earlierDate())) : QString());
    m_currentTitle->setText(run && run->request.compares ? Tr::tr("Later release (%1)").arg(toText(run->laterDate))
                                                         : Tr::tr("New release"));
    if (!hasSubject) {
        m_title->setText(Tr::tr("Nothing selected"));
        for (QLabel* label : {m_verdict, m_summary, m_trail}) {
            setLine(label, {});
        }
        m_bar->setSubject({}, false, {});
        return;
    }
    const store::Subject subject =
        m_finding ? analyses::waiverSubject(*m_diff, *m_finding) : analyses::changeSubject(*m_diff, m_source);
    QStringList trail{analyses::trailLabel(*run->request.history, subject)};
    m_title->setText(m_source == rf2::Sctid::None ? nameOf(m_finding->check).label
                                                  : analyses::shortName(*m_diff, m_source));
    if (m_finding) {
        const bool isOpen = m_finding->isError && run->review.waiverOf(*m_diff, *m_finding).isEmpty();
        setLine(m_verdict, severityText(*run, *m_finding), isOpen ? Mark::Rejected : Mark::None);
        const Location location = locationOf(*m_diff, *m_finding);
        setLine(m_summary,
                Error({location.file.section(u'/', -1), location.line}, describe(*m_diff, *m_finding)).message());
        trail.prepend(isOpen ? Tr::tr("To waive this error, accept it and say why.") : QString());
    } else {
        const Mark mark = markOfConcept(*run, m_source);
        setLine(m_verdict, markLabel(mark), mark);
        setLine(m_summary, summaryOfConcept(*m_diff, m_source));
        if (mark == Mark::Suspect) {
            trail = QStringList{Tr::tr("The concept has changed since this was decided. Decide again to confirm it.")} +
                    analyses::differencesFromJudged(run->request.history->judgementOn(subject), *m_diff, m_source) +
                    trail;
        }
    }
    if (const auto upgrade = m_table.rowsAs<analyses::UpgradeRows>(); upgrade && m_table.currentRow()) {
        setLine(m_summary, upgrade->explanationOf(*m_table.currentRow()));
    } else if (m_table.selectedCount() > 1) {
        trail << Tr::plural("Your decision applies to {the selected row|all %Ln selected rows}.",
                            m_table.selectedCount());
    }
    trail.removeAll(QString());
    setLine(m_trail, trail.join(u'\n'));
    m_bar->setSubject(subject.key, m_analysis.workspace().isWritable() && (!m_finding || m_finding->isError),
                      run->request.history->judgementOn(subject).note);
}

void ConceptPane::showSelection() {
    const auto cursor = m_groups->cursorEntry();
    const bool writable = m_analysis.workspace().isWritable();
    const bool pinnable = writable && selectedPin();
    const auto previous = m_groups->selected(ConceptSheet::Side::Previous);
    m_reason->setText(cursor ? m_groups->sheet().entries[*cursor].explanation : QString());
    m_pair->setEnabled(pinnable);
    m_part->setEnabled(pinnable &&
                       m_groups->sheet().entries[*previous].partner == m_groups->selected(ConceptSheet::Side::Current));
    m_withdraw->setEnabled(writable && m_analysis.run() && m_analysis.run()->review.pins.contains(m_source));
}

std::optional<rf2::Pin> ConceptPane::selectedPin() const {
    const auto previous = m_groups->selected(ConceptSheet::Side::Previous);
    const auto current = m_groups->selected(ConceptSheet::Side::Current);
    return previous && current ? m_groups->sheet().pinOn(*previous, *current) : std::nullopt;
}

void ConceptPane::pin(bool together) {
    rf2::Pin chosen = *selectedPin();
    chosen.together = together;
    const ConceptSheet::Entry& old = m_groups->sheet().entries[*m_groups->selected(ConceptSheet::Side::Previous)];
    const QString label =
        old.isHeading ? Tr::tr("previous group %1").arg(old.band) : Tr::tr("id %1 (%2)").arg(toText(old.id), old.text);
    m_analysis.workspace().perform(Tr::tr("%1 (%2)").arg(together ? m_pair->text() : m_part->text(), label),
                                   analyses::addPin(m_diff, chosen, label));
}

void ConceptPane::withdraw() {
    m_analysis.workspace().perform(m_withdraw->text(), analyses::withdrawPins(m_diff, m_source));
}

void ConceptPane::decide(Verdict verdict) {
    if (m_finding && verdict == Verdict::Accepted) {
        m_analysis.workspace().commands()[Command::Note]->trigger();
    } else if (m_finding) {
        waive({}, false);
    } else {
        const std::array verbs{Tr::tr("Clear Verdict"), Tr::tr("Accept"), Tr::tr("Reject")};
        std::vector<rf2::Sctid> sources = selectedConcepts();
        std::erase_if(sources, [&](rf2::Sctid source) {
            const rf2::ConceptDiff* changes = m_diff->find(source);
            return verdict != Verdict::Undecided && !(changes && changes->reallyChanges());
        });
        perform(verbs.at(std::size_t(verdict)), analyses::decideChanges(m_diff, std::move(sources), verdict),
                verdict != Verdict::Undecided);
    }
}

void ConceptPane::note(const QString& text, bool moveOn) {
    if (m_finding) {
        waive(text, moveOn);
    } else {
        perform(Tr::tr("Note"), analyses::noteChanges(m_diff, selectedConcepts(), text), moveOn);
    }
}

void ConceptPane::waive(const QString& text, bool moveOn) {
    const auto rows = m_table.rowsAs<analyses::ValidationRows>();
    std::vector<rf2::Finding> findings{*m_finding};
    for (const quint32 row : m_table.selectedRows()) {
        findings.push_back(rows->at(row));
    }
    perform(text.isEmpty() ? Tr::tr("Withdraw Waiver") : Tr::tr("Waive"),
            analyses::waiveFindings(m_diff, std::move(findings), text), moveOn && !text.isEmpty());
}

std::vector<rf2::Sctid> ConceptPane::selectedConcepts() const {
    const auto rows = m_table.rowsAs<analyses::ConceptRows>();
    if (!rows) {
        return {m_source};
    }
    auto sources = mapped<std::vector<rf2::Sctid>>(m_table.selectedRows(), [&](quint32 row) { return rows->at(row); });
    return sources.empty() ? std::vector{m_source} : sources;
}

void ConceptPane::perform(const QString& verb, store::Edit edit, bool moveOn) {
    const qsizetype selected = m_table.selectedCount();
    const QString text = selected > 1 ? Tr::plural("%1 (%Ln {row|rows})", selected).arg(verb)
                                      : Tr::tr("%1 (%2)").arg(verb, m_title->text());
    m_analysis.workspace().perform(text, std::move(edit));
    if (moveOn) {
        m_table.selectNextOpen();
    }
}

} // namespace lw::views
