#include "core/analyses/rf2/concept_rows.h"
#include "core/analyses/rf2/hierarchy_blocks.h"
#include "core/analyses/rf2/release_run.h"
#include "core/engines/rf2/validation.h"

namespace lw::analyses {

namespace {

Block changeChart(const rf2::Diff& diff) {
    Block chart{.kind = Block::Kind::Bars,
                .title = Tr::tr("Changed rows by kind"),
                .text = Tr::tr("Not shown are %1 and %2.")
                            .arg(Tr::plural("%Ln unchanged {row|rows}", diff.totals.of(rf2::Change::Unchanged)),
                                 Tr::plural("%Ln {row|rows} whose group is only renumbered",
                                            diff.totals.of(rf2::Change::Renumbered))),
                .series = {{Tr::tr("Rows"), {}, Tone::Accent}}};
    for (std::size_t at = 0; at < rf2::changeCount; ++at) {
        if (const auto change = rf2::Change(at); isRealChange(change) && diff.totals.of(change) > 0) {
            chart.bars.append({wordingOf(change).label, {diff.totals.of(change)}});
        }
    }
    return chart;
}

Block validationTable(const Brief& brief, const ReleaseRun& run) {
    Block table{.title = Tr::tr("Findings of the validation"),
                .text = Tr::tr("Errors first. An error blocks writing until it is corrected or waived."),
                .columns = {{Tr::tr("Severity"), 3}, {Tr::tr("Check"), 5}, {Tr::tr("Finding"), 14}}};
    for (const rf2::Finding& finding : *run.findings | std::views::take(brief.mostRows)) {
        const QString waiver = finding.isError ? run.review.waiverOf(*run.diff, finding) : QString();
        const Cell error =
            waiver.isEmpty() ? Cell{Tr::tr("Error"), {}, Tone::Bad} : Cell{Tr::tr("Waived"), {}, Tone::Good};
        table.rows.append({finding.isError ? error : Cell{Tr::tr("Warning"), {}, Tone::Warning},
                           {nameOf(finding.check).label},
                           {brief.quotable(describe(*run.diff, finding)), brief.quotable(waiver)}});
    }
    return table;
}

Row rowOfConcept(const Brief& brief, const ReleaseRun& run, const rf2::ConceptDiff& part) {
    std::map<rf2::Change, qint64> counts;
    for (const rf2::Link& link : run.diff->linksOf(part)) {
        if (isRealChange(link.change)) {
            ++counts[link.change];
        }
    }
    QStringList changes;
    for (const auto& [change, count] : counts) {
        changes << Tr::tr("%1: %2").arg(wordingOf(change).label, QString::number(count));
    }
    const Verdict verdict = run.review.of(part.source).verdict;
    return {
        {brief.hidesTerms() ? toText(part.source) : run.diff->nameOf(part.source)},
        {changes.join(", "), conceptChangesText(*run.diff, part.source)},
        {verdictLabel(verdict), run.suspect.contains(part.source) ? Tr::tr("Suspect") : QString(), toneOf(verdict)}};
}

Block conceptTable(const Brief& brief, const ReleaseRun& run) {
    Block table{.title = Tr::tr("Changed concepts"),
                .text = Tr::tr("Concepts that are still to review come first."),
                .columns = {{Tr::tr("Concept"), 11}, {Tr::tr("Changed rows"), 7}, {Tr::tr("Verdict"), 4}}};
    for (const bool open : {true, false}) {
        for (const rf2::ConceptDiff& part : run.diff->concepts) {
            if (table.rows.size() < brief.mostRows && part.reallyChanges() &&
                open == isToReview(run.standingOf(part.source))) {
                table.rows << rowOfConcept(brief, run, part);
            }
        }
    }
    return table;
}

} // namespace

Chapter ReleaseRun::chapter(const Brief& brief) const {
    const qint64 concepts = diff->totals.changedConcepts;
    const QString earlier = toText(diff->earlierDate());
    const QString task = diff->isComparison
                             ? Tr::tr("The release of %1 is compared with that of %2.").arg(earlier, toText(laterDate))
                             : Tr::tr("A classifier's output is reconciled with the release of %1.").arg(earlier);
    Chapter chapter{.result = task + u' ' +
                              Tr::tr("%1, and %2.")
                                  .arg(Tr::plural("%Ln {concept changes|concepts change}", concepts),
                                       Tr::plural("%Ln {error is|errors are} open", openErrors)),
                    .blocks = {{.text = task}}};
    chapter.addFigures(
        Row{figure(concepts, Tr::tr("Changed concepts"))}
        << figuresOf(standings) << figure(openErrors, Tr::tr("Open errors"), Tone::Bad)
        << figure(std::ranges::count(*findings, false, &rf2::Finding::isError), Tr::tr("Warnings"), Tone::Warning));
    for (const rf2::Sctid source : suspect) {
        chapter.suspects << changeSubject(*diff, source);
    }
    chapter.addChart(changeChart(*diff));
    addHierarchyBlocks(chapter, brief, *diff);
    chapter.addList(validationTable(brief, *this), std::ssize(*findings));
    chapter.addList(conceptTable(brief, *this), concepts);
    return chapter;
}

} // namespace lw::analyses
