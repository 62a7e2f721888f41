
#include "app/cli/commands.h"
#include "app/cli/release_options.h"
#include "core/analyses/rf2/concept_rows.h"
#include "core/engines/rf2/runs/configured_run.h"
#include "core/engines/rf2/statistics.h"

namespace lw::cli {
namespace {

using Waivers = decltype(rf2::Review::waivers);

Parameters reconcileOptions() {
    return rf2::pathParameters() + Parameters{analyses::releaseModeParameter()} + rf2::readingParameters() +
           rf2::matchParameters() + rf2::releaseParameters() + findingOptions() +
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

               textOption("config",
                          Tr::tr("A RunConfiguration.xml, whose stages are run; all three unless some are named.")),
               switchOption("R", Tr::tr("The stage that reconciles, and writes the working file.")),
               switchOption("G", Tr::tr("The stage that gives the working file its new ids.")),
               switchOption("C", Tr::tr("The stage that writes Snapshot and Delta from the working file."))};
}

Waivers waiversIn(const QVariantMap& settings) {
    Waivers waivers;
    const QStringList checks = mapped(rf2::checkNames(), &rf2::CheckName::key);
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
    for (const QString& key :
         QStringList{keys::previous, keys::current, keys::mode, "out", "report-out", "findings-out", "fail-on-findings",
                     "where", keys::package, keys::status, keys::ownModules, keys::edition, keys::product}) {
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

Status runOnFiles(const Invocation& invocation, const Waivers& waivers) {
    const Progress& progress = invocation.progress;
    analyses::Overrides overrides = invocation.overridesFor(analyses::releaseAnalysis());
    // The project's mode is that of its own later side.
    if (invocation.settings.contains(keys::current) && !invocation.settings.contains(keys::mode)) {
        overrides.settings.insert(keys::mode, QVariant());
    }
    analyses::ReleaseRequest request = releaseRequestOf(invocation, overrides);
    request.waivers = waivers;
    const rf2::InputPaths& paths = request.paths;
    if (paths.previous.paths.isEmpty() || paths.current.paths.isEmpty()) {
        throw Error(Tr::tr("Name the previous release with --previous and the classifier's output with --current, or "
                           "give --config. See linkwright-cli reconcile --help."));
    }
    rf2::ReleaseOrder order{
        .folder = invocation.settings.value("out").toString(),
        .reports = {invocation.optionalOutput("report-out"), invocation.optionalOutput("findings-out")},
        .inputs = paths.all()};
    if (!invocation.where().isEmpty() && (order.reports.changes.isEmpty() || !order.folder.isEmpty())) {
        throw Error(Tr::tr("--where filters the change report of a review. Give --report-out FILE, and leave out "
                           "--out, since a release is always written whole."));
    }
    if (request.compares) {
        if (!order.folder.isEmpty()) {
            throw Error(Tr::tr("The mode is to compare two published releases, so there is no release to write. If the "
                               "later one is a classifier's output, give --mode reconcile."));
        }
        return runComparison(invocation, request, order.reports);
    }
    if (order.folder == u"-" || (order.folder.isEmpty() && invocation.settings.contains(keys::ids))) {
        throw Error(Tr::tr("A release is several files. Name their folder with --out DIR."));
    }
    std::unique_ptr<rf2::IdSource> source;
    std::unique_ptr<rf2::Ledger> ledger;
    if (!order.folder.isEmpty()) {
        order.settings = rf2::releaseSettingsIn(writingSettingsOf(invocation));
        source = rf2::makeIdSource(order.settings.ids, order.settings.space,
                                   {order.settings.user, rf2::passwordFromEnvironment()}, progress);
        ledger = ledgerOf(invocation, order.folder);
    }

    const bool reports = !order.reports.changes.isEmpty() || !order.reports.findings.isEmpty();
    request.terms = reports ? rf2::Terms::Read : rf2::Terms::Skip;
    const analyses::SharedReleaseRun run = analyses::releaseAnalysis().run(request, nullptr, progress);
    const rf2::Diff& diff = *run->diff;
    const rf2::Review& review = run->review;
    const QStringList findings = rf2::findingLines(diff, review);
    invocation.note(run->notes + rf2::stepLines(diff) + rf2::summaryLines(diff) + findings);

    if (source) {
        const rf2::WrittenRelease written = rf2::writeRelease(diff, review, order, *source, *ledger, progress);
        invocation.note(written.notes + QStringList{describe(written.ids)});
        for (const QString& path : written.files) {
            invocation.note({Tr::tr("Written: %1").arg(path)});
        }
    } else {
        order.reports.includes = conceptsWhere(invocation.where(), *run, progress);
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
