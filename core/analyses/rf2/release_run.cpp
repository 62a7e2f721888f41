#include "core/analyses/rf2/release_run.h"

#include "core/base/tr.h"
#include "core/engines/rf2/runs/settings.h"

#include <QDateTime>

namespace lw::analyses {
namespace {

/// Without a date of its own, a release is compared with the one before it in its Full file.
rf2::Date dateBefore(const rf2::ReleasePaths& later, const Progress& progress) {
    QStringList notes;
    const rf2::Release release = rf2::readRelease(later, notes, progress);
    const auto own = std::ranges::find(release.dates, release.date);
    return release.hasFull && own != release.dates.begin() ? *std::prev(own) : rf2::Date::None;
}

void compareSides(ReleaseRun& run, const Progress& progress) {
    rf2::InputPaths& paths = run.paths;
    if (paths.current.paths.isEmpty()) {
        paths.current.paths = paths.previous.paths;
        if (paths.previous.asOf == rf2::Date::None) {
            paths.previous.asOf = dateBefore(paths.current, progress);
        }
    }
    run.diff =
        std::make_shared<const rf2::Diff>(rf2::compareReleases(paths.previous, paths.current, run.notes, progress));
    const auto& later = static_cast<const rf2::Release&>(run.diff->current());
    run.laterDate = later.date;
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
    run.counts = {};
    run.needAnotherLook.clear();
    for (const auto& [source, said] : run.review.concepts) {
        progress.checkpoint();
        const rf2::ConceptDiff* part = diff.find(source);
        if (!part || !part->reallyChanges()) {
            continue;
        }
        if (run.review.needsAnotherLook(diff, source)) {
            run.needAnotherLook.insert(source);
        } else {
            run.counts.accepted += said.verdict == Verdict::Accepted ? 1 : 0;
            run.counts.rejected += said.verdict == Verdict::Rejected ? 1 : 0;
        }
    }
    // The same findings keep their address, which tells a list that none of its rows has moved.
    if (std::vector<rf2::Finding> findings = allFindings(diff, run.review);
        !run.findings || *run.findings != findings) {
        run.findings = std::make_shared<const std::vector<rf2::Finding>>(std::move(findings));
    }
    run.counts.openErrors = std::ranges::count_if(*run.findings, [&](const rf2::Finding& each) {
        return each.isError && run.review.waiverOf(diff, each).isEmpty();
    });
}

} // namespace

Parameter releaseModeParameter() {
    return {.key = "mode",
            .label = Tr::tr("Task"),
            .help =
                Tr::tr("Reconcile a classifier's output with the previous release, or compare two published releases."),
            .byDefault = "reconcile",
            .choices = {{"reconcile", Tr::tr("Reconcile")}, {"compare", Tr::tr("Compare releases")}}};
}

QVariantMap withInputs(QVariantMap settings, const QList<store::Input>& inputs) {
    for (const store::Input& input : inputs) {
        settings.insert(input.role, settings.value(input.role).toStringList() << input.path);
    }
    return settings;
}

ReleaseRequest ReleaseRequest::in(const QVariantMap& settingsWithInputs) {
    ReleaseRequest request{.paths = rf2::inputPathsIn(settingsWithInputs),
                           .matching = rf2::matchSettingsIn(settingsWithInputs)};
    request.compares =
        request.paths.current.paths.isEmpty() || releaseModeParameter().valueIn(settingsWithInputs) == "compare";
    return request;
}

store::RunSummary ReleaseRun::summary() const {
    QVariantMap figures{{"concepts", diff->totals.changedConcepts}};
    for (std::size_t change = 0; change < rf2::changeCount; ++change) {
        figures.insert(wordingOf(rf2::Change(change)).key, diff->totals.byChange[change]);
    }
    return {.analysis = releaseAnalysis,
            .time = QDateTime::currentMSecsSinceEpoch(),
            .settings = {{"from", scopeOf(*diff)},
                         {"fixed-groups", request.matching.fixedGroups},
                         {"extension-module", toText(request.matching.extensionModule)}},
            .counts = figures};
}

SharedReleaseRun runRelease(const ReleaseRequest& request, const store::SharedHistory& history,
                            const ReleaseRun* earlier, const Progress& progress) {
    ReleaseRun run{.request = request, .paths = request.paths, .history = history};
    if (request.compares) {
        compareSides(run, progress);
        run.review = reviewIn(*history, scopeOf(*run.diff));
    } else {
        if (earlier && !earlier->request.compares && earlier->paths == run.paths) {
            run.inputs = earlier->inputs;
            run.notes = earlier->notes;
        } else {
            run.inputs = rf2::readInputs(run.paths, rf2::Terms::Read, run.notes, progress);
        }
        run.review = reviewIn(*history, scopeOf(*run.inputs.previous));
        run.diff =
            std::make_shared<const rf2::Diff>(rf2::reconcile(run.inputs, request.matching, run.review.pins, progress));
    }
    countModules(run);
    takeStock(run, progress);
    return std::make_shared<const ReleaseRun>(std::move(run));
}

SharedReleaseRun followHistory(const ReleaseRun& run, const store::SharedHistory& history, const Progress& progress) {
    ReleaseRun next = run;
    next.history = history;
    next.review = reviewIn(*history, scopeOf(*run.diff));
    if (!run.request.compares && next.review.pins != run.review.pins) {
        next.diff = std::make_shared<const rf2::Diff>(
            rf2::reconcileAgain(run.inputs, *run.diff, run.review.pins, next.review.pins, progress));
        countModules(next);
    }
    takeStock(next, progress);
    return std::make_shared<const ReleaseRun>(std::move(next));
}

} // namespace lw::analyses
