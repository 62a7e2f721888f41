
#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/registry/file_import.h"
#include "core/analyses/registry/registry.h"
#include "core/analyses/requirements/import/baseline_import.h"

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
    analyses::ImportRequest request{.reading = invocation.inputSettings,
                                    .source = settings.value(keys::source).toString(),
                                    .followsRenumbered = analyses::followParameter().valueIn(settings).toBool(),
                                    .baselineName = analyses::baselineNameParameter().valueIn(settings).toString(),
                                    .say = [&](const QStringList& lines) { invocation.note(lines); }};
    const bool isPartial = analyses::partialParameter().valueIn(settings).toBool();
    if (isPartial && analyses::completeParameter().valueIn(settings).toBool()) {
        throw Error(Tr::tr("Give either --complete or --partial."));
    }
    if (isPartial || settings.contains(analyses::completeParameter().key)) {
        request.isWholeSource = analyses::completeParameter().valueIn(settings).toBool();
    }
    if (invocation.files.isEmpty() && (request.isWholeSource || !request.baselineName.isEmpty())) {
        throw Error(Tr::tr("--complete, --partial and --baseline need a file to import. To name an earlier baseline, "
                           "use linkwright-cli baseline."));
    }
    const QStringList assignments = settings.value("set").toStringList();
    std::ranges::transform(invocation.files, std::back_inserter(request.paths), existingPath);
    for (const QString& input : settings.value("input").toStringList()) {
        if (!input.contains(u'=')) {
            throw Error(Tr::tr("--input takes ROLE=FILE, as in previous=january.zip."));
        }
        request.inputs.append({.role = input.section(u'=', 0, 0), .path = existingPath(input.section(u'=', 1))});
    }
    if (request.paths.isEmpty() && request.inputs.isEmpty() && assignments.isEmpty()) {
        throw Error(Tr::tr("Name files to import, or settings with --set. See linkwright-cli import --help."));
    }
    const QString project = projectPathOf(invocation);
    const QString target =
        (QFileInfo::exists(project) ? Tr::tr("the project %1") : Tr::tr("the new project %1")).arg(project);
    changeProject(invocation, analyses::importFiles(request, settings.value("for").toString(), assignments));
    QStringList taken;
    if (const qsizetype files = request.paths.size() + request.inputs.size(); files > 0) {
        taken << Tr::plural("%Ln {file|files}", files);
    }
    if (!assignments.isEmpty()) {
        taken << Tr::plural("%Ln {setting|settings}", assignments.size());
    }
    const QString headline = settings.value("dry-run").toBool()
                                 ? Tr::tr("This was a dry run, so nothing was changed. It would import %1 into %2.")
                                 : Tr::tr("Imported %1 into %2.");
    invocation.result(headline.arg(joinedAsList(taken), target));
    return Status::Success;
}

Parameters importOptions() {
    Parameter analysis =
        textOption("for", Tr::tr("The analysis that the files and settings are for, if their content does not show it. "
                                 "By default, plain tables are imported as requirements."));
    QStringList roles;
    for (const analyses::AnalysisType* type : analyses::registry()) {
        const analyses::Outline outline = type->outline();
        analysis.choices.append({type->name(), outline.title});
        std::ranges::transform(outline.roles, std::back_inserter(roles), &analyses::Role::key);
    }
    return {
        projectOption(Tr::tr("The project to import into. It is created if it does not exist.")),
        analysis,
        {.key = "input",
         .help = Tr::tr("ROLE=FILE: import a file in this role, instead of guessing its role. The roles are: %1.")
                     .arg(roles.join(", ")),
         .byDefault = QStringList()},
        {.key = "set",
         .help = Tr::tr("KEY=VALUE: store a setting in the project. The key is the name of an option of the analysis's "
                        "command. An empty value restores the default."),
         .byDefault = QStringList()},
        textOption(keys::source,
                   Tr::tr("The source that the requirements belong to. Otherwise a file updates the source that it is "
                          "an export of, or starts a new one.")),
        analyses::followParameter(),
        analyses::completeParameter(),
        analyses::partialParameter(),
        analyses::baselineNameParameter(),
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
