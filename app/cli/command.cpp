#include "app/cli/command.h"

#include "app/cli/console.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/output_file.h"

namespace lw::cli {

QString Invocation::output(const QString& key) const {
    const QString path = settings.value(key).toString();
    if (path.isEmpty()) {
        throw Error(Tr::tr("Say where to write with --%1 FILE, or --%1 - for standard output.").arg(key));
    }
    if (path == u"-") {
        console.yieldToOutput();
    } else {
        io::refuseToOverwrite(path, files);
    }
    return path;
}

void Invocation::note(const QStringList& lines) const {
    for (const QString& line : lines) {
        console.say(line);
    }
}

Parameter outputOption(const QString& help, const QString& key) {
    return {.key = key, .help = help, .byDefault = QString()};
}

} // namespace lw::cli
