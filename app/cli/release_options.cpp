#include "app/cli/release_options.h"

#include "app/cli/project_change.h"
#include "core/analyses/rf2/project_ledger.h"
#include "core/analyses/rf2/release_run.h"
#include "core/base/tr.h"
#include "core/engines/rf2/ids/file_ledger.h"

#include <QDir>

namespace lw::cli {

ReleaseSetup setupOf(const Invocation& invocation) {
    const store::ProjectState state = invocation.readProject().value_or(store::ProjectState::empty());
    const QList<store::Input> inputs = state.inputs.value(analyses::releaseAnalysis);
    warnOfChangedInputs(invocation, inputs);
    QVariantMap settings = analyses::withInputs(state.settings.value(analyses::releaseAnalysis), inputs);
    settings.insert(invocation.settings);
    return {.settings = settings, .history = state.history};
}

Parameter ledgerOption() {
    return {.key = "ledger",
            .help = Tr::tr("The file that remembers issued ids, if not the project or %1 beside the release.")
                        .arg(rf2::ledgerFileName),
            .byDefault = QString()};
}

std::unique_ptr<rf2::Ledger> ledgerOf(const Invocation& invocation, const QString& folder) {
    const QVariantMap& settings = invocation.settings;
    if (settings.contains("project") && !settings.contains("ledger")) {
        return analyses::openLedgerOf(settings["project"].toString(), invocation.progress);
    }
    return std::make_unique<rf2::FileLedger>(
        settings.value("ledger", QDir(folder).filePath(rf2::ledgerFileName)).toString());
}

Parameters findingOptions() {
    return {outputOption(Tr::tr("Where to write every finding of the validation."), "findings-out"),
            {.key = "fail-on-findings",
             .help = Tr::tr("End with status 2 if the validation finds anything."),
             .byDefault = false}};
}

Status statusAfter(const Invocation& invocation, const QStringList& findings) {
    return !findings.isEmpty() && invocation.settings.value("fail-on-findings").toBool() ? Status::Findings
                                                                                         : Status::Success;
}

} // namespace lw::cli
