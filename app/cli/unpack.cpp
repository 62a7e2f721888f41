#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "core/handover/pack_input.h"

namespace lw::cli {
namespace {

Status unpack(const Invocation& invocation) {
    const QString path = invocation.files.front();
    const QString folder = invocation.settings.value("out", QFileInfo(path).completeBaseName()).toString();
    if (invocation.files.size() > 1 || folder.isEmpty() || folder == u"-") {
        throw Error(Tr::tr("Name one pack to unpack. To choose the folder, give --out DIR."));
    }
    printLines(invocation, {handover::PackArchive(path).unpack(folder, invocation.progress)});
    invocation.result(Tr::tr("Unpacked %1 into the folder %2.").arg(path, folder));
    return Status::Success;
}

} // namespace

Command unpackCommand() {
    return {.name = "unpack",
            .summary = Tr::tr("Unpacks a pack into a new folder, and prints its project's path."),
            .example = "review.zip --out review",
            .options = {outputOption(
                Tr::tr("The folder to create. By default it is named after the pack, in the current folder."))},
            .run = unpack};
}

} // namespace lw::cli
