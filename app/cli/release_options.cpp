#include "app/cli/release_options.h"

#include "core/analyses/rf2/concept_rows.h"
#include "core/analyses/rf2/project_ledger.h"
#include "core/engines/rf2/ids/file_ledger.h"
#include "core/engines/rf2/statistics.h"

#include <QDir>

namespace lw::cli {

QVariantMap writingSettingsOf(const Invocation& invocation) {
    const analyses::AnalysisType& type = analyses::releaseAnalysis();
    return withInputs(type.setupIn(invocation.project(), invocation.overridesFor(type)));
}

void sayNotes(const Invocation& invocation, const rf2::Notes& notes) {
    invocation.note(invocation.isVerbose ? notes.all : notes.notable);
}

Status runComparison(const Invocation& invocation, const analyses::ReleaseRequest& request, rf2::ReportPaths reports) {
    const analyses::SharedReleaseRun run = analyses::releaseAnalysis().run(request, nullptr, invocation.progress);
    if (request.paths.current.paths.isEmpty() && run->paths.previous.asOf == rf2::Date::None) {
        throw Error(Tr::tr(
            "Name two releases, the earlier first, or one release whose Full file covers at least two release dates."));
    }
    const rf2::Diff& diff = *run->diff;
    const QStringList findings = rf2::findingLines(diff, run->review);
    sayNotes(invocation, {.all = run->notes, .notable = run->notableNotes});
    invocation.detail(rf2::summaryLines(diff));
    invocation.note(findings);
    reports.includes = conceptsWhere(invocation.where(), *run, invocation.progress);
    rf2::writeReports(diff, run->review, reports, request.paths.all(), invocation.progress);
    invocation.detailWritten({reports.changes, reports.findings, reports.hierarchy});
    invocation.result(run->answer());
    return statusAfter(invocation, findings);
}

analyses::ReleaseRequest releaseRequestOf(const Invocation& invocation, const analyses::Overrides& overrides) {
    invocation.warnOfChanged(analyses::releaseAnalysis().setupIn(invocation.project(), overrides).inputs);
    return analyses::releaseAnalysis().resolve(invocation.project(), overrides);
}

Parameter ledgerOption() {
    return {.key = "ledger",
            .help = Tr::tr("The file that records the issued ids. By default they are kept in the project, or else in "
                           "%1 beside the release.")
                        .arg(rf2::ledgerFileName),
            .byDefault = QString()};
}

bool recordsInProject(const Invocation& invocation) {
    return invocation.hasProject() && !invocation.settings.contains("ledger");
}

std::unique_ptr<rf2::Ledger> ledgerOf(const Invocation& invocation, const QString& folder) {
    const QVariantMap& settings = invocation.settings;
    if (recordsInProject(invocation)) {
        return analyses::openLedgerOf(settings["project"].toString(), invocation.progress);
    }
    return std::make_unique<rf2::FileLedger>(
        settings.value("ledger", QDir(folder).filePath(rf2::ledgerFileName)).toString());
}

Parameters findingOptions() {
    return {outputOption(Tr::tr("Where to write every finding of the validation."), "findings-out"),
            outputOption(Tr::tr("Where to write the ancestors that each concept loses and gains (csv, tsv or xlsx)."),
                         "hierarchy-out"),
            whereOption(Tr::tr("List only the concepts that pass this filter in the change and hierarchy reports. "
                               "\"<< ID\" keeps a concept and its descendants, and \"< ID\" only the descendants.")),
            switchOption("fail-on-findings", Tr::tr("End with status 2 if the validation finds anything."))};
}

Status statusAfter(const Invocation& invocation, const QStringList& findings) {
    return !findings.isEmpty() && invocation.settings.value("fail-on-findings").toBool() ? Status::Findings
                                                                                         : Status::Success;
}

} // namespace lw::cli
