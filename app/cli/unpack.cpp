#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "core/handover/pack_input.h"

namespace lw::cli {
namespace {

Status unpack(const Invocation& invocation) {
    const QString path = invocation.files.front();
    const QString folder = invocation.settings.value("out", QFileInfo(path).completeBaseName()).toString();
    if (invocation.files.size() > 1 || folder.isEmpty() || folder == u"-") {
        throw Error(Tr::tr("Name one pack, and with --out a folder for it."));
    }
    printLines(invocation, {handover::PackArchive(path).unpack(folder, invocation.progress)});
    return Status::Success;
}

} // namespace

Command unpackCommand() {
    return {.name = "unpack",
            .summary = Tr::tr("Unpacks a pack into a new folder, and prints its project's path."),
            .example = "review.zip --out review",
            .options = {outputOption(Tr::tr("The new folder, if not one here with the pack's name."))},
            .run = unpack};
}

} // namespace lw::cli
