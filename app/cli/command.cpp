#include "app/cli/command.h"

#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/output_file.h"
#include "core/store/project.h"

namespace lw::cli {

QString Invocation::output(const QString& key) const {
    const QString path = settings.value(key).toString();
    if (path.isEmpty()) {
        throw Error(Tr::tr("Say where to write with --%1 FILE, or --%1 - for standard output.").arg(key));
    }
    if (path == u"-") {
        console.yieldToOutput();
    } else {
        io::refuseToOverwrite(path, files + QStringList{settings.value("project").toString()});
    }
    return path;
}

std::optional<store::ProjectState> Invocation::readProject() const {
    if (!settings.contains("project")) {
        return std::nullopt;
    }
    return store::Project(settings["project"].toString(), store::Project::Access::Read, progress).state();
}

void Invocation::note(const QStringList& lines) const {
    for (const QString& line : lines) {
        console.say(line);
    }
}

Parameter projectOption(const QString& help) {
    return {.key = "project", .help = help, .byDefault = QString()};
}

Parameter outputOption(const QString& help, const QString& key) {
    return {.key = key, .help = help, .byDefault = QString()};
}

} // namespace lw::cli
