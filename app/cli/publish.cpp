#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/rf2/ids/file_ledger.h"
#include "core/rf2/ids/id_service.h"
#include "core/rf2/runs/release_run.h"

namespace lw::cli {
namespace {

Status publish(const Invocation& invocation) {
    const QVariantMap& settings = invocation.settings;
    const rf2::Namespace space = rf2::parseNamespace(settings.value("namespace").toString());
    rf2::IdService service(settings.value("ids").toString(), space,
                           {settings.value("user").toString(), rf2::passwordFromEnvironment()});
    const QFileInfo release(invocation.files.front());
    const QDir folder(release.isDir() ? release.filePath() : release.path());
    rf2::FileLedger ledger(settings.value("ledger", folder.filePath(rf2::ledgerFileName)).toString());

    const std::vector<rf2::Sctid> ids =
        rf2::idsToPublish(invocation.files, service, space, ledger, invocation.progress);
    if (!settings.value("confirm").toBool()) {
        throw Error(Tr::tr("Ids that would be marked as published at %1: %2. That cannot be taken back, so nothing "
                           "was sent. Add --confirm to do it.")
                        .arg(service.name(), QString::number(ids.size())));
    }
    service.publish(ids, invocation.progress);
    invocation.note({Tr::tr("Ids published: %1.").arg(ids.size())});
    return Status::Success;
}

} // namespace

Command publishCommand() {
    Parameters options = rf2::releaseParameters();
    options.removeIf([](const Parameter& each) { return each.key != u"user" && each.key != u"namespace"; });
    options += Parameters{
        {.key = "ids", .help = Tr::tr("The address of the service that issued the ids."), .byDefault = QString()},
        {.key = "ledger",
         .help = Tr::tr("The file that remembers issued ids, if not %1 beside the release.").arg(rf2::ledgerFileName),
         .byDefault = QString()},
        {.key = "confirm", .help = Tr::tr("Publish them. Without this, they are only counted."), .byDefault = false}};
    return {.name = "publish",
            .summary = Tr::tr("Tells the Component Identifier Service that a release's new ids are published."),
            .example = "new --ids https://cis.example.org/api --user NAME --confirm",
            .options = options,
            .run = publish};
}

} // namespace lw::cli
