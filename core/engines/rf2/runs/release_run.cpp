#include "core/engines/rf2/runs/release_run.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rf2/formats/package_check.h"
#include "core/engines/rf2/formats/reports.h"
#include "core/engines/rf2/formats/upgrade_report.h"
#include "core/engines/rf2/ids/file_ledger.h"
#include "core/io/output/output_set.h"

#include <QDir>

namespace lw::rf2 {
namespace {

/// Reserves the reports' places, and returns those that are files.
QStringList reserveReports(const ReportPaths& paths) {
    QStringList files{paths.changes, paths.findings, paths.hierarchy, paths.upgrade};
    files.removeIf([](const QString& path) { return path.isEmpty() || path == u"-"; });
    for (const QString& path : std::as_const(files)) {
        io::makeOutputFolder(QFileInfo(path).path());
        io::reserveOutput(path);
    }
    return files;
}

/// Throws if the release looks like an extension, which must not get International ids and names by default.
void requireInternational(const Release& previous, const std::vector<Row>& delta) {
    const QString advice =
        adviceFor(Tr::tr("Enter the namespace of the new ids under \"Namespace\", or 0 for International."),
                  Tr::tr("Give the namespace of the new ids with --namespace, or 0 for International."));
    for (const RowFile& file : previous.table.files) {
        if (namespaceOfEdition(file.edition) != Namespace::International) {
            throw Error({file.name},
                        Tr::tr("has the name of an extension's file, but no namespace is set. %1").arg(advice));
        }
    }
    for (const Row& row : delta) {
        if (row.id == Sctid::None && namespaceOf(row.module) != Namespace::International) {
            throw Error(Tr::tr("Some new rows are in the extension module %1, but no namespace is set. %2")
                            .arg(toText(row.module), advice));
        }
    }
}

void writeTables(const Diff& diff, const Review& review, const std::vector<Row>& delta, const ReportPaths& paths,
                 const Progress& progress) {
    if (!paths.changes.isEmpty()) {
        io::writeTable(paths.changes, changeReport(diff, review, delta, paths.includes), progress);
    }
    if (!paths.hierarchy.isEmpty()) {
        io::writeTable(paths.hierarchy, hierarchyReport(diff, paths.includes), progress);
    }
    if (!paths.findings.isEmpty()) {
        io::writeTable(paths.findings, findingReport(diff, review), progress);
    }
    if (!paths.upgrade.isEmpty()) {
        io::writeTable(paths.upgrade, upgradeReport(diff), progress);
    }
}

/// Reads the drafts back, checks them, and adds what it finds. Meanwhile, another thread computes their checksums.
std::vector<SignOff::File> examineDrafts(const Diff& diff, const ReleaseSettings& settings,
                                         const PackageOutput& package, const DraftedPackage& drafted,
                                         std::size_t deltaRows, std::vector<Finding>& findings, Notes& notes,
                                         const Progress& progress) {
    const Packaging& packaging = settings.packaging;
    std::vector<SignOff::File> files(std::size_t(drafted.drafts.size()));
    parallelFor(1 + files.size(), 1, progress.quiet(), [&](const Chunk& chunk) {
        if (chunk.begin > 0) {
            const auto at = qsizetype(chunk.begin - 1);
            files[chunk.begin - 1] = {QFileInfo(package.paths()[at]).fileName(),
                                      checksumOfFile(drafted.drafts[at], progress)};
            return;
        }
        std::vector<Sctid> named;
        std::ranges::move(checkRelationshipFiles(diff, packaging, drafted, deltaRows, named, progress),
                          std::back_inserter(findings));
        std::ranges::move(checkOtherFiles(diff, packaging, drafted, std::move(named), notes, progress),
                          std::back_inserter(findings));
        if (!diff.previous().provenance.isBackdated) {
            Notes repeated;
            const PackageFiles previous = listFiles(settings.previous, FileKind::Other, repeated);
            std::ranges::move(checkAgainstPrevious(packaging, drafted, previous, progress),
                              std::back_inserter(findings));
        }
    });
    return files;
}

/// Once its ids are published, a package may only be replaced by the very same files.
void checkNotPublished(const Packaging& packaging, const std::vector<SignOff::File>& files, const QString& folder,
                       std::vector<Finding>& findings) {
    for (const SignOff& earlier : signOffsIn(folder)) {
        if (earlier.publishedIds > 0 && earlier.date == toText(packaging.date) && earlier.form == packaging.form &&
            earlier.status == packaging.status.toLower() &&
            !std::ranges::equal(earlier.files, files, {}, &SignOff::File::checksum, &SignOff::File::checksum)) {
            findings.push_back({.check = Check::AlreadyPublished,
                                .isError = true,
                                .text = Tr::tr("The ids of the release of %1 in this folder are published, and this "
                                               "package differs from it. Start the next release instead.")
                                            .arg(earlier.date),
                                .file = QDir(folder).filePath(earlier.fileName())});
        }
    }
}

/// Returns the zip of the latest production release that was written into this folder, or else the path as it is.
QString packageIn(const QString& path) {
    std::vector<SignOff> written = signOffsIn(path);
    std::erase_if(written, [](const SignOff& each) { return !each.isProduction() || each.files.empty(); });
    const auto latest = std::ranges::max_element(written, {}, &SignOff::date);
    return latest == written.end() || latest->form == Packaging::Form::Loose
               ? path
               : QDir(path).filePath(latest->files.front().name);
}

} // namespace

WrittenRelease writeRelease(const Diff& diff, const Review& review, const ReleaseOrder& order, IdSource& source,
                            Ledger& ledger, const Progress& progress) {
    const ReleaseSettings& settings = order.settings;
    std::vector<Row> delta = deltaRows(diff, settings.packaging.date);
    Notes notes;
    PackageFiles others = listFiles(settings.others, FileKind::Other, notes);
    // A ledger or a sign-off is no part of a release, and its copy would replace the output's own.
    std::erase_if(others, [](const PackageFile& file) {
        const QString name = file.path.section(u'/', -1);
        return name.startsWith(ledgerFileName) || name.startsWith(signOffPrefix);
    });
    Review checked = review;
    checked.packageFindings = checkPlan(diff, settings.packaging, others);
    requireNoOpenErrors(diff, checked);
    if (!diff.extension().knowsSpace) {
        requireInternational(diff.previous(), delta);
    }

    const Release beta = readRelease({.paths = settings.beta}, notes, progress);
    QStringList inputs = settings.beta;
    // A release may be written again and again into the folder of its beta.
    inputs.removeIf([](const QString& path) { return QFileInfo(path).isDir(); });
    inputs << order.inputs;
    for (const RowSet* side : {&diff.current(), static_cast<const RowSet*>(&diff.previous())}) {
        std::ranges::transform(side->table.files, std::back_inserter(inputs), &RowFile::name);
    }
    WrittenRelease written{.notes = notes};
    io::OutputSet(inputs).write([&] {
        const PackageOutput package(diff, settings.packaging, others, order.folder);
        written.files = package.paths() + reserveReports(order.reports);
        const IdSupply supply{.source = source,
                              .ledger = ledger,
                              .space = settings.space,
                              .previous = diff.previous(),
                              .beta = beta,
                              .betaEntries = entriesBeside(settings.beta)};
        written.ids = issueIds(delta, diff.current().table.values, supply, progress);
        std::vector<SignOff::File> files =
            examineDrafts(diff, settings, package, package.write(delta, progress), delta.size(),
                          checked.packageFindings, written.notes, progress);
        checkNotPublished(settings.packaging, files, order.folder, checked.packageFindings);
        requireNoOpenErrors(diff, checked);
        writeTables(diff, checked, delta, order.reports, progress);
        written.signOff = signOffOf(diff, checked, settings, delta);
        written.signOff.files = std::move(files);
        for (const SignOff& earlier : signOffsIn(order.folder)) {
            written.signOff.keepPublishedOf(earlier);
        }
        writeSignOff(written.signOff, order.folder);
        written.files << QDir(order.folder).filePath(written.signOff.fileName());
        progress.checkpoint();
    });
    written.packageFindings = std::move(checked.packageFindings);
    std::ranges::copy_if(written.files, std::back_inserter(written.relationships), [](const QString& path) {
        const FileName name = parseFileName(path);
        return name.kind == FileKind::Relationships && name.type == ReleaseType::Delta;
    });
    if (written.relationships.isEmpty()) {
        written.relationships = written.files.first(1);
    }
    return written;
}

void writeReports(const Diff& diff, const Review& review, const ReportPaths& paths, const QStringList& inputs,
                  const Progress& progress) {
    io::OutputSet(inputs).write([&] {
        reserveReports(paths);
        writeTables(diff, review, {}, paths, progress);
    });
}

std::vector<Sctid> idsToPublish(const QStringList& release, const QString& source, std::optional<Namespace> space,
                                Ledger& ledger, const Progress& progress) {
    Notes notes;
    const Release written = readRelease({.paths = mapped(release, packageIn)}, notes, progress);
    std::vector<Sctid> ids;
    for (const IssuedId& entry : ledger.entries()) {
        const RowIndex at =
            entry.source == source && entry.space == space.value_or(entry.space) ? written.find(entry.id) : noRow;
        if (at != noRow && entry.triple == tripleText(written[at], written.table.values)) {
            ids.push_back(entry.id);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    if (ids.empty()) {
        throw Error({release.value(0)}, Tr::tr("contains no id that the ledger of issued ids lists as issued by %1. "
                                               "Check the service's address, the namespace and the ledger.")
                                            .arg(source));
    }
    return ids;
}

QString describe(const IdCounts& counts) {
    QStringList done{Tr::plural("Assigned %Ln new {id|ids}", counts.drawn)};
    if (counts.remembered > 0) {
        done << Tr::plural("reused %Ln {id|ids} from an earlier run", counts.remembered);
    }
    if (counts.adopted > 0) {
        done << Tr::plural("kept %Ln {id|ids} from the beta release", counts.adopted);
    }
    const QString text = joinedAsList(done) + u'.';
    const QString warning = Tr::plural(
        "Warning: %Ln {row was|rows were} given a different id earlier, by another source of ids.", counts.replaced);
    return counts.replaced > 0 ? text + u' ' + warning : text;
}

} // namespace lw::rf2
