#include "views/rules/inconsistency_rows.h"

namespace lw::views {
namespace {

enum FindingColumn : quint8 { VerdictColumn, EditColumn, RuleIdColumn, StartColumn, HeldColumn, RecordsColumn };

/// Calls the function with each entry that the filter's rule and switch let through, and with its standing unless it
/// was removed.
template <typename Visit>
void forEachFinding(const analyses::RulesRun& run, const FindingFilter& filter, const store::SharedHistory& history,
                    const Progress& progress, const Visit& visit) {
    const analyses::FindingVerdicts verdicts(*run.now->program, history);
    const auto consider = [&](const analyses::NamedFinding& each, std::optional<FindingChange> change) {
        progress.checkpoint();
        if ((filter.rule.isEmpty() || filter.rule == each.rule->id) &&
            !(filter.hidesMomentary && each.finding->momentary)) {
            visit(FindingListing::Entry{&each, change}, change == FindingChange::Removed
                                                            ? std::nullopt
                                                            : std::optional(verdicts.standingOf(each, each.subject)));
        }
    };
    for (const analyses::NamedFinding& each : run.now->findings) {
        consider(each, run.added.contains(each.subject) ? std::optional(FindingChange::Added) : std::nullopt);
    }
    for (const analyses::NamedFinding* each : run.removed) {
        consider(*each, FindingChange::Removed);
    }
}

} // namespace

SharedFindingListing listFindings(const analyses::SharedRulesRun& run, const FindingFilter& filter,
                                  const store::SharedHistory& history, const Progress& progress) {
    FindingListing listing{.run = run, .labels = analyses::RecordLabels(*run->now->program)};
    forEachFinding(*run, filter, history, progress,
                   [&](const FindingListing::Entry& entry, std::optional<Standing> standing) {
                       if (filter.change ? entry.change == filter.change
                                         : filter.stage == Stage::All || (standing && isAt(filter.stage, *standing))) {
                           listing.entries.push_back(entry);
                       }
                   });
    std::ranges::stable_partition(listing.entries, [](const auto& entry) { return entry.change.has_value(); });
    return std::make_shared<FindingListing>(std::move(listing));
}

FindingCounts countFindings(const analyses::RulesRun& run, const FindingFilter& filter,
                            const store::SharedHistory& history, const Progress& progress) {
    FindingCounts counts;
    forEachFinding(run, filter, history, progress,
                   [&](const FindingListing::Entry& entry, std::optional<Standing> standing) {
                       counts.review.add(standing.value_or(Standing::Open), standing ? 1 : 0);
                       counts.added += entry.change == FindingChange::Added ? 1 : 0;
                       counts.removed += standing ? 0 : 1;
                   });
    return counts;
}

QString durationOf(const rules::Finding& finding) {
    if (finding.momentary) {
        return Tr::tr("momentary");
    }
    if (finding.began.inDrain) {
        return Tr::tr("in the drain");
    }
    if (!finding.ended) {
        return Tr::tr("to the end");
    }
    if (!finding.began.time) {
        return Tr::tr("to line %1").arg(finding.ended->line);
    }
    return Tr::tr("%1 s").arg(QLocale().toString(double(*finding.ended->time - *finding.began.time) / 1000, 'f', 1));
}

InconsistencyRows::InconsistencyRows(SharedFindingListing listing, const store::SharedHistory& history)
    : m_listing(std::move(listing)), m_verdicts(*m_listing->run->now->program, history) {}

bool InconsistencyRows::isTimed() const {
    return m_listing->run->now->data->data.kind != rules::DataKind::Tables;
}

QList<Column> InconsistencyRows::columns() const {
    QList<Column> all{
        {Tr::tr("Verdict"), Column::Kind::Mark},
        {Tr::tr("Last edit"), Column::Kind::Short, Tr::tr("Whether the last edit added or removed it.")},
        {Tr::tr("Rule")},
        {Tr::tr("Began"), Column::Kind::Short, Tr::tr("By the records' own times, in UTC.")},
        {Tr::tr("Held"), Column::Kind::Short,
         Tr::tr("A momentary one held only between the changes that one record or one deadline causes. One in the "
                "drain began only as the patterns emptied after the last record.")},
        {Tr::tr("Records"), Column::Kind::Long}};
    if (!isTimed()) {
        all.remove(StartColumn, RecordsColumn - StartColumn);
    }
    return all;
}

QVariant InconsistencyRows::cell(qsizetype row, int column) const {
    const analyses::NamedFinding& each = *entry(row).inconsistency;
    switch (column >= StartColumn && !isTimed() ? int(RecordsColumn) : column) {
    case VerdictColumn:
        return analyses::findingVerdictLabel(m_verdicts.judgementOn(each.subject).verdict);
    case EditColumn:
        return entry(row).change ? std::array{Tr::tr("added"), Tr::tr("removed")}.at(std::size_t(*entry(row).change))
                                 : QString();
    case RuleIdColumn:
        return each.finding->violated ? each.rule->id : Tr::tr("%1 (satisfied)").arg(each.rule->id);
    case StartColumn:
        // Without the milliseconds, which the pane gives.
        return each.finding->began.time ? textOf(each.finding->began).chopped(4) : textOf(each.finding->began);
    case HeldColumn:
        return durationOf(*each.finding);
    default:
        return m_listing->labels.of(each);
    }
}

Mark InconsistencyRows::mark(qsizetype row) const {
    const auto& [finding, change] = entry(row);
    return change == FindingChange::Removed ? Mark::None : markOf(m_verdicts.standingOf(*finding, finding->subject));
}

Remark InconsistencyRows::remark(qsizetype row) const {
    return {.note = m_verdicts.judgementOn(entry(row).inconsistency->subject).note};
}

Rows::Test InconsistencyRows::testFor(const FilterTerm& term, const Progress& progress) const {
    return [this, term, inColumns = Rows::testFor(term, progress)](qsizetype row) {
        const auto hasWord = [&](const rules::Finding::Bound& bound) {
            const rules::Fields& fields = bound.record->fields;
            for (std::size_t field = 0; field < fields.size(); ++field) {
                const bool isMeant = term.field.isEmpty() ||
                                     term.field.compare(rules::toQString(fields.name(field)), Qt::CaseInsensitive) == 0;
                if (isMeant && rules::toQString(fields.value(field)).contains(term.word, Qt::CaseInsensitive)) {
                    return true;
                }
            }
            return false;
        };
        return std::ranges::any_of(entry(row).inconsistency->finding->records, hasWord) || inColumns(row);
    };
}

} // namespace lw::views
