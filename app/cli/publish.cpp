#include "app/cli/commands.h"
#include "app/cli/project_change.h"
#include "app/cli/release_options.h"
#include "core/analyses/rf2/release_cycle.h"
#include "core/engines/rf2/ids/id_service.h"

namespace lw::cli {
namespace {

/// Returns the address that is given or stored, or else that of the service from which the project last drew ids.
QString serviceAddress(const Invocation& invocation, const QVariantMap& settings) {
    if (const QString address = settings.value(keys::ids).toString(); !address.isEmpty()) {
        return address;
    }
    const std::vector<analyses::SignedRelease> releases = analyses::signedReleasesIn(invocation.project());
    if (releases.empty() || !rf2::namesService(releases.back().signOff.idSource)) {
        throw Error(Tr::tr("Name the service that issued the ids with --ids https://HOST/api."));
    }
    return releases.back().signOff.idSource;
}

Status publish(const Invocation& invocation) {
    const QVariantMap settings = writingSettingsOf(invocation);
    const QString named = settings.value(keys::idNamespace).toString().trimmed();
    const std::optional<rf2::Namespace> space =
        named.isEmpty() ? std::nullopt : std::optional(rf2::parseNamespace(named));
    rf2::IdService service(serviceAddress(invocation, settings), space.value_or(rf2::Namespace::International),
                           {settings.value(keys::user).toString(), rf2::passwordFromEnvironment()});
    const QFileInfo release(invocation.files.front());
    const std::vector<rf2::Sctid> ids = rf2::idsToPublish(
        invocation.files, service.name(), space,
        *ledgerOf(invocation, release.isDir() ? release.filePath() : release.path()), invocation.progress);
    if (!settings.value("confirm").toBool()) {
        throw Error(Tr::plural("The release has %Ln {id|ids} from %1. Publishing cannot be undone, so nothing was "
                               "sent. Add --confirm to publish what is not published yet.",
                               std::ssize(ids))
                        .arg(service.name()));
    }
    const rf2::Publication publication = service.publish(ids, invocation.progress);
    if (recordsInProject(invocation)) {
        changeProject(invocation, analyses::recordPublished(publication.published));
    }
    // The ids are published, even if the release lies where nothing can be written.
    if (const Outcome noted = attempt([&] { rf2::recordPublishedBeside(invocation.files, publication.published); });
        noted.error) {
        invocation.note({noted.error->message()});
    }
    requireNoneRefused(publication, service.name());
    invocation.result(describe(publication));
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
