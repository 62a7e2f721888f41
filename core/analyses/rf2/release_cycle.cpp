#include "core/analyses/rf2/release_cycle.h"

#include "core/analyses/privacy.h"
#include "core/analyses/rf2/release_subject.h"
#include "core/engines/rf2/formats/provenance_input.h"

#include <QDir>

namespace lw::analyses {
namespace {

/// Each key of this section of the settings is the file name of a sign-off.
constexpr QLatin1String signOffSection("rf2-sign-offs");
/// This setting has the date of the written release from which the present cycle was started.
constexpr QLatin1String startedFromKey("started-from");

QDir folderOfProject(const ProjectState& state) {
    return QFileInfo(state.path).dir();
}

void storeSigned(Draft& draft, const SignedRelease& release) {
    const QVariantMap value{{"sign-off", release.signOff.toJson().toVariantMap()},
                            {"folder", release.folder},
                            {"relative-folder", folderOfProject(draft.state).relativeFilePath(release.folder)},
                            {"author", release.author},
                            {"time", release.time}};
    store::changeSettings(signOffSection, {{release.signOff.fileName(), value}}).apply(draft);
}

std::optional<SignedRelease> openRelease(const ProjectState& state) {
    const QString started = state.settings.value(releaseName).value(startedFromKey).toString();
    std::optional<SignedRelease> last;
    for (const SignedRelease& release : signedReleasesIn(state)) {
        // An edition that is written after the extension zip of the same release does not take its place.
        const bool isSecondPackage = last && last->signOff.date == release.signOff.date &&
                                     last->signOff.form == rf2::Packaging::Form::Extension &&
                                     last->signOff.newIds == release.signOff.newIds &&
                                     last->signOff.deltaRows == release.signOff.deltaRows;
        if (release.signOff.isProduction() && !isSecondPackage) {
            last = release;
        }
    }
    return last && last->signOff.date != started ? last : std::nullopt;
}

rf2::PackageFiles filesAt(const QStringList& paths) {
    rf2::Notes notes;
    rf2::PackageFiles files;
    attempt([&] { files = rf2::listFiles(paths, rf2::FileKind::Other, notes); });
    return files;
}

bool holdsKind(const QStringList& paths, rf2::FileKind kind, bool whole) {
    return std::ranges::any_of(filesAt(paths), [&](const rf2::PackageFile& file) {
        return file.name.kind == kind && (!whole || file.name.type != rf2::ReleaseType::Delta);
    });
}

/// Returns the zip, or those of the separate files that the next cycle reads. Throws Error if any is not as written.
QStringList pathsToContinue(const SignedRelease& release, const Progress& progress) {
    QStringList paths;
    for (const rf2::SignOff::File& file : release.signOff.files) {
        paths << QDir(release.folder).filePath(file.name);
        if (!QFileInfo::exists(paths.last()) || rf2::checksumOfFile(paths.last(), progress) != file.checksum) {
            throw Error({paths.last()}, Tr::tr("is missing, or has changed since it was written. Put it back, or "
                                               "import the published release as the previous release."));
        }
    }
    if (release.signOff.form == rf2::Packaging::Form::Loose) {
        const QList<rf2::FileName> names = mapped(paths, rf2::parseFileName);
        paths.removeIf([&](const QString& path) {
            const rf2::FileName name = rf2::parseFileName(path);
            const auto holdsMore = [&](const rf2::FileName& other) {
                return other.content == name.content && other.edition == name.edition && other.type < name.type;
            };
            return name.kind == rf2::FileKind::Other || name.kind == rf2::FileKind::StatedRelationships ||
                   std::ranges::any_of(names, holdsMore);
        });
    }
    return paths;
}

/// Keeps the base, and an earlier release for as long as only that has the whole of the concepts or terms.
QList<Input> inputsOfNextCycle(const QList<Input>& present, const rf2::SignOff& signOff, const QStringList& written) {
    QList<Input> inputs;
    for (Input input : present) {
        const QString edition = rf2::editionAt(input.path);
        const auto isStillNeeded = [&](rf2::FileKind kind) {
            return !holdsKind(written, kind, true) && holdsKind({input.path}, kind, false);
        };
        if (input.role == keys::previous && !signOff.baseDate.isEmpty() && !edition.isEmpty() &&
            edition != signOff.edition) {
            input.role = keys::base;
        }
        const bool mayBeBase = signOff.form == rf2::Packaging::Form::Extension && edition != signOff.edition;
        if (input.role == keys::base ||
            (input.role == keys::previous &&
             (mayBeBase || isStillNeeded(rf2::FileKind::Concepts) || isStillNeeded(rf2::FileKind::Descriptions)))) {
            inputs << input;
        }
    }
    for (const QString& path : written) {
        inputs.append({.role = keys::previous, .path = path});
    }
    return inputs;
}

} // namespace

std::vector<SignedRelease> signedReleasesIn(const ProjectState& state) {
    std::vector<SignedRelease> all;
    for (const QVariant& stored : state.settings.value(signOffSection)) {
        const QVariantMap value = stored.toMap();
        SignedRelease release{.signOff = rf2::SignOff::fromJson(QJsonObject::fromVariantMap(value["sign-off"].toMap())),
                              .folder = value["folder"].toString(),
                              .author = value["author"].toString(),
                              .time = value["time"].toLongLong()};
        const QDir beside(folderOfProject(state).absoluteFilePath(value["relative-folder"].toString()));
        if (beside.exists(release.signOff.fileName())) {
            release.folder = QDir::cleanPath(beside.path());
        }
        all.push_back(std::move(release));
    }
    std::ranges::stable_sort(all, {}, &SignedRelease::time);
    return all;
}

Edit recordSignOff(const rf2::WrittenRelease& written, const QString& folder) {
    const auto absolute = [](const QString& path) { return QDir::cleanPath(QFileInfo(path).absoluteFilePath()); };
    return {[signOff = written.signOff, folder = absolute(folder),
             files = mapped(written.relationships, absolute)](Draft& draft) {
        SignedRelease release{signOff, folder, draft.author, QDateTime::currentMSecsSinceEpoch()};
        for (const SignedRelease& earlier : signedReleasesIn(draft.state)) {
            release.signOff.keepPublishedOf(earlier.signOff);
        }
        storeSigned(draft, release);
        // Only the ids of a production release are offered for publishing.
        if (signOff.isProduction()) {
            store::changeSettings(releaseName, {{keys::written, files}}).apply(draft);
        }
        return Edit();
    }};
}

Edit recordPublished(std::vector<rf2::Sctid> published) {
    return {[published = std::move(published)](Draft& draft) {
        for (SignedRelease& release : signedReleasesIn(draft.state)) {
            if (release.signOff.countPublished(published)) {
                storeSigned(draft, release);
            }
        }
        return Edit();
    }};
}

bool canStartNextRelease(const ProjectState& state) {
    return openRelease(state).has_value();
}

SignedRelease releaseToContinue(const ProjectState& state) {
    const std::optional<SignedRelease> release = openRelease(state);
    if (!release) {
        throw Error({state.path}, Tr::tr("has written no production release in this cycle. Write one first."));
    }
    return *release;
}

QString unpublishedWarning(const rf2::SignOff& signOff) {
    const qint64 left = rf2::namesService(signOff.idSource) ? signOff.newIds.size() - signOff.publishedIds : 0;
    return left > 0 ? Tr::plural("%Ln new {id is|ids are} not published at the service yet. You can still publish "
                                 "{it|them} afterwards.",
                                 left)
                    : QString();
}

Edit startNextRelease() {
    return {[](Draft& draft) {
        const SignedRelease release = releaseToContinue(draft.state);
        const rf2::SignOff& signOff = release.signOff;
        const QStringList written = pathsToContinue(release, draft.progress);
        QVariantMap changes{{keys::mode, "reconcile"},
                            {startedFromKey, signOff.date},
                            {keys::previousDate, datedInput(signOff.deltaRows > 0 ? signOff.date : signOff.previousDate,
                                                            written.value(0))}};
        for (const QString& key : QStringList{keys::date, keys::status, keys::folder, keys::previousAsOf,
                                              keys::currentAsOf, keys::changesOnly}) {
            changes.insert(key, {});
        }
        return store::inSequence({store::setInputs(releaseName, inputsOfNextCycle(draft.state.inputs.value(releaseName),
                                                                                  signOff, written)),
                                  store::changeSettings(releaseName, changes)})
            .apply(draft);
    }};
}

QVariant datedInput(const QString& date, const QString& path) {
    return date.isEmpty() ? QVariant() : QVariant(date + u' ' + QFileInfo(QDir::cleanPath(path)).fileName());
}

bool isOfEarlierCycle(const ProjectState& state, const QString& scope) {
    const QVariantMap settings = state.settings.value(releaseName);
    const QString dated = settings.value(keys::previousDate).toString();
    const QString date = dated.section(u' ', 0, 0);
    // A comparison, or a release that is read as of an earlier date, may go back as far as it likes.
    if (scope.contains(u'-') || scope >= date || settings.contains(keys::previousAsOf)) {
        return false;
    }
    return std::ranges::any_of(pathsOf(state.inputs.value(releaseName), keys::previous),
                               [&](const QString& path) { return datedInput(date, path) == dated; });
}

QList<Block> signOffTables(const ProjectState& state) {
    Block releases{.title = Tr::tr("Sign-offs of RF2 releases"),
                   .columns = {{Tr::tr("Release"), 4}, {Tr::tr("Written by"), 5}, {Tr::tr("Sign-off"), 13}}};
    Block files{.title = Tr::tr("Files of the written releases"),
                .columns = {{Tr::tr("File"), 10}, {Tr::tr("Checksum (BLAKE2b-256)"), 8, Column::Style::Code}}};
    for (const SignedRelease& release : signedReleasesIn(state)) {
        const rf2::SignOff& signOff = release.signOff;
        const QStringList waivers = mapped(signOff.waivers, [](const rf2::SignOff::Waiver& each) {
            return Tr::tr("%1: %2").arg(each.check, withoutTerms(each.note));
        });
        releases.rows.append({{signOff.date, signOff.status},
                              {release.author, timeText(release.time)},
                              {linesOf(signOff).join(u' '), waivers.join(u'\n')}});
        for (const rf2::SignOff::File& file : signOff.files) {
            files.rows.append({{file.name}, {file.checksum}});
        }
    }
    Chapter tables;
    tables.addList(releases, 0);
    tables.addList(files, 0);
    return tables.blocks;
}

} // namespace lw::analyses
