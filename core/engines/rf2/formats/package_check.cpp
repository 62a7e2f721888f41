#include "core/engines/rf2/formats/package_check.h"

#include "core/base/tr.h"
#include "core/engines/rf2/formats/relationship_file.h"
#include "core/engines/rf2/history_check.h"

#include <algorithm>

namespace lw::rf2 {
namespace {

/// An extension zip has only the extension's modules, so it would lose what was published in any other.
void checkRowsLeftOut(const Diff& diff, std::vector<Finding>& findings) {
    const Extension& extension = diff.extension();
    const Release& previous = diff.previous();
    const auto isLeftOut = [&](const Row& row) {
        const RowFile& file = previous.table.files[row.file];
        return !file.isBase && file.edition == extension.edition && !extension.owns(row.module);
    };
    // An edition's files hold the base too, and so may files without an edition in their names.
    const bool holdsBase = extension.edition.isEmpty() || std::ranges::any_of(previous.table.rows, [&](const Row& row) {
                               return row.member.destination == known::root && isLeftOut(row);
                           });
    for (const RowIndex at : previous.snapshot) {
        const Row& row = previous[at];
        const bool isOfExtension = !holdsBase || namespaceOf(row.id) == extension.space ||
                                   (extension.baseDate != Date::None && !extension.baseModules.contains(row.module));
        if (isLeftOut(row) && isOfExtension) {
            findings.push_back({.check = Check::MissingHistory,
                                .isError = true,
                                .source = row.source,
                                .previous = at,
                                .about = row.id,
                                .text = Tr::tr("The extension published row %1 in the module %2, which is not one of "
                                               "its own, so the extension zip would lose it.")
                                            .arg(toText(row.id), diff.nameOf(row.module))});
        }
    }
}

void checkExtensionIsThere(const Diff& diff, Date date, std::vector<Finding>& findings) {
    const Extension& extension = diff.extension();
    const auto wasPublished = [&](const ConceptState& state) {
        return state.date < date && extension.owns(state.module);
    };
    const std::vector<ConceptState>& concepts = diff.terminology().concepts;
    if (const auto old = std::ranges::find_if(concepts, wasPublished); old != concepts.end()) {
        findings.push_back({.check = Check::MissingHistory,
                            .isError = true,
                            .about = old->id,
                            .text = Tr::tr("The extension published the concept %1 on %2, but the previous release "
                                           "has none of its relationships, so their ids could be given out again. Add "
                                           "the extension's previous release.")
                                        .arg(diff.nameOf(old->id), toText(old->date))});
    }
}

/// Checks relationship files that were read back.
class WrittenRows {
public:
    WrittenRows(const Diff& diff, const Packaging& packaging, Release written)
        : m_diff(diff), m_packaging(packaging), m_written(std::move(written)) {}

    const Release& release() const { return m_written; }
    std::vector<Finding> takeFindings() { return std::move(m_findings); }

    void checkFilesAgree() {
        for (const Finding& defect : m_written.defects) {
            const Row& row = m_written[defect.previous];
            if (defect.check == Check::RepeatedId) {
                report(defect.check, row, Tr::tr("Id %1 was written twice."));
            } else if (defect.check == Check::InconsistentPackage) {
                report(defect.check, row, Tr::tr("The written Full and Snapshot disagree about id %1."));
            } else if (defect.check == Check::ChangedTriple && row.date == m_packaging.date) {
                report(defect.check, row, Tr::tr("Id %1 was written for another relationship than it had."));
            }
        }
    }

    void checkDelta(std::size_t meant) {
        std::vector<Sctid> inDelta;
        for (const Row& row : m_written.table.rows) {
            if (m_written.table.files[row.file].type == ReleaseType::Delta) {
                inDelta.push_back(row.id);
                checkDeltaRow(row);
            } else if (row.date > m_packaging.date) {
                report(Check::WrongDate, row, Tr::tr("Row %1 is dated after the release."));
            }
        }
        std::ranges::sort(inDelta);
        for (const RowIndex at : m_written.snapshot) {
            if (const Row& row = m_written[at];
                row.date == m_packaging.date && !std::ranges::binary_search(inDelta, row.id)) {
                report(Check::WrongDelta, row, Tr::tr("Row %1 has the date of the release, but is not in the Delta."));
            }
        }
        if (inDelta.size() != meant) {
            m_findings.push_back(
                {.check = Check::WrongDelta,
                 .isError = true,
                 .text = Tr::tr("The written Delta has %1 rows instead of %2.").arg(inDelta.size()).arg(meant)});
        }
    }

    void checkHistory(const Progress& progress) {
        const Release& earlier = continuedBy(m_diff, m_packaging);
        for (const Finding& found : rf2::checkHistory(earlier, m_written, progress)) {
            const Location location = found.current == noRow ? earlier.table.locationOf(earlier[found.previous])
                                                             : m_written.table.locationOf(m_written[found.current]);
            m_findings.push_back({.check = found.check,
                                  .isError = true,
                                  .source = found.source,
                                  .about = found.about,
                                  .text = describeRewrite(earlier, m_written, found),
                                  .file = location.file,
                                  .line = location.line});
        }
    }

private:
    void checkDeltaRow(const Row& row) {
        const Release& previous = m_diff.previous();
        const RowIndex published = previous.find(row.id);
        if (row.date != m_packaging.date) {
            report(Check::WrongDate, row, Tr::tr("Row %1 of the Delta does not have the date of the release."));
        } else if (published != noRow && previous[published].hasStateOf(row)) {
            report(Check::WrongDelta, row, Tr::tr("Row %1 of the Delta is the same as in the previous release."));
        } else if (published == noRow && !row.active) {
            report(Check::WrongDelta, row, Tr::tr("Row %1 is inactive, but was never published."), false);
        }
        if (row.modifier != known::existential && row.active) {
            report(Check::WrongDelta, row, Tr::tr("Row %1 has a modifier other than Some."), false);
        }
    }

    void report(Check check, const Row& row, const QString& text, bool isError = true) {
        const Location location = m_written.table.locationOf(row);
        m_findings.push_back({.check = check,
                              .isError = isError,
                              .source = row.source,
                              .about = row.id,
                              .text = text.arg(toText(row.id)),
                              .file = location.file,
                              .line = location.line});
    }

    const Diff& m_diff;
    const Packaging& m_packaging;
    Release m_written;
    std::vector<Finding> m_findings;
};

Release readBack(const DraftedPackage& package, const Progress& progress) {
    PackageFiles files;
    QStringList names;
    for (const DraftedFile& file : package.files) {
        if (file.draft.name.kind == FileKind::Relationships) {
            files.push_back(file.draft);
            names << file.shownPath;
        }
    }
    Notes notes;
    RowTable table = readRelationships(files, RowStage::Published, notes, progress);
    for (RowFile& file : table.files) {
        file.name = names.takeFirst();
    }
    return resolveVersions(std::move(table), Date::None, progress);
}

} // namespace

bool isBaseFileOfEdition(const Diff& diff, const Packaging& packaging, const FileName& name) {
    return packaging.form != Packaging::Form::Extension && diff.extension().exists &&
           name.edition != packaging.edition &&
           std::ranges::any_of(diff.previous().provenance.editions, [&](const Edition& edition) {
               return edition.role != Edition::Role::New && edition.name != diff.extension().edition &&
                      edition.name == name.edition && toText(edition.date) == name.date;
           });
}

std::vector<Finding> checkPlan(const Diff& diff, const Packaging& packaging, const PackageFiles& others) {
    const Extension& extension = diff.extension();
    const QString date = toText(packaging.date);
    std::vector<Finding> findings;
    for (const PackageFile& file : others) {
        const FileName& name = file.name;
        const bool isCopied = name.kind != FileKind::Relationships && name.kind != FileKind::EquivalentConcepts;
        if (isCopied && !name.date.isEmpty() && name.date != date && !isBaseFileOfEdition(diff, packaging, name)) {
            findings.push_back({.check = Check::WrongDate,
                                .isError = true,
                                .text = Tr::tr("This file is dated %1, but the release is dated %2. Correct the "
                                               "release date, or give the files of this release.")
                                            .arg(name.date, date),
                                .file = file.shownPath()});
        }
    }
    if (const Date latest = std::max(extension.date, extension.baseDate);
        latest >= packaging.date && !diff.previous().provenance.isBackdated) {
        findings.push_back({.check = Check::WrongDate,
                            .isError = true,
                            .text = Tr::tr("The release date %1 is not later than %2, the date in the names of the "
                                           "published files.")
                                        .arg(date, toText(latest))});
    }
    if (packaging.form == Packaging::Form::Extension && extension.space != Namespace::International) {
        checkRowsLeftOut(diff, findings);
    }
    if (packaging.form != Packaging::Form::Loose && diff.previous().provenance.lacksBase) {
        findings.push_back(
            {.check = Check::BaseVersion,
             .isError = true,
             .text = Tr::tr("Without the base edition, the zip cannot be checked for retired parents, "
                            "cycles, or relationships that the base has already. Add the base edition.")});
    }
    if (extension.exists && extension.published->snapshot.empty()) {
        checkExtensionIsThere(diff, packaging.date, findings);
    }
    return findings;
}

std::vector<Finding> checkRelationshipFiles(const Diff& diff, const Packaging& packaging, const DraftedPackage& package,
                                            std::size_t deltaRows, std::vector<Sctid>& named,
                                            const Progress& progress) {
    WrittenRows written(diff, packaging, readBack(package, progress));
    written.checkFilesAgree();
    written.checkDelta(deltaRows);
    written.checkHistory(progress);
    if (packaging.form == Packaging::Form::Edition) {
        for (const RowIndex at : written.release().snapshot) {
            if (const Row& row = written.release()[at]; row.active) {
                named.insert(named.end(), {row.source, row.member.type, row.member.destination});
            }
        }
        std::erase_if(named, isConcrete);
    }
    return written.takeFindings();
}

} // namespace lw::rf2
