#include "core/handover/pack.h"

#include "app/cli/commands.h"
#include "app/cli/project_change.h"

namespace lw::cli {
namespace {

Status pack(const Invocation& invocation) {
    const QVariantMap& settings = invocation.settings;
    const store::ProjectState& state = requiredProject(invocation);
    const bool onlyLists = settings.value("list").toBool();
    const QString out = settings.value("out").toString();
    if (onlyLists != out.isEmpty()) {
        throw Error(Tr::tr("Give either --out FILE.zip to write the pack, or --list to see what it would contain."));
    }
    if (!onlyLists) {
        io::requireEnding(out, {"zip"});
    }
    const handover::PackPlan plan =
        handover::planPack(state, settings.value("with-snomed").toBool(), invocation.progress);
    printLines(invocation, plan.lines(true));
    if (!onlyLists) {
        writePack(plan, out, invocation.progress);
        invocation.result(plan.lacksInputs ? Tr::tr("Wrote the pack %1, but some inputs had to be left out.").arg(out)
                                           : Tr::tr("Wrote the pack %1.").arg(out));
    }
    return plan.lacksInputs ? Status::Findings : Status::Success;
}

} // namespace

Command packCommand() {
    return {.name = "pack",
            .summary = Tr::tr("Writes a project and its inputs as one zip, and lists what is in it."),
            .example = "--project review.linkwright --out review.zip",
            .files = Command::Files::None,
            .options = {projectOption(Tr::tr("The project to pack. If an input is missing or holds a password, it is "
                                             "left out and the status is 2.")),
                        outputOption(Tr::tr("Where to write the zip.")),
                        switchOption("list", Tr::tr("Only list what the pack would contain.")),
                        switchOption("with-snomed",
                                     Tr::tr("Include SNOMED CT files and terms. The recipient needs a licence."))},
            .run = pack};
}

} // namespace lw::cli
