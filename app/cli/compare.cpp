#include "app/cli/commands.h"
#include "app/cli/release_options.h"
#include "core/analyses/rf2/release_run.h"
#include "core/base/tr.h"
#include "core/engines/rf2/runs/release_run.h"
#include "core/engines/rf2/statistics.h"

namespace lw::cli {
namespace {

Status compare(const Invocation& invocation) {
    const auto [settings, history] = setupOf(invocation);
    analyses::ReleaseRequest request{.paths = rf2::inputPathsIn(settings), .compares = true};
    const QStringList& files = invocation.files;
    request.paths.previous.paths = files.mid(0, 1) + request.paths.previous.paths;
    request.paths.current.paths = files.mid(1, 1) + request.paths.current.paths;
    const QString usage = Tr::tr("Name two releases, the earlier first, or one whose Full file has two dates.");
    if (files.size() > 2 || request.paths.previous.paths.isEmpty()) {
        throw Error(usage);
    }
    const rf2::ReportPaths reports{.changes = invocation.output(),
                                   .findings = settings.contains("findings-out") ? invocation.output("findings-out")
                                                                                 : QString()};

    const analyses::SharedReleaseRun run = analyses::runRelease(request, history, nullptr, invocation.progress);
    if (request.paths.current.paths.isEmpty() && run->paths.previous.asOf == rf2::Date::None) {
        throw Error(usage);
    }
    const rf2::Diff& diff = *run->diff;
    const QStringList findings = rf2::findingLines(diff, run->review);
    const QString dates = Tr::tr("Compared: %1 with %2.").arg(toText(diff.previous().date), toText(run->laterDate));
    invocation.note(run->notes + QStringList{dates} + rf2::summaryLines(diff) + findings);
    rf2::writeReports(diff, run->review, reports, request.paths.all(), invocation.progress);
    return statusAfter(invocation, findings);
}

} // namespace

Command compareCommand() {
    Parameters dates = rf2::readingParameters();
    dates.removeIf([](const Parameter& parameter) { return !parameter.key.endsWith(u"-as-of"); });
    const Parameters options{
        outputOption(Tr::tr("Where to write the changes (csv, tsv or xlsx). - is standard output.")),

        {.key = "previous", .help = Tr::tr("A further file of the earlier release."), .byDefault = QStringList()},
        {.key = "current", .help = Tr::tr("A further file of the later release."), .byDefault = QStringList()},
        projectOption(Tr::tr("Apply this project's inputs, dates and decisions."))};
    return {.name = "compare",
            .summary = Tr::tr("Lists what changed between two SNOMED CT releases, by id and by meaning."),
            .example = "january.zip july.zip --out changes.xlsx",
            .files = Command::Files::Optional,
            .options = options + dates + findingOptions(),
            .run = compare};
}

} // namespace lw::cli
