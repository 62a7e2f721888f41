
#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "app/cli/release_options.h"
#include "core/analyses/rf2/concept_rows.h"
#include "core/analyses/rf2/release_cycle.h"
#include "core/engines/rf2/runs/configured_run.h"
#include "core/engines/rf2/statistics.h"

namespace lw::cli {
namespace {

using Waivers = decltype(rf2::Review::waivers);

Parameters reconcileOptions() {
    return rf2::pathParameters() + Parameters{analyses::releaseModeParameter()} + rf2::readingParameters() +
           rf2::matchParameters() + rf2::releaseParameters() + findingOptions() +
           Parameters{
               outputOption(Tr::tr("The folder to write the release to. Without it, the changes are only reported, and "
                                   "no ids are needed.")),
               outputOption(Tr::tr("Where to write the change report (csv, tsv or xlsx)."), "report-out"),
               outputOption(Tr::tr("Where to list the extension's rows that a newer base edition affects."),
                            "upgrade-out"),
               projectOption(Tr::tr("Apply this project's inputs, settings and decisions, and keep issued ids in it.")),
               ledgerOption(),
               switchOption("allow-mass-inactivation", Tr::tr("Write the release even if it inactivates more than 100 "
                                                              "rows and more than 10% of the active rows.")),
               {.key = "waive",
                .help = Tr::tr("CHECK=NOTE: write the release despite the errors of this check. The note says why."),
                .byDefault = QStringList()},

               textOption("config", Tr::tr("A RunConfiguration.xml to run. All three stages run, unless you choose "
                                           "some with -R, -G or -C.")),
               switchOption("R", Tr::tr("Run the stage that reconciles and writes the working file.")),
               switchOption("G", Tr::tr("Run the stage that gives new ids to the rows of the working file.")),
               switchOption("C", Tr::tr("Run the stage that writes the Snapshot and Delta from the working file."))};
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
        throw Error(Tr::tr(
            "A project and a run configuration each have their own inputs, date and source of ids, so they cannot be "
            "used together. To write the project's release, leave out --config and the stages, and give --out DIR."));
    }
    for (const QString& key :
         QStringList{keys::previous, keys::current, keys::mode, "out", "report-out", "findings-out", "fail-on-findings",
                     "hierarchy-out", "upgrade-out", "where", keys::package, keys::status, keys::ownModules,
                     keys::edition, keys::product}) {
        if (settings.contains(key)) {
            throw Error(Tr::tr("--%1 cannot be used with a run configuration, which names its own files. Leave it out.")
                            .arg(key));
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
    // The last stage's result leads. All are noted too, so that they are not lost if a later stage fails.
    QString headline;
    const auto say = [&](const QStringList& lines, rf2::Importance importance) {
        if (importance == rf2::Importance::Result) {
            headline = lines.last();
        }
        importance == rf2::Importance::Routine ? invocation.detail(lines) : invocation.note(lines);
    };
    rf2::runStages(run, *ledger, say, invocation.progress);
    if (!headline.isEmpty()) {
        invocation.result(headline);
    }
    return Status::Success;
}

/// Writes the release, or else the findings that block it.
Status writeReviewed(const Invocation& invocation, const analyses::ReleaseRun& run, rf2::ReleaseOrder order) {
    const rf2::Diff& diff = *run.diff;
    const Progress& progress = invocation.progress;
    rf2::Review review = run.review;
    rf2::WrittenRelease written;
    try {
        order.settings = rf2::releaseSettingsIn(writingSettingsOf(invocation), diff);
        const auto source = rf2::makeIdSource(order.settings.ids, order.settings.space,
                                              {order.settings.user, rf2::passwordFromEnvironment()}, progress);
        written = rf2::writeRelease(diff, review, order, *source, *ledgerOf(invocation, order.folder), progress);
    } catch (const rf2::OpenErrors& blocked) {
        review.packageFindings = blocked.packageFindings;
        invocation.note(rf2::findingLines(diff, review));
        rf2::writeReports(diff, review, {.findings = order.reports.findings, .upgrade = order.reports.upgrade},
                          order.inputs, progress);
        throw;
    }
    if (recordsInProject(invocation)) {
        changeProject(invocation, analyses::recordSignOff(written, order.folder));
    }
    review.packageFindings = written.packageFindings;
    const QStringList findings = rf2::findingLines(diff, review);
    invocation.note(findings);
    sayNotes(invocation, written.notes);
    invocation.detailWritten(written.files);
    invocation.result(run.answer(), {Tr::tr("Wrote the release to %1. %2").arg(order.folder, describe(written.ids))});
    return statusAfter(invocation, findings);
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
    const bool onlyUpgrades = !paths.previous.base.isEmpty() && !invocation.settings.contains("out");
    if (paths.previous.paths.isEmpty() || (paths.current.paths.isEmpty() && !onlyUpgrades)) {
        throw Error(Tr::tr("Name the previous release with --previous and the classifier's output with --current, or "
                           "give --config. See linkwright-cli reconcile --help."));
    }
    rf2::ReleaseOrder order{
        .folder = invocation.settings.value("out").toString(),
        .reports = {invocation.optionalOutput("report-out"), invocation.optionalOutput("findings-out"),
                    invocation.optionalOutput("hierarchy-out"), invocation.optionalOutput("upgrade-out")},
        .inputs = paths.all()};
    const bool listsConcepts = !order.reports.changes.isEmpty() || !order.reports.hierarchy.isEmpty();
    if (!invocation.where().isEmpty() && (!listsConcepts || !order.folder.isEmpty())) {
        throw Error(Tr::tr("--where filters the reports of a review. Give --report-out FILE or --hierarchy-out FILE, "
                           "and leave out --out, since a release is always written whole."));
    }
    if (request.compares) {
        if (!order.folder.isEmpty()) {
            throw Error(Tr::tr("The mode is set to compare two published releases, so there is no release to write. If "
                               "the later one is a classifier's output, give --mode reconcile."));
        }
        return runComparison(invocation, request, order.reports);
    }
    if (order.folder == u"-" || (order.folder.isEmpty() && invocation.settings.contains(keys::ids))) {
        throw Error(Tr::tr("A release consists of several files. Name a folder for them with --out DIR."));
    }

    const bool reports = listsConcepts || !order.reports.findings.isEmpty() || !order.reports.upgrade.isEmpty();
    request.terms = reports ? rf2::Terms::Read : rf2::Terms::Skip;
    const analyses::SharedReleaseRun run = analyses::releaseAnalysis().run(request, nullptr, progress);
    const rf2::Diff& diff = *run->diff;
    sayNotes(invocation, {.all = run->notes, .notable = run->notableNotes});
    invocation.detail(rf2::stepLines(diff) + rf2::summaryLines(diff));
    if (!order.folder.isEmpty()) {
        return writeReviewed(invocation, *run, order);
    }
    const QStringList findings = rf2::findingLines(diff, run->review);
    invocation.note(findings);
    order.reports.includes = conceptsWhere(invocation.where(), *run, progress);
    rf2::writeReports(diff, run->review, order.reports, order.inputs, progress);
    invocation.detailWritten(
        {order.reports.changes, order.reports.findings, order.reports.hierarchy, order.reports.upgrade});
    invocation.result(run->answer());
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
