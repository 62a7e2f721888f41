#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "core/analyses/rf2/release_cycle.h"

namespace lw::cli {
namespace {

Status startNextCycle(const Invocation& invocation) {
    const rf2::SignOff signOff = analyses::releaseToContinue(requiredProject(invocation)).signOff;
    changeProject(invocation, analyses::startNextRelease());
    const QString headline =
        invocation.settings.value("dry-run").toBool()
            ? Tr::tr("This was a dry run, so nothing was changed. The release of %1 would become the previous release.")
            : Tr::tr("The release of %1 is now the previous release. Import the next classifier's output.");
    analyses::Answer answer{.headline = headline.arg(signOff.date),
                            .warnings = {analyses::unpublishedWarning(signOff)}};
    answer.warnings.removeAll(QString());
    invocation.result(answer, linesOf(signOff));
    return Status::Success;
}

} // namespace

Command nextReleaseCommand() {
    return {.name = "next-release",
            .summary = Tr::tr("Makes the RF2 release that a project wrote last its previous release."),
            .example = "--project release.linkwright",
            .files = Command::Files::None,
            .options = {projectOption(Tr::tr("The project that wrote the release.")), dryRunOption()},
            .run = startNextCycle};
}

} // namespace lw::cli
