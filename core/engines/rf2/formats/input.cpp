#include "core/engines/rf2/formats/input.h"

#include "core/base/tr.h"
#include "core/engines/rf2/formats/file_history.h"
#include "core/engines/rf2/formats/provenance_input.h"
#include "core/engines/rf2/formats/relationship_file.h"
#include "core/engines/rf2/formats/terminology_input.h"
#include "core/engines/rf2/matching/compare.h"

#include <QDir>
#include <QSet>

namespace lw::rf2 {
namespace {

using TypeChoices = std::vector<std::vector<ReleaseType>>;

DatedFiles filesOf(const ReleasePaths& release, Notes& notes, Describes describes = Describes::Both) {
    return {.files = listFiles(release.paths, FileKind::Relationships, notes),
            .asOf = release.asOf,
            .describes = describes};
}

/// Puts the files of the base before those of the release. Returns the date of a version that it passes over, or None.
Date addBase(const ReleasePaths& release, bool takesEarliest, DatedFiles& listed, Notes& notes) {
    PackageFiles base = listFiles(release.base, FileKind::Relationships, notes);
    if (!release.base.isEmpty() &&
        std::ranges::none_of(base, [](const PackageFile& file) { return file.name.kind == FileKind::Relationships; })) {
        throw Error({release.base.front()}, Tr::tr("has no relationship file, so it cannot be the base edition."));
    }
    const auto isInternational = [](const PackageFile& file) { return file.name.edition == u"INT"; };
    const auto isOfExtension = [](const PackageFile& file) {
        return namespaceOfEdition(file.name.edition) != Namespace::International;
    };
    if (std::ranges::any_of(base, isOfExtension) && std::ranges::any_of(listed.files, isInternational) &&
        std::ranges::none_of(listed.files, isOfExtension) && std::ranges::none_of(base, isInternational)) {
        throw Error({release.base.front()}, Tr::tr("is an extension, so it cannot be the base of the International "
                                                   "Edition. Swap the base edition and the previous release."));
    }
    std::ranges::for_each(base, [](PackageFile& file) { file.isBase = true; });
    const Date passedOver = keepOneBaseVersion(base, takesEarliest, notes);
    listed.files.insert(listed.files.begin(), base.begin(), base.end());
    return passedOver;
}

void refuseFolderOfZips(const QString& path) {
    if (const QStringList zips = QDir(path).entryList({"*.zip"}, QDir::Files); !zips.isEmpty()) {
        throw Error({path}, Tr::tr("has no relationship file, and a zip inside a folder is not opened. Choose the zip "
                                   "itself, such as %1.")
                                .arg(zips.last()));
    }
}

/// Throws if a named path contributes no file, because its rows would otherwise be missed silently.
PackageFiles relationshipFiles(const QStringList& paths, const PackageFiles& files, const TypeChoices& choices,
                               Notes& notes) {
    QSet<QString> used;
    for (const PackageFile& file : files) {
        if (file.name.kind == FileKind::StatedRelationships && file.container.isEmpty()) {
            throw Error({file.path}, Tr::tr("contains stated relationships, but only inferred relationships are "
                                            "reconciled. Use the sct2_Relationship file instead."));
        }
        if (file.name.kind != FileKind::Other && file.name.kind != FileKind::StatedRelationships) {
            used << QFileInfo(file.container.isEmpty() ? file.path : file.container).canonicalFilePath();
        }
    }
    PackageFiles chosen = chooseFiles(files, FileKind::Relationships, choices, notes);
    for (const QString& path : paths) {
        if (chosen.empty() || !used.contains(QFileInfo(path).canonicalFilePath())) {
            refuseFolderOfZips(path);
            throw Error({path}, Tr::tr("has no file named like sct2_Relationship_Snapshot_INT_20260101.txt. If your "
                                       "relationship file has a different name, choose that file directly."));
        }
    }
    return chosen;
}

/// Only a Full file knows what a row was before its latest change.
void requireHistory(RowTable& table, Date asOf) {
    for (RowFile& file : table.files) {
        file.type = file.type == ReleaseType::Unknown ? ReleaseType::Full : file.type;
    }
    for (const Row& row : table.rows) {
        if (row.date > asOf && table.files[row.file].type == ReleaseType::Snapshot) {
            throw Error(table.locationOf(row), Tr::tr("This row is dated after %1, and a Snapshot cannot be read as of "
                                                      "an earlier date. Use the Full file instead.")
                                                   .arg(toText(asOf)));
        }
    }
}

void noteMissingTypes(const Release& release, Notes& notes) {
    const std::vector<RowFile>& files = release.table.files;
    for (const RowFile& file : files) {
        const auto isItsFull = [&](const RowFile& other) {
            return other.package == file.package && other.type == ReleaseType::Full;
        };
        if (release.hasFull && file.type != ReleaseType::Delta && std::ranges::none_of(files, isItsFull)) {
            notes << Tr::tr("%1: Warning: there is no Full file to go with it, so the earlier versions of its rows "
                            "are unknown.")
                         .arg(file.name);
        }
    }
    if (!files.empty() && std::ranges::count(files, ReleaseType::Delta, &RowFile::type) == std::ssize(files)) {
        notes
            << Tr::tr("%1: Warning: a Delta contains only part of a release. Add the Snapshot too.").arg(files[0].name);
    }
}

Release releaseIn(const ReleasePaths& paths, const DatedFiles& listed, Notes& notes, const Progress& progress) {
    const TypeChoices choices = listed.asOf == Date::None
                                    ? TypeChoices{{ReleaseType::Full, ReleaseType::Snapshot, ReleaseType::Delta}}
                                    : TypeChoices{{ReleaseType::Full}, {ReleaseType::Snapshot}, {ReleaseType::Delta}};
    RowTable table = readRelationships(relationshipFiles(paths.paths, listed.files, choices, notes),
                                       RowStage::Published, notes, progress);
    if (listed.asOf != Date::None) {
        requireHistory(table, listed.asOf);
    }
    Release release = resolveRelease(std::move(table), listed.asOf, progress);
    if (release.snapshot.empty() && !release.dates.empty()) {
        throw Error({paths.paths.front()}, Tr::tr("has no rows dated %1 or earlier. Its earliest date is %2.")
                                               .arg(toText(listed.asOf), toText(release.dates.front())));
    }
    noteMissingTypes(release, notes);
    return release;
}

RowTable classifierOutput(const InputPaths& paths, const DatedFiles& listed, Notes& notes, const Progress& progress) {
    const TypeChoices choices = paths.form == OutputForm::ChangesOnly
                                    ? TypeChoices{{ReleaseType::Delta}}
                                    : TypeChoices{{ReleaseType::Snapshot}, {ReleaseType::Full}};
    Notes leftOut;
    const PackageFiles files = relationshipFiles(paths.current.paths, listed.files, choices, leftOut);
    const auto isFull = [](const PackageFile& file) { return file.name.type == ReleaseType::Full; };
    if (listed.asOf == Date::None && std::ranges::none_of(files, isFull)) {
        notes << leftOut;
        return readRelationships(files, RowStage::Classified, notes, progress);
    }
    // A published release stands in for a classifier, as when a past release is replayed.
    const Release release = releaseIn(paths.current, listed, notes, progress);
    RowTable table{.files = release.table.files, .values = release.table.values};
    for (RowFile& file : table.files) {
        file.type = ReleaseType::Snapshot;
    }
    for (const RowIndex row : release.active.rows()) {
        table.rows.push_back(release[row]);
    }
    return table;
}

Release additionalRows(const QStringList& paths, Notes& notes, const Progress& progress) {
    const PackageFiles files = relationshipFiles(paths, listFiles(paths, FileKind::Relationships, notes),
                                                 {{ReleaseType::Snapshot}, {ReleaseType::Delta}}, notes);
    return resolveRelease(readRelationships(files, RowStage::Identified, notes, progress), Date::None, progress);
}

bool hasConcepts(const DatedFiles& source, bool whole) {
    return std::ranges::any_of(source.files, [&](const PackageFile& file) {
        return file.name.kind == FileKind::Concepts && (!whole || file.name.type != ReleaseType::Delta);
    });
}

void checkTerminologyHistory(const std::vector<DatedFiles>& sources, Diff& diff, const Progress& progress) {
    for (const PackageFile& earlier : publishedOtherFiles(sources[0].files)) {
        for (const PackageFile& later : sources[1].files) {
            const bool isOfConcepts = earlier.name.kind == FileKind::Concepts;
            if ((!isOfConcepts && earlier.name.kind != FileKind::Descriptions) || later.isBase ||
                !namesSameFile(earlier.name, later.name)) {
                continue;
            }
            // A concept that is gone altogether has a finding of its own.
            std::ranges::copy_if(checkFileHistory(earlier, later, later.shownPath(), progress),
                                 std::back_inserter(diff.generalFindings), [&](const Finding& found) {
                                     return !isOfConcepts || found.check != Check::DeletedHistory ||
                                            diff.terminology().missingConcepts.empty();
                                 });
        }
    }
}

} // namespace

Release readRelease(const ReleasePaths& release, Notes& notes, const Progress& progress) {
    DatedFiles listed = filesOf(release, notes);
    addBase(release, false, listed, notes);
    return releaseIn(release, listed, notes, progress);
}

Inputs readInputs(const InputPaths& paths, Terms terms, Notes& notes, const Progress& progress) {
    std::vector<DatedFiles> sources{
        filesOf(paths.previous, notes),
        filesOf(paths.current, notes, Describes::Later),
        {.files = listFiles(paths.others, FileKind::Other, notes), .describes = Describes::Later}};
    const Date olderBaseDate = addBase(paths.previous, false, sources[0], notes);
    const auto previous = std::make_shared<Release>(releaseIn(paths.previous, sources[0], notes, progress));
    RowTable output = classifierOutput(paths, sources[1], notes, progress);
    const Release additional = additionalRows(paths.additional, notes, progress);
    const auto current = std::make_shared<Classification>(
        classify(std::move(output), paths.current.paths.isEmpty() ? OutputForm::ChangesOnly : paths.form, additional,
                 *previous, progress));
    if (current->ignoredRows > 0) {
        notes << Tr::plural("%Ln {row|rows} of the classifier's output {was ignored, because it is|were ignored, "
                            "because they are} not inferred.",
                            current->ignoredRows);
    }

    const auto terminology = std::make_shared<Terminology>();
    terminology->hasNewConcepts =
        (hasConcepts(sources[1], false) || hasConcepts(sources[2], false)) &&
        std::ranges::any_of(sources, [](const auto& each) { return hasConcepts(each, true); });
    readConcepts(sources, *terminology, notes, progress);
    readModuleDependencies(sources, *terminology, notes, progress);
    if (terms == Terms::Read || mayRename(sources)) {
        readTerms(sources, *terminology, notes, progress);
    }
    previous->provenance = readProvenance(sources[0].files, sources[2].files, *previous, *terminology, notes, progress);
    previous->provenance.olderBaseDate = olderBaseDate;
    previous->provenance.isBackdated = paths.previous.asOf != Date::None;
    PackageFiles unpublished = sources[1].files;
    unpublished.insert(unpublished.end(), sources[2].files.begin(), sources[2].files.end());
    current->equivalences = readEquivalences(unpublished, notes, progress);
    return {.previous = previous, .current = current, .terminology = terminology};
}

Diff compareReleases(const ReleasePaths& earlier, const ReleasePaths& later, Notes& notes, const Progress& progress) {
    std::vector<DatedFiles> sources{filesOf(earlier, notes, Describes::Earlier),
                                    filesOf(later, notes, Describes::Later)};
    addBase(earlier, true, sources[0], notes);
    addBase(later, false, sources[1], notes);
    const auto first = std::make_shared<Release>(releaseIn(earlier, sources[0], notes, progress));
    const auto second = std::make_shared<Release>(releaseIn(later, sources[1], notes, progress));
    const auto terminology = std::make_shared<Terminology>();
    terminology->hasNewConcepts = hasConcepts(sources[1], true);
    readConcepts(sources, *terminology, notes, progress);
    readModuleDependencies({sources[1]}, *terminology, notes, progress);
    readTerms(sources, *terminology, notes, progress);
    second->provenance = readProvenance(sources[1].files, {}, *second, *terminology, notes, progress);
    if (second->provenance.lacksBase) {
        first->provenance.lacksBase = true;
        notes << Tr::tr("The later release is an extension without its base edition, so what it says about concepts of "
                        "the base was not checked.");
    }
    if (first->date > std::max(first->ownDate, terminology->earlierDate)) {
        notes << Tr::tr("The base is later than the earlier release, so what the upgrade changes is not shown. On the "
                        "command line, give --base for each of the two bases.");
    }
    notes.all.removeDuplicates();
    notes.notable.removeDuplicates();
    Diff diff = compare(first, second, terminology, progress);
    if (earlier.asOf == Date::None && later.asOf == Date::None && diff.earlierDate() <= diff.laterDate()) {
        checkTerminologyHistory(sources, diff, progress);
    }
    return diff;
}

} // namespace lw::rf2
