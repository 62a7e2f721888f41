#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "app/cli/release_options.h"
#include "core/analyses/registry/file_import.h"
#include "core/analyses/registry/history_table.h"
#include "core/analyses/registry/registry.h"
#include "core/analyses/requirements/baselines/baseline_exports.h"

namespace lw::cli {
namespace {

using analyses::Export;

/// Those of the analyses that the project holds work for. It runs none of them.
QStringList listExports(const store::ProjectState& state) {
    QStringList lines;
    const auto add = [&](const QString& title, const QList<Export>& exports) {
        for (const Export& each : exports) {
            lines << each.name.leftJustified(21) +
                         Tr::tr("%1: %2").arg(title, Tr::tr("%1 (%2)").arg(each.label, each.suffixes().join(", ")));
        }
    };
    for (const analyses::AnalysisType* type : analyses::registry()) {
        if (type->holdsWork(state)) {
            add(type->outline().title, type->outline().exports);
        }
    }
    add(Tr::tr("Project"), analyses::historyExports(state));
    return lines;
}

/// Writes the export and says the answer. Without a headline, it says what was written.
Status writeExport(const Invocation& invocation, const Export& wanted, const QString& path,
                   analyses::Answer answer = {}) {
    if (!wanted.write) {
        throw Error(
            {invocation.project().path},
            (Tr::tr("has nothing for the export \"%1\" yet.").arg(wanted.name) + u' ' + wanted.needs).trimmed());
    }
    if (!wanted.takesFilter && !invocation.where().isEmpty()) {
        throw Error(Tr::tr("The export \"%1\" is not a list of rows, so --where cannot filter it.").arg(wanted.name));
    }
    invocation.outputs().write([&] { wanted.write(path, invocation.where(), invocation.progress); });
    invocation.note(wanted.notes);
    if (answer.headline.isEmpty()) {
        answer.headline = Tr::tr("Wrote the export \"%1\" to %2.").arg(wanted.name, nameOfOutput(path));
    } else {
        invocation.detailWritten({path});
    }
    if (!wanted.gaps.isEmpty()) {
        answer.warnings.removeIf([&](const QString& warning) { return wanted.gaps.contains(warning); });
        answer.warnings.prepend(Tr::tr("The export is incomplete. %1").arg(wanted.gaps.join(u' ')));
    }
    invocation.result(answer);
    return wanted.gaps.isEmpty() ? Status::Success : Status::Findings;
}

/// Returns the export bound to the file that --into names, if it is one that adds to a file.
Export withOriginal(const Invocation& invocation, const Export& wanted) {
    const QString original = invocation.settings.value("into").toString();
    return wanted.into && !original.isEmpty() ? wanted.into(original, invocation.progress) : wanted;
}

Status exportResult(const Invocation& invocation) {
    const store::ProjectState& state = requiredProject(invocation);
    if (invocation.files.size() != (invocation.settings.value("list").toBool() ? 0 : 1)) {
        throw Error(Tr::tr("Name one export, or give --list to see the available exports."));
    }
    if (invocation.files.isEmpty()) {
        printLines(invocation, listExports(state));
        return Status::Success;
    }
    const QString name = invocation.files.first();
    for (const auto& [option, owner] : {std::pair("into", "reqif-update"), std::pair("since", "baseline-changes")}) {
        if (invocation.settings.contains(option) && name != QLatin1String(owner)) {
            throw Error(Tr::tr("--%1 applies only to the export %2.").arg(QLatin1String(option), QLatin1String(owner)));
        }
    }
    const QString path = invocation.output();
    const auto pick = [&](const QList<Export>& exports) {
        const auto found = std::ranges::find(exports, name, &Export::name);
        if (found == exports.end()) {
            return std::optional<Export>();
        }
        if (path != u"-") {
            io::requireEnding(path, found->suffixes());
        }
        return std::optional(*found);
    };
    if (const auto ofHistory = pick(analyses::historyExports(state))) {
        if (!invocation.settings.value("set").toStringList().isEmpty()) {
            throw Error(Tr::tr("The export \"%1\" depends on no setting, so --set cannot change it. To choose its "
                               "rows, use --where.")
                            .arg(name));
        }
        return writeExport(invocation, *ofHistory, path);
    }
    for (const analyses::AnalysisType* type : analyses::registry()) {
        if (pick(type->outline().exports)) {
            const analyses::Setup stored = type->setupIn(state);
            const QVariantMap changes =
                typedSettings(*type, stored.settings, invocation.settings.value("set").toStringList());
            invocation.warnOfChanged(stored.inputs);
            // Like a report, it does not depend on what the window showed last.
            auto [heading, overrides] = type->reportedRuns(state).first();
            if (!heading.isEmpty() && analyses::withOnly(changes, overrides.settings.keys()).isEmpty()) {
                invocation.note({heading});
            }
            overrides.settings.insert(changes);
            overrides.settings.insert(analyses::withOnly(invocation.settings, {keys::since}));
            overrides.mayRunCode = invocation.settings.value("run-java").toBool();
            overrides.onlyExport = name;
            const analyses::SharedResult result = type->resultOf(state, overrides, invocation.progress);
            if (const auto* release = dynamic_cast<const analyses::ReleaseRun*>(result.get())) {
                sayNotes(invocation, {.all = release->notes, .notable = release->notableNotes});
            }
            return writeExport(invocation, withOriginal(invocation, pick(result->exports()).value()), path,
                               result->answer());
        }
    }
    throw Error(Tr::tr("There is no export \"%1\". Give --list to see the available exports.").arg(name));
}

} // namespace

Command exportCommand() {
    return {.name = "export",
            .summary = Tr::tr("Writes one of the exports that the window has for a project, or lists them."),
            .example = "decisions --project review.linkwright --out decisions.xlsx",
            .files = Command::Files::Name,
            .options =
                {projectOption(Tr::tr("The project whose inputs, settings and decisions give the result.")),
                 outputOption(Tr::tr("Where to write. The ending chooses the format, and - is standard output.")),
                 whereOption(Tr::tr("Write only the rows that pass this filter.")),
                 textOption(
                     "into",
                     Tr::tr("For reqif-update: the .reqif or .reqifz file to add the new links to. It is only read.")),
                 analyses::sinceParameter(),
                 switchOption("list", Tr::tr("List the names of the project's exports, with their formats.")),
                 {.key = "set",
                  .help = Tr::tr(
                      "KEY=VALUE: change a setting for this export only. The keys are the same as for import --set."),
                  .byDefault = QStringList()},
                 switchOption("run-java", Tr::tr("Run the Java classes that the project's rules use. They can do "
                                                 "anything that you can do on this computer."))},
            .run = exportResult};
}

} // namespace lw::cli
