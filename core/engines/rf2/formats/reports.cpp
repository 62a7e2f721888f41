#include "core/engines/rf2/formats/reports.h"

#include "core/engines/rf2/matching/compare.h"
#include "core/engines/rf2/statistics.h"
#include "core/engines/rf2/validation.h"

namespace lw::rf2 {
namespace {

struct ReportedChange {
    const Link* link = nullptr;
    Meaning meaning = Meaning::Same;
    Sctid id = Sctid::None;
    bool needsAnotherLook = false;
};

/// Makes a row's cells once, however many of them are asked for.
io::TableView tableOf(QStringList columns, std::size_t rowCount, std::function<QVariantList(std::size_t)> cellsOf) {
    auto last = std::make_shared<std::pair<qsizetype, QVariantList>>(-1, QVariantList());
    return {.columns = std::move(columns),
            .rowCount = qsizetype(rowCount),
            .cell = [last, cellsOf = std::move(cellsOf)](qsizetype row, int column) {
                if (last->first != row) {
                    *last = {row, cellsOf(std::size_t(row))};
                }
                return last->second.at(column);
            }};
}

QVariantList changeCells(const Diff& diff, const Review& review, const ReportedChange& change) {
    const Link& link = *change.link;
    const Row row = diff.outcomeOf(link);
    const Row old = link.previous != noRow ? diff.previous()[link.previous] : Row();
    const Terminology& terms = diff.terminology();
    const ConceptReview said = review.of(row.source);
    return {wordingOf(link.change).key,
            toText(row.source),
            terms.termOf(row.source),
            toText(row.member.type),
            terms.termOf(row.member.type),
            diff.spell(row.member.destination),
            terms.termOf(row.member.destination),
            toText(change.id != Sctid::None ? change.id : row.id),
            toText(old.id),
            row.active ? 1 : 0,
            qint64(row.group),
            link.previous != noRow ? QVariant(qint64(old.group)) : QVariant(),
            toText(row.module),
            toText(old.module),
            wordingOf(link.step).key,
            QStringList{"same", "added", "gone"}.at(qsizetype(change.meaning)),
            change.needsAnotherLook ? QString("look-again")
                                    : QStringList{QString(), "approved", "rejected"}.at(qsizetype(said.verdict)),
            said.note};
}

} // namespace

io::TableView changeReport(const Diff& diff, const Review& review, const std::vector<Row>& delta,
                           const std::function<bool(const ConceptDiff&)>& includes) {
    const auto changes = std::make_shared<std::vector<ReportedChange>>();
    std::size_t deltaRow = 0;
    for (const ConceptDiff& part : diff.concepts) {
        if (!part.reallyChanges() && !(diff.isComparison && part.has(Change::Renumbered))) {
            continue;
        }
        const bool included = !includes || includes(part);
        const bool isStale = review.needsAnotherLook(diff, part.source);
        const std::vector<Meaning> meanings = meaningsOf(diff, part);
        for (std::size_t at = 0; at < part.linkCount; ++at) {
            const Link& link = diff.linksOf(part)[at];
            const bool real = isRealChange(link.change);
            const Sctid id = real && !delta.empty() ? delta[deltaRow++].id : Sctid::None;
            if (included && (real || (diff.isComparison && link.change == Change::Renumbered))) {
                changes->push_back({.link = &link, .meaning = meanings[at], .id = id, .needsAnotherLook = isStale});
            }
        }
    }
    return tableOf({"change", "source_id", "source_term", "type_id", "type_term", "destination_id", "destination_term",
                    "id", "previous_id", "active", "group", "previous_group", "module_id", "previous_module_id",
                    "matched_by", "triple", "verdict", "note"},
                   changes->size(),
                   [&diff, &review, changes](std::size_t row) { return changeCells(diff, review, (*changes)[row]); });
}

io::TableView findingReport(const Diff& diff, const Review& review) {
    const auto findings = std::make_shared<std::vector<Finding>>(allFindings(diff, review));
    return tableOf({"severity", "check", "source_id", "source_term", "finding", "file", "line", "waiver"},
                   findings->size(), [&diff, &review, findings](std::size_t row) -> QVariantList {
                       const Finding& finding = (*findings)[row];
                       const Location location = locationOf(diff, finding);
                       return {QString(finding.isError ? "error" : "warning"),
                               nameOf(finding.check).key,
                               toText(finding.source),
                               diff.terminology().termOf(finding.source),
                               describe(diff, finding),
                               location.file,
                               location.line > 0 ? QVariant(location.line) : QVariant(),
                               review.waiverOf(diff, finding)};
                   });
}

io::TableView stepReport(const Diff& diff) {
    const std::vector<StepStatistics> steps = stepStatistics(diff);
    return tableOf({"step", "previous_offered", "current_offered", "matched", "matched_is_a", "previous_unmatched",
                    "current_unmatched", "current_unmatched_is_a", "milliseconds"},
                   steps.size(), [steps](std::size_t row) -> QVariantList {
                       const StepStatistics& each = steps[row];
                       return {each.step == Step::Unmatched ? QString("all") : wordingOf(each.step).key,
                               each.previousOffered,
                               each.currentOffered,
                               each.matched,
                               each.matchedIsA,
                               each.previousUnmatched,
                               each.currentUnmatched,
                               each.currentUnmatchedIsA,
                               qint64(each.time / std::chrono::milliseconds(1))};
                   });
}

} // namespace lw::rf2
