#include "views/rules/inconsistency_rows.h"

#include "core/analyses/rules/finding_verdicts.h"
#include "core/base/tr.h"
#include "views/widgets/stage.h"

namespace lw::views {
namespace {

using Change = FindingListing::Change;

enum FindingColumn : quint8 { VerdictColumn, EditColumn, RuleIdColumn, StartColumn, HeldColumn, RecordsColumn };

/// Calls the function with each entry that the filter's rule and switch let through, and its mark.
template <typename Visit>
void forEachFinding(const FindingListing& listing, const FindingFilter& filter, const store::History& history,
                    const Progress& progress, const Visit& visit) {
    const auto consider = [&](const analyses::Inconsistency& each, Change change) {
        progress.checkpoint();
        if ((filter.rule.isEmpty() || filter.rule == each.rule->id) &&
            !(filter.hidesMomentary && each.finding->momentary)) {
            visit(FindingListing::Entry{&each, change},
                  change == Change::Removed ? Mark::None : listing.markOf(each, history));
        }
    };
    for (const analyses::Inconsistency& each : listing.run->now->inconsistencies) {
        consider(each, listing.run->added.contains(each.subject) ? Change::Added : Change::None);
    }
    for (const analyses::Inconsistency* each : listing.run->removed) {
        consider(*each, Change::Removed);
    }
}

bool isOfKind(Findings kind, const FindingListing::Entry& entry, Mark mark) {
    switch (kind) {
    case Findings::All:
        return entry.change != Change::Removed;
    case Findings::Added:
        return entry.change == Change::Added;
    case Findings::Removed:
        return entry.change == Change::Removed;
    default:
        return isAt(Stage(kind), mark);
    }
}

} // namespace

Mark FindingListing::markOf(const analyses::Inconsistency& inconsistency, const store::History& history) const {
    const store::SharedDecision decision = history.current(inconsistency.subject);
    if (!decision || decision->judgement.verdict == Verdict::Undecided) {
        return Mark::Undecided;
    }
    return views::markOf(decision->judgement.verdict,
                         decision->judgement.fingerprint !=
                             analyses::fingerprintOfFinding(inconsistency, *run->now->program,
                                                            fingerprints.value(inconsistency.rule->id)));
}

SharedFindingListing listFindings(const analyses::SharedRulesRun& run, const FindingFilter& filter,
                                  const store::History& history, const Progress& progress) {
    FindingListing listing{.run = run, .labels = analyses::RecordLabels(*run->now->program)};
    for (const auto& rule : run->now->result.rules) {
        listing.fingerprints.insert(rule->id, run->now->fingerprintOf(rule->id));
    }
    std::vector<FindingListing::Entry> entries;
    forEachFinding(listing, filter, history, progress, [&](const FindingListing::Entry& entry, Mark mark) {
        if (filter.kind == Findings::All || isOfKind(filter.kind, entry, mark)) {
            entries.push_back(entry);
        }
    });
    std::ranges::stable_partition(entries, [](const auto& entry) { return entry.change != Change::None; });
    listing.entries = std::move(entries);
    return std::make_shared<FindingListing>(std::move(listing));
}

std::array<qint64, findingsKinds> countFindings(const FindingListing& listing, const FindingFilter& filter,
                                                const store::History& history, const Progress& progress) {
    std::array<qint64, findingsKinds> counts{};
    forEachFinding(listing, filter, history, progress, [&](const FindingListing::Entry& entry, Mark mark) {
        for (std::size_t kind = 0; kind < counts.size(); ++kind) {
            counts[kind] += isOfKind(Findings(kind), entry, mark) ? 1 : 0;
        }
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

InconsistencyRows::InconsistencyRows(SharedFindingListing listing, store::SharedHistory history)
    : m_listing(std::move(listing)), m_history(std::move(history)) {}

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
    const analyses::Inconsistency& each = *entry(row).inconsistency;
    switch (column >= StartColumn && !isTimed() ? int(RecordsColumn) : column) {
    case VerdictColumn:
        return analyses::findingVerdictLabel(m_history->judgementOn(each.subject).verdict);
    case EditColumn:
        return std::array{QString(), Tr::tr("added"), Tr::tr("removed")}.at(std::size_t(entry(row).change));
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
    return entry(row).change == Change::Removed ? Mark::None : m_listing->markOf(*entry(row).inconsistency, *m_history);
}

Remark InconsistencyRows::remark(qsizetype row) const {
    return {.note = m_history->judgementOn(entry(row).inconsistency->subject).note};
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
