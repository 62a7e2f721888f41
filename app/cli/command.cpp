#include "app/cli/command.h"

#include "app/cli/console.h"
#include "app/cli/output_endings.h"
#include "app/cli/project_change.h"
#include "core/engines/rules/data/source.h"
#include "core/spark/candidate_files.h"
#include "core/store/item_store.h"
#include "core/store/project.h"

#include <QFileInfo>

namespace lw::cli {
namespace {

/// Whether the project's items came from this very file. The project keeps only its name and checksum, not its folder.
bool wasImported(const QString& path, const store::ProjectState& project, const Progress& progress) {
    const QFileInfo file(path);
    return std::ranges::any_of(project.items->baselines().all(), [&](const store::Baseline& baseline) {
        return !baseline.source.isEmpty() && baseline.file == file.fileName() && file.isFile() &&
               baseline.checksum == store::Input::at({}, path, progress.quiet()).checksum;
    });
}

} // namespace

const store::ProjectState& Invocation::project() const {
    if (!memory.project) {
        memory.project = hasProject()
                             ? store::Project(projectPathOf(*this), store::Project::Access::Read, progress).state()
                             : store::ProjectState::empty();
    }
    return *memory.project;
}

analyses::Overrides Invocation::overridesFor(const analyses::AnalysisType& type) const {
    analyses::Overrides overrides{{.settings = store::withChanges(settings, inputSettings)}};
    for (const analyses::Role& role : type.outline().roles) {
        for (const QString& path : overrides.settings.take(role.key).toStringList()) {
            overrides.inputs.append({role.key, path});
        }
    }
    return overrides;
}

void Invocation::warnOfChanged(const QList<store::Input>& inputs) const {
    for (const store::Input& input : inputs) {
        if (!input.checksum.isEmpty() && input.check(progress) == store::Input::State::Changed) {
            note({Tr::tr("%1: Warning: it has changed since it was added to the project.").arg(input.path)});
        }
    }
}

QString Invocation::filterText() const {
    QString filter = settings.value("where").toString();
    if (!filter.startsWith(u'@')) {
        return filter;
    }
    const QVariantMap saved = project().settings.value(lists::savedFiltersSection);
    if (!saved.contains(filter.sliced(1))) {
        throw Error(
            saved.isEmpty()
                ? Tr::tr("--where %1 refers to a saved filter. Give a --project that has saved filters.").arg(filter)
                : Tr::tr("The project has no filter named \"%1\". Its saved filters are: %2.")
                      .arg(filter.sliced(1), saved.keys().join(", ")));
    }
    return saved[filter.sliced(1)].toString();
}

const lists::Where& Invocation::where() const {
    if (!memory.where) {
        memory.where.emplace(filterText());
    }
    return *memory.where;
}

io::OutputSet& Invocation::outputs() const {
    if (!memory.outputs) {
        QStringList named = files + project().files();
        for (const auto& [key, value] : settings.asKeyValueRange()) {
            if (isOutputOption(key) ? wasImported(value.toString(), project(), progress) : key != u"where") {
                named << value.toStringList();
            }
        }
        for (const QString& data : settings.value("data").toStringList()) {
            named << rules::dataSourceOf(data).files;
        }
        memory.outputs.emplace(named);
        for (const QString& path : std::as_const(named)) {
            memory.outputs->protect(QFileInfo(path).isDir() ? spark::filesOfOutput(path) : QStringList());
        }
    }
    return *memory.outputs;
}

QString Invocation::expectOutput(const QString& path) const {
    if (path == u"-") {
        if (std::exchange(memory.usesStandardOutput, true)) {
            throw Error(
                {path},
                Tr::tr(
                    "is given for two outputs, but only one can go to standard output. Give the other a file name."));
        }
        console.yieldToOutput();
    }
    outputs().expect(path);
    return path;
}

QString Invocation::output(const QString& key) const {
    const QString path = settings.value(key).toString();
    if (path.isEmpty()) {
        throw Error(Tr::tr("No output is given. Add --%1 FILE, or --%1 - for standard output.").arg(key));
    }
    return expectOutput(path);
}

void Invocation::result(const analyses::Answer& answer, const QStringList& further) const {
    console.release(QStringList{answer.headline} + where().notes() + further + answer.warnings + answer.limits);
}

void Invocation::note(const QStringList& lines) const {
    for (const QString& line : lines) {
        console.hold(line);
    }
}

void Invocation::detail(const QStringList& lines) const {
    if (isVerbose) {
        note(lines);
    }
}

void Invocation::detailWritten(const QStringList& paths) const {
    for (const QString& path : paths) {
        if (!path.isEmpty() && path != u"-") {
            detail({Tr::tr("Wrote %1").arg(path)});
        }
    }
}

QString nameOfOutput(const QString& path) {
    return path == u"-" ? Tr::tr("standard output") : path;
}

Parameter projectOption(const QString& help) {
    return {.key = "project", .help = help, .byDefault = QString()};
}

Parameter outputOption(const QString& help, const QString& key) {
    return {.key = key, .help = help, .byDefault = QString()};
}

Parameter textOption(const QString& key, const QString& help) {
    return {.key = key, .help = help, .byDefault = QString()};
}

Parameter whereOption(const QString& what) {
    return textOption("where",
                      Tr::tr("%1 The filter is written as in the window, such as 'verdict=undecided -draft', or is "
                             "@NAME for one that the project has saved.")
                          .arg(what));
}

Parameter switchOption(const QString& key, const QString& help) {
    return {.key = key, .help = help, .byDefault = false};
}

} // namespace lw::cli
