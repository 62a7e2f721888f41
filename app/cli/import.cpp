#include "core/engines/requirements/formats/import.h"

#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "core/analyses/analyses.h"
#include "core/analyses/bridges/renumbering.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/handover/file_import.h"

#include <QFileInfo>

namespace lw::cli {
namespace {

QString existingPath(const QString& path) {
    if (!QFileInfo::exists(path)) {
        throw Error({path}, Tr::tr("does not exist."));
    }
    return path;
}

Status importIntoProject(const Invocation& invocation) {
    const QVariantMap& settings = invocation.settings;
    handover::FileImport request{.analysis = settings.value("for").toString(),
                                 .reading = invocation.inputSettings,
                                 .settings = settings.value("set").toStringList(),
                                 .source = settings.value("source").toString(),
                                 .followsRenumbered = analyses::followParameter().valueIn(settings).toBool()};
    std::ranges::transform(invocation.files, std::back_inserter(request.paths), existingPath);
    for (const QString& input : settings.value("input").toStringList()) {
        if (!input.contains(u'=')) {
            throw Error(Tr::tr("--input takes ROLE=FILE, as in previous=january.zip."));
        }
        request.inputs.append({.role = input.section(u'=', 0, 0), .path = existingPath(input.section(u'=', 1))});
    }
    if (request.paths.isEmpty() && request.inputs.isEmpty() && request.settings.isEmpty()) {
        throw Error(Tr::tr("Name files to import, or settings with --set. See linkwright-cli import --help."));
    }
    changeProject(invocation,
                  handover::importFiles(request, [&](const QStringList& lines) { invocation.note(lines); }));
    return Status::Success;
}

Parameters importOptions() {
    Parameter analysis{.key = "for",
                       .help = Tr::tr("The analysis that the files and settings are for, where their content does not "
                                      "say. Plain tables count as requirements."),
                       .byDefault = QString()};
    QStringList roles;
    for (const analyses::AnalysisOutline& outline : analyses::analysisOutlines()) {
        analysis.choices.append({outline.name, outline.title});
        std::ranges::transform(outline.roles, std::back_inserter(roles), &Parameter::Choice::key);
    }
    return {
        projectOption(Tr::tr("The project to add to. It is made if it does not exist.")),
        analysis,
        {.key = "input",
         .help =
             Tr::tr("ROLE=FILE: an input whose role is not to be guessed. The roles are: %1.").arg(roles.join(", ")),
         .byDefault = QStringList()},
        {.key = "set",
         .help = Tr::tr("KEY=VALUE: a setting to keep, named as the option of the analysis's command. Without a "
                        "value, it goes back to its default."),
         .byDefault = QStringList()},
        {.key = "source",
         .help = Tr::tr("The source that the requirements belong to. Otherwise a file updates the source that it is "
                        "an export of, or starts a new one."),
         .byDefault = QString()},
        analyses::followParameter(),
        authorOption(),
        dryRunOption()};
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .summary = Tr::tr("Adds requirements, another analysis's inputs, or settings to a project."),
            .example = "issues.csv links.csv --project review.linkwright --set top=5",
            .files = Command::Files::Optional,
            .options = importOptions(),
            .inputOptions = requirements::mappingOptions() + requirements::readingOptions(),
            .run = importIntoProject};
}

} // namespace lw::cli
