#include "core/engines/rf2/matching/reconcile.h"

#include "app/cli/commands.h"
#include "app/cli/release_options.h"
#include "core/analyses/rf2/release_decisions.h"
#include "core/base/tr.h"
#include "core/engines/rf2/runs/configured_run.h"
#include "core/engines/rf2/runs/release_run.h"
#include "core/engines/rf2/statistics.h"

#include <QFileInfo>

namespace lw::cli {
namespace {

using Waivers = decltype(rf2::Review::waivers);

Parameter switchOption(const QString& key, const QString& help) {
    return {.key = key, .help = help, .byDefault = false};
}

Parameters reconcileOptions() {
    return rf2::pathParameters() + rf2::readingParameters() + rf2::matchParameters() + rf2::releaseParameters() +
           findingOptions() +
           Parameters{
               outputOption(Tr::tr("The folder for the release. Without it, the run is a review and needs no ids.")),
               outputOption(Tr::tr("Where to write the change report (csv, tsv or xlsx)."), "report-out"),
               projectOption(Tr::tr("Apply this project's inputs, settings and decisions, and keep issued ids in it.")),
               ledgerOption(),
               switchOption("allow-mass-inactivation",
                            Tr::tr("Confirm that more than 10% and 100 of the active rows are inactivated.")),
               {.key = "waive",
                .help = Tr::tr("CHECK=NOTE: write in spite of that check's errors, for this reason."),
                .byDefault = QStringList()},

               {.key = "config",
                .help = Tr::tr("A RunConfiguration.xml, whose stages are run; all three unless some are named."),
                .byDefault = QString()},
               switchOption("R", Tr::tr("The stage that reconciles, and writes the working file.")),
               switchOption("G", Tr::tr("The stage that gives the working file its new ids.")),
               switchOption("C", Tr::tr("The stage that writes Snapshot and Delta from the working file."))};
}

Waivers waiversIn(const QVariantMap& settings) {
    Waivers waivers;
    QStringList checks;
    std::ranges::transform(rf2::checkNames(), std::back_inserter(checks), &rf2::CheckName::key);
    for (const QString& waiver : settings.value("waive").toStringList()) {
        const QString check = waiver.section(u'=', 0, 0);
        const QString note = waiver.section(u'=', 1).trimmed();
        if (!checks.contains(check) || note.isEmpty()) {
            throw Error(Tr::tr("--waive takes CHECK=NOTE, with a note that says why. The checks are: %1.")
                            .arg(checks.join(", ")));
        }
        waivers.insert(check, note);
    }
    if (settings.value("allow-mass-inactivation").toBool()) {
        waivers.insert(rf2::nameOf(rf2::Check::MassInactivation).key, "--allow-mass-inactivation");
    }
    return waivers;
}

Status runConfiguration(const Invocation& invocation, const Waivers& waivers) {
    const QVariantMap& settings = invocation.settings;
    if (settings.contains("project")) {
        throw Error(Tr::tr("A project and a run configuration each have their own inputs, date and source of ids, so "
                           "they do not go together. To write the project's release, leave out --config and the "
                           "stages, and give --out DIR."));
    }
    for (const char* key : {"previous", "current", "out", "report-out", "findings-out", "fail-on-findings", "package",
                            "status", "own-modules", "edition", "product"}) {
        if (settings.contains(key)) {
            throw Error(Tr::tr("--%1 does not go with a run configuration, which names its own files.").arg(key));
        }
    }
    const bool all = !settings.contains("R") && !settings.contains("G") && !settings.contains("C");
    const QString path = settings.value("config", "RunConfiguration.xml").toString();
    const rf2::ConfiguredRun run{.configuration = rf2::readRunConfiguration(path, invocation.progress),
                                 .reconciles = all || settings.value("R").toBool(),
                                 .generatesIds = all || settings.value("G").toBool(),
                                 .consolidates = all || settings.value("C").toBool(),
                                 .settings = settings,
                                 .password = rf2::passwordFromEnvironment(),
                                 .review = {.waivers = waivers}};
    const auto ledger = ledgerOf(invocation, QFileInfo(run.configuration.working).path());
    rf2::runStages(run, *ledger, [&](const QStringList& lines) { invocation.note(lines); }, invocation.progress);
    return Status::Success;
}

rf2::ReportPaths reportPaths(const Invocation& invocation) {
    const auto path = [&](const QString& key) {
        return invocation.settings.contains(key) ? invocation.output(key) : QString();
    };
    return {.changes = path("report-out"), .findings = path("findings-out")};
}

Status runOnFiles(const Invocation& invocation, const Waivers& waivers) {
    const Progress& progress = invocation.progress;
    const auto [settings, history] = setupOf(invocation);
    const rf2::InputPaths paths = rf2::inputPathsIn(settings);
    const rf2::MatchSettings matching = rf2::matchSettingsIn(settings);
    if (paths.previous.paths.isEmpty() || paths.current.paths.isEmpty()) {
        throw Error(Tr::tr("Name the previous release with --previous and the classifier's output with --current, or "
                           "give --config. See linkwright-cli reconcile --help."));
    }
    rf2::ReleaseOrder order{
        .folder = settings.value("out").toString(), .reports = reportPaths(invocation), .inputs = paths.all()};
    if (order.folder == u"-" || (order.folder.isEmpty() && invocation.settings.contains("ids"))) {
        throw Error(Tr::tr("A release is several files. Name their folder with --out DIR."));
    }
    std::unique_ptr<rf2::IdSource> source;
    std::unique_ptr<rf2::Ledger> ledger;
    if (!order.folder.isEmpty()) {
        order.settings = rf2::releaseSettingsIn(settings);
        source = rf2::makeIdSource(order.settings.ids, order.settings.space,
                                   {order.settings.user, rf2::passwordFromEnvironment()}, progress);
        ledger = ledgerOf(invocation, order.folder);
    }

    QStringList notes;
    const bool reports = !order.reports.changes.isEmpty() || !order.reports.findings.isEmpty();
    const rf2::Inputs inputs = rf2::readInputs(paths, reports ? rf2::Terms::Read : rf2::Terms::Skip, notes, progress);
    invocation.note(notes);
    rf2::Review review = analyses::reviewIn(*history, analyses::scopeOf(*inputs.previous));
    review.waivers.insert(waivers);
    const rf2::Diff diff = rf2::reconcile(inputs, matching, review.pins, progress);
    const QStringList findings = rf2::findingLines(diff, review);
    invocation.note(rf2::stepLines(diff) + rf2::summaryLines(diff) + findings);

    if (source) {
        const rf2::WrittenRelease written = rf2::writeRelease(diff, review, order, *source, *ledger, progress);
        invocation.note(written.notes + QStringList{describe(written.ids)});
        for (const QString& path : written.files) {
            invocation.note({Tr::tr("Written: %1").arg(path)});
        }
    } else {
        rf2::writeReports(diff, review, order.reports, order.inputs, progress);
    }
    return statusAfter(invocation, findings);
}

Status reconcile(const Invocation& invocation) {
    const Waivers waivers = waiversIn(invocation.settings);
    const auto isGiven = [&](const QString& key) { return invocation.settings.contains(key); };
    const bool isConfigured = std::ranges::any_of(QStringList{"config", "R", "G", "C"}, isGiven);
    return isConfigured ? runConfiguration(invocation, waivers) : runOnFiles(invocation, waivers);
}

} // namespace

Command reconcileCommand() {
    return {
        .name = "reconcile",
        .summary = Tr::tr("Gives a classifier's SNOMED CT relationships their published ids, and writes the release."),
        .example = "--previous release.zip --current classified.txt --date 20260101 --ids counter:90000001 --out new",
        .files = Command::Files::None,
        .options = reconcileOptions(),
        .run = reconcile};
}

} // namespace lw::cli
