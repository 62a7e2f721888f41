#include "app/cli/commands.h"
#include "app/cli/release_options.h"
#include "core/engines/rf2/ids/id_service.h"

namespace lw::cli {
namespace {

Status publish(const Invocation& invocation) {
    const QVariantMap settings = writingSettingsOf(invocation);
    const rf2::Namespace space = rf2::parseNamespace(settings.value(keys::idNamespace).toString());
    rf2::IdService service(settings.value(keys::ids).toString(), space,
                           {settings.value(keys::user).toString(), rf2::passwordFromEnvironment()});
    const QFileInfo release(invocation.files.front());
    const auto ledger = ledgerOf(invocation, release.isDir() ? release.filePath() : release.path());

    const std::vector<rf2::Sctid> ids =
        rf2::idsToPublish(invocation.files, service.name(), space, *ledger, invocation.progress);
    if (!settings.value("confirm").toBool()) {
        throw Error(Tr::plural("%Ln {id|ids} would be marked as published at %1. That cannot be undone, so nothing was "
                               "sent. Add --confirm to publish {it|them}.",
                               std::ssize(ids))
                        .arg(service.name()));
    }
    service.publish(ids, invocation.progress);
    invocation.result(Tr::plural("Marked %Ln {id|ids} as published at %1.", std::ssize(ids)).arg(service.name()));
    return Status::Success;
}

} // namespace

Command publishCommand() {
    Parameters options = rf2::releaseParameters();
    options.removeIf([](const Parameter& each) { return each.key != keys::user && each.key != keys::idNamespace; });
    options +=
        Parameters{textOption(keys::ids, Tr::tr("The address of the service that issued the ids.")), ledgerOption(),
                   projectOption(Tr::tr("The project that issued the ids. The service's address is taken from it.")),
                   switchOption("confirm", Tr::tr("Publish the ids. Without this, they are only counted."))};
    return {.name = "publish",
            .summary = Tr::tr("Tells the Component Identifier Service that a release's new ids are published."),
            .example = "new --ids https://cis.example.org/api --user NAME --confirm",
            .options = options,
            .run = publish};
}

} // namespace lw::cli
