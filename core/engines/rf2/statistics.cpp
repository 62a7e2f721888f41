#include "core/engines/rf2/statistics.h"

#include "core/base/tr.h"

#include <algorithm>
#include <array>

namespace lw::rf2 {
namespace {

/// Aligns the first column to the left and the others to the right. Each column is as wide as its longest cell.
QStringList tableLines(const QList<QStringList>& rows) {
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.back().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& cells : rows) {
            width = std::max(width, cells.value(column).size());
        }
        for (qsizetype row = 0; row < rows.size(); ++row) {
            if (column < rows[row].size()) {
                lines[row] +=
                    column == 0 ? rows[row][0].leftJustified(width) : rows[row][column].rightJustified(width + 2);
            }
        }
    }
    return lines;
}

qint64 inactiveRowsOnOffer(const Diff& diff) {
    const Release& previous = diff.previous();
    return std::ranges::count_if(previous.snapshot,
                                 [&](RowIndex row) { return !previous[row].active && previous[row].isInferred(); });
}

} // namespace

std::vector<StepStatistics> stepStatistics(const Diff& diff) {
    const Totals& totals = diff.totals;
    StepStatistics whole{.previousOffered = totals.previousActive(),
                         .previousUnmatched = totals.of(Change::Inactivated),
                         .currentUnmatched = totals.of(Step::Unmatched),
                         .currentUnmatchedIsA = totals.isAByStep[std::size_t(Step::Unmatched)]};
    for (std::size_t step = 0; step <= std::size_t(Step::InactiveTriple); ++step) {
        whole.matched += totals.byStep[step];
        whole.matchedIsA += totals.isAByStep[step];
        whole.time += diff.times[step];
    }
    whole.currentOffered = whole.matched + whole.currentUnmatched;

    const qint64 reactivatedByPins = std::ranges::count_if(
        diff.links, [](const Link& link) { return link.step == Step::Pinned && link.change == Change::Reactivated; });
    StepStatistics left{.previousUnmatched = whole.previousOffered,
                        .currentUnmatched = whole.currentOffered,
                        .currentUnmatchedIsA = whole.matchedIsA + whole.currentUnmatchedIsA};
    std::vector<StepStatistics> steps;
    for (std::size_t at = 0; at <= std::size_t(Step::InactiveTriple); ++at) {
        const auto step = Step(at);
        if (step == Step::InactiveDateAndGroup) {
            left.previousUnmatched = inactiveRowsOnOffer(diff) - reactivatedByPins;
        }
        left = {.step = step,
                .previousOffered = left.previousUnmatched,
                .currentOffered = left.currentUnmatched,
                .matched = totals.byStep[at],
                .matchedIsA = totals.isAByStep[at],
                .previousUnmatched =
                    left.previousUnmatched - totals.byStep[at] + (step == Step::Pinned ? reactivatedByPins : 0),
                .currentUnmatched = left.currentUnmatched - totals.byStep[at],
                .currentUnmatchedIsA = left.currentUnmatchedIsA - totals.isAByStep[at],
                .time = diff.times[at]};
        if (step != Step::Pinned || left.matched > 0) {
            steps.push_back(left);
        }
    }
    steps.push_back(whole);
    return steps;
}

QStringList stepLines(const Diff& diff) {
    QList<QStringList> rows{{QString(), Tr::tr("Previous"), Tr::tr("Current"), QString(), Tr::tr("Matched", "rows"),
                             Tr::tr("Previous"), Tr::tr("Current"), Tr::tr("Is-a")},
                            {Tr::tr("Step"), Tr::tr("offered"), Tr::tr("offered"), Tr::tr("Matched", "rows"),
                             Tr::tr("is-a"), Tr::tr("unmatched"), Tr::tr("unmatched"), Tr::tr("unmatched"),
                             Tr::tr("ms")}};
    for (const StepStatistics& each : stepStatistics(diff)) {
        QStringList cells{each.step == Step::Unmatched ? Tr::tr("All steps") : wordingOf(each.step).label};
        for (const qint64 count :
             {each.previousOffered, each.currentOffered, each.matched, each.matchedIsA, each.previousUnmatched,
              each.currentUnmatched, each.currentUnmatchedIsA, qint64(each.time / std::chrono::milliseconds(1))}) {
            cells << QString::number(count);
        }
        rows << cells;
    }
    return tableLines(rows) << Tr::plural("%Ln {row has|rows have} a different group number than the classifier gave.",
                                          diff.totals.renumbered);
}

QStringList summaryLines(const Diff& diff) {
    const Totals& totals = diff.totals;
    const std::array<QString, changeCount> phrases{Tr::tr("%L1 unchanged"),
                                                   Tr::tr("%L1 renumbered"),
                                                   Tr::tr("%L1 new"),
                                                   Tr::tr("%L1 inactivated"),
                                                   Tr::tr("%L1 reactivated"),
                                                   Tr::tr("%L1 regrouped"),
                                                   Tr::tr("%L1 with a changed module"),
                                                   Tr::tr("%L1 additional"),
                                                   Tr::tr("%L1 with a replaced id"),
                                                   Tr::tr("%L1 with a missing id")};
    const auto count = [&](Change change, qint64 rows) { return phrases.at(std::size_t(change)).arg(rows); };
    QStringList counts;
    if (diff.isComparison) {
        counts << count(Change::Unchanged, totals.of(Change::Unchanged))
               << count(Change::Renumbered, totals.of(Change::Renumbered));
    } else {
        counts << count(Change::Unchanged, totals.of(Change::Unchanged) + totals.of(Change::Renumbered));
    }
    for (auto change = std::size_t(Change::New); change < changeCount; ++change) {
        if (Change(change) <= Change::Module || totals.byChange[change] > 0) {
            counts << count(Change(change), totals.byChange[change]);
        }
    }
    const QString sum = diff.isComparison ? Tr::plural("Found %Ln {change|changes} in %1.", totals.realChanges())
                                          : Tr::plural("The Delta has %Ln {row|rows} for %1.", totals.realChanges());
    return {
        Tr::tr("Rows: %1.").arg(joinedAsList(counts)),
        sum.arg(Tr::plural("%Ln {concept|concepts}", std::ranges::count_if(diff.concepts, &ConceptDiff::rowsChange)))};
}

} // namespace lw::rf2
