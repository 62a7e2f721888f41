#include "core/analyses/rf2/release_run.h"

#include "core/analyses/rf2/concept_rows.h"
#include "core/analyses/rf2/validation_rows.h"
#include "core/engines/rf2/formats/reports.h"
#include "core/engines/rf2/formats/upgrade_report.h"

namespace lw::analyses {
namespace {

/// Without a date of its own, a release is compared with the one before it in its Full file.
rf2::Date dateBefore(const rf2::ReleasePaths& later, const Progress& progress) {
    rf2::Notes notes;
    const rf2::Release release = rf2::readRelease(later, notes, progress);
    const auto own = std::ranges::find(release.dates, release.date);
    return release.hasFull && own != release.dates.begin() ? *std::prev(own) : rf2::Date::None;
}

void compareSides(ReleaseRun& run, rf2::Notes& notes, const Progress& progress) {
    rf2::InputPaths& paths = run.paths;
    paths.current.base = paths.previous.base;
    if (paths.current.paths.isEmpty()) {
        paths.current.paths = paths.previous.paths;
        if (paths.previous.asOf == rf2::Date::None) {
            paths.previous.asOf = dateBefore(paths.current, progress);
        }
    }
    run.diff = std::make_shared<const rf2::Diff>(rf2::compareReleases(paths.previous, paths.current, notes, progress));
    const auto& later = static_cast<const rf2::Release&>(run.diff->current());
    run.laterDate = run.diff->laterDate();
    if (later.hasFull) {
        run.currentDates = later.dates;
    }
}

void countModules(ReleaseRun& run) {
    run.changesByModule.clear();
    for (const rf2::Link& link : run.diff->links) {
        if (isRealChange(link.change)) {
            ++run.changesByModule[run.diff->outcomeOf(link).module];
        }
    }
}

void takeStock(ReleaseRun& run, const Progress& progress) {
    const rf2::Diff& diff = *run.diff;
    run.standings = {};
    run.suspect.clear();
    run.review.waivers.insert(run.request.waivers);
    run.review.packageFindings = run.request.packageFindings;
    for (const auto& [source, said] : run.review.concepts) {
        progress.checkpoint();
        const rf2::ConceptDiff* part = diff.find(source);
        if (!part || !part->reallyChanges()) {
            continue;
        }
        if (run.review.needsAnotherLook(diff, source)) {
            run.suspect.insert(source);
        }
        run.standings.add(run.standingOf(source));
    }
    run.standings.open = diff.totals.changedConcepts - run.standings.reviewed() - run.standings.suspect;
    // The same findings keep their address, which tells a list that none of its rows has moved.
    if (std::vector<rf2::Finding> findings = allFindings(diff, run.review);
        !run.findings || *run.findings != findings) {
        run.findings = std::make_shared<const std::vector<rf2::Finding>>(std::move(findings));
    }
    const auto isOpen = [&](const rf2::Finding& each) {
        return each.isError && run.review.waiverOf(diff, each).isEmpty();
    };
    // Only writing again can tell whether the package still has its errors.
    run.openErrors =
        std::ranges::count_if(*run.findings, isOpen) - std::ranges::count_if(run.review.packageFindings, isOpen);
}

} // namespace

RunSummary ReleaseRun::summary() const {
    QVariantMap figures{{"concepts", diff->totals.changedConcepts}};
    for (std::size_t change = 0; change < rf2::changeCount; ++change) {
        figures.insert(wordingOf(rf2::Change(change)).key, diff->totals.byChange[change]);
    }
    return {.analysis = releaseName,

            .settings = {{keys::from, scopeOf(*diff)},
                         {keys::fixedGroups, request.matching.fixedGroups},
                         {keys::extensionModule, toText(request.matching.extensionModule)}},
            .counts = figures};
}

SharedReleaseRun runRelease(const ReleaseRequest& request, const ReleaseRun* earlier, const Progress& progress) {
    const SharedHistory& history = request.history;
    ReleaseRun run;
    run.request = request;
    run.paths = request.paths;
    rf2::Notes notes;
    if (request.compares) {
        compareSides(run, notes, progress);
        run.review = reviewIn(*history, scopeOf(*run.diff));
    } else {
        if (earlier && !earlier->request.compares && earlier->paths == run.paths &&
            earlier->request.terms == request.terms) {
            run.inputs = earlier->inputs;
            notes = {.all = earlier->notes, .notable = earlier->notableNotes};
        } else {
            run.inputs = rf2::readInputs(run.paths, request.terms, notes, progress);
        }
        run.review = reviewIn(*history, scopeOf(*run.inputs.previous));
        run.diff =
            std::make_shared<const rf2::Diff>(rf2::reconcile(run.inputs, request.matching, run.review.pins, progress));
    }
    run.notes = notes.all;
    run.notableNotes = notes.notable;
    if (request.terms == rf2::Terms::Read) {
        countModules(run);
    }
    takeStock(run, progress);
    return std::make_shared<const ReleaseRun>(std::move(run));
}

SharedReleaseRun followHistory(const ReleaseRun& run, const SharedHistory& history, const Progress& progress) {
    ReleaseRun next = run;
    next.request.history = history;
    next.review = reviewIn(*history, scopeOf(*run.diff));
    if (!run.request.compares && next.review.pins != run.review.pins) {
        next.diff = std::make_shared<const rf2::Diff>(
            rf2::reconcileAgain(run.inputs, *run.diff, run.review.pins, next.review.pins, progress));
        countModules(next);
    }
    takeStock(next, progress);
    return std::make_shared<const ReleaseRun>(std::move(next));
}

QList<Export> releaseExports(const ReleaseRun* run) {
    const auto changes = [run](const Where& where, const Progress& progress) {
        return rf2::changeReport(*run->diff, run->review, {}, conceptsWhere(where, *run, progress));
    };
    const auto rejected = [run](const Where& where, const Progress& progress) {
        const auto passes = conceptsWhere(where, *run, progress);
        return rf2::changeReport(*run->diff, run->review, {}, [&](const rf2::ConceptDiff& part) {
            return run->review.of(part.source).verdict == Verdict::Rejected && (!passes || passes(part));
        });
    };
    const auto findings = [run](const Where& where, const Progress& progress) {
        const ValidationRows rows(std::make_shared<const ReleaseRun>(*run), std::nullopt);
        return lists::withOnly(rf2::findingReport(*run->diff, run->review), where.select(rows, progress));
    };
    const auto hierarchy = [run](const Where& where, const Progress& progress) {
        return rf2::hierarchyReport(*run->diff, conceptsWhere(where, *run, progress));
    };
    const auto steps = [run](const Progress&) { return rf2::stepReport(*run->diff); };
    const auto upgrade = [run](const Progress&) { return rf2::upgradeReport(*run->diff); };
    QList<Export> all{
        listExport("changes", Tr::tr("Change Report"), changes).onlyIf(run != nullptr),
        listExport("hierarchy", Tr::tr("Ancestors Lost and Gained"), hierarchy).onlyIf(run != nullptr),
        listExport("rejected", Tr::tr("Rejected Changes, for the Authors"), rejected)
            .onlyIf(run && run->standings.rejected + run->standings.suspect > 0),
        listExport("findings", Tr::tr("Findings"), findings).onlyIf(run != nullptr),
        tableExport("upgrade", Tr::tr("Upgrade of the Base"), upgrade).onlyIf(run && run->diff->extension().exists),
        tableExport("steps", Tr::tr("Matching Steps"), steps).onlyIf(run && !run->request.compares)};
    // Excel comes first, since a spreadsheet would round the ids of a CSV file.
    std::ranges::for_each(all, [](Export& each) { each.types.swapItemsAt(0, 1); });
    return all;
}

QList<Export> ReleaseRun::exports() const {
    return releaseExports(this);
}

} // namespace lw::analyses
