#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/rf2/runs/release_run.h"
#include "core/rf2/statistics.h"

namespace lw::cli {
namespace {

Status compare(const Invocation& invocation) {
    const QVariantMap& settings = invocation.settings;
    rf2::InputPaths paths = rf2::inputPathsIn(settings);
    const QStringList& files = invocation.files;
    const bool oneAtTwoDates = files.size() == 1 && paths.previous.asOf != rf2::Date::None;
    if (files.size() == 2 || oneAtTwoDates) {
        paths.previous.paths.prepend(files.front());
        paths.current.paths.prepend(files.back());
    } else if (!files.isEmpty() || paths.previous.paths.isEmpty() || paths.current.paths.isEmpty()) {
        throw Error(Tr::tr("Name two releases, the earlier first, or one with a Full file and --previous-as-of DATE."));
    }
    const rf2::ReportPaths reports{.changes = invocation.output(),
                                   .findings = settings.contains("findings-out") ? invocation.output("findings-out")
                                                                                 : QString()};

    QStringList notes;
    const rf2::Diff diff = rf2::compareReleases(paths.previous, paths.current, notes, invocation.progress);
    const QStringList findings = rf2::findingLines(diff, {});
    invocation.note(notes + rf2::summaryLines(diff) + findings);
    rf2::writeReports(diff, {}, reports, paths.all(), invocation.progress);
    return !findings.isEmpty() && settings.value("fail-on-findings").toBool() ? Status::Findings : Status::Success;
}

} // namespace

Command compareCommand() {
    Parameters dates = rf2::readingParameters();
    dates.removeIf([](const Parameter& parameter) { return !parameter.key.endsWith(u"-as-of"); });
    const Parameters options{
        outputOption(Tr::tr("Where to write the changes (csv, tsv or xlsx). - is standard output.")),
        outputOption(Tr::tr("Where to write every finding of the validation."), "findings-out"),
        {.key = "previous", .help = Tr::tr("A further file of the earlier release."), .byDefault = QStringList()},
        {.key = "current", .help = Tr::tr("A further file of the later release."), .byDefault = QStringList()},
        {.key = "fail-on-findings",
         .help = Tr::tr("End with status 2 if the validation finds anything."),
         .byDefault = false}};
    return {.name = "compare",
            .summary = Tr::tr("Lists what changed between two SNOMED CT releases, by id and by meaning."),
            .example = "january.zip july.zip --out changes.xlsx",
            .files = Command::Files::Optional,
            .options = options + dates,
            .run = compare};
}

} // namespace lw::cli
