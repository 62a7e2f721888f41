#include "core/engines/rf2/formats/package_output.h"

#include "core/base/tr.h"
#include "core/engines/rf2/formats/relationship_file.h"
#include "core/io/output/output_file.h"
#include "core/io/output/output_set.h"
#include "core/io/zip/zip.h"

#include <QDate>
#include <QDir>
#include <QSet>

namespace lw::rf2 {
namespace {

QString relationshipPath(const Packaging& packaging, ReleaseType type, bool concrete) {
    return QStringLiteral("%1/Terminology/%2sct2_Relationship%3_%1_%4_%5.txt")
        .arg(toText(type), packaging.status == u"PRODUCTION" ? "" : "x", concrete ? "ConcreteValues" : "",
             packaging.edition, toText(packaging.date));
}

/// Where it lies below Full, Snapshot or Delta already, or else where its name says it belongs.
QString pathInPackage(const PackageFile& file) {
    QStringList parts =
        file.container.isEmpty() ? QStringList{file.path.section(u'/', -1)} : file.path.split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    if (file.name.type == ReleaseType::Unknown) {
        return parts.mid(parts.size() > 1 && parts.front().startsWith(u"SnomedCT_") ? 1 : 0).join(u'/');
    }
    if (const qsizetype top = parts.indexOf(toText(file.name.type)); top >= 0) {
        return parts.mid(top).join(u'/');
    }
    const QString folder = parts.back().left(5).contains(u"der2") ? "Refset" : "Terminology";
    return QStringList{toText(file.name.type), folder, parts.back()}.join(u'/');
}

void refuseFolderAmong(const PackageFiles& others, const QString& folder) {
    QString existing = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    while (!QFileInfo::exists(existing)) {
        existing = QFileInfo(existing).path();
    }
    const QString place = QFileInfo(existing).canonicalFilePath() + u'/';
    for (const PackageFile& file : others) {
        if (!file.container.isEmpty() && place.startsWith(QFileInfo(file.container).canonicalFilePath() + u'/')) {
            throw Error(
                {folder},
                Tr::tr("is inside %1, whose whole content is copied into the release. Choose a folder outside it.")
                    .arg(file.container));
        }
    }
}

/// A relationship file of this date and status that is neither replaced nor an input would pass for part of the
/// release.
void refuseLeftovers(const Diff& diff, const Packaging& packaging, const QString& folder, const QStringList& targets) {
    const QString prefix = packaging.status == u"PRODUCTION" ? "sct2_" : "xsct2_";
    for (const QFileInfo& file : QDir(folder).entryInfoList({prefix + u'*'}, QDir::Files)) {
        const FileName name = parseFileName(file.fileName());
        const auto isIt = [&](const QString& path) { return QFileInfo(path) == file; };
        if (name.kind == FileKind::Relationships && name.date == toText(packaging.date) &&
            std::ranges::none_of(targets, isIt) &&
            std::ranges::none_of(diff.current().table.files, isIt, &RowFile::name) &&
            std::ranges::none_of(diff.previous().table.files, isIt, &RowFile::name)) {
            throw Error({file.filePath()}, Tr::tr("has the same date as the new release but would not be overwritten, "
                                                  "so the two would be mixed. Remove it, or choose another folder."));
        }
    }
}

/// An extension's Full file can be continued only from its own, whatever its base comes with.
bool knowsHistory(const Diff& diff) {
    const Release& own = diff.extension().exists ? *diff.extension().published : diff.previous();
    const auto isInFull = [&](const Row& row) { return own.table.files[row.file].type == ReleaseType::Full; };
    return diff.previous().hasFull &&
           (!diff.extension().exists || std::ranges::any_of(own.table.rows, isInFull) || own.table.rows.empty());
}

} // namespace

const Release& continuedBy(const Diff& diff, const Packaging& packaging) {
    return packaging.form == Packaging::Form::Extension ? *diff.extension().published : diff.previous();
}

bool hasConcreteValues(const Diff& diff) {
    return diff.previous().table.hasConcreteFile() || diff.current().table.hasConcreteFile();
}

PackageOutput::PackageOutput(const Diff& diff, Packaging packaging, const PackageFiles& others, const QString& folder)
    : m_diff(diff), m_packaging(std::move(packaging)) {
    const bool withFull = knowsHistory(diff);
    for (const ReleaseType type : {ReleaseType::Snapshot, ReleaseType::Delta, ReleaseType::Full}) {
        for (const bool concrete : {false, true}) {
            if ((type != ReleaseType::Full || withFull) && (!concrete || hasConcreteValues(diff))) {
                m_entries.push_back(
                    {.path = relationshipPath(m_packaging, type, concrete), .type = type, .concrete = concrete});
            }
        }
    }
    refuseFolderAmong(others, folder);
    QSet<QString> copied;
    for (const PackageFile& file : others) {
        if (file.name.kind == FileKind::Relationships || file.name.kind == FileKind::EquivalentConcepts) {
            continue;
        }
        m_entries.push_back({.path = pathInPackage(file), .original = file});
        if (copied.contains(m_entries.back().path)) {
            throw Error({file.shownPath()},
                        Tr::tr("appears twice among the new release's other files. Remove one of the two."));
        }
        copied << m_entries.back().path;
    }

    if (m_packaging.form == Packaging::Form::Loose) {
        for (const Entry& entry : m_entries) {
            m_paths << QDir(folder).filePath(entry.path.section(u'/', -1));
        }
    } else {
        m_paths << QDir(folder).filePath(packageName() + ".zip");
    }
    io::makeOutputFolder(folder);
    std::ranges::for_each(m_paths, io::reserveOutput);
    if (m_packaging.form == Packaging::Form::Loose) {
        refuseLeftovers(diff, m_packaging, folder, m_paths);
    }
}

DraftedPackage PackageOutput::write(const std::vector<Row>& delta, const Progress& progress) const {
    const RowList ordered = inIdOrder(delta, progress);
    DraftedPackage package;
    const auto draft = [&](const QString& path, const std::function<void(const QString&)>& save) {
        if (QFileInfo::exists(path) && !QFileInfo(path).isFile()) {
            throw Error({path}, Tr::tr("is not a regular file, so the release could not be read back and checked."));
        }
        io::placeOutput(path, [&](const QString& place) {
            save(place);
            package.drafts << place;
        });
    };
    const auto add = [&](const Entry& entry, PackageFile file, const QString& path) {
        file.name = parseFileName(entry.path);
        package.files.push_back({file, entry.type == ReleaseType::Unknown ? entry.original.shownPath() : path});
    };
    if (m_packaging.form == Packaging::Form::Loose) {
        for (qsizetype at = 0; const Entry& entry : m_entries) {
            draft(m_paths[at], [&](const QString& place) {
                io::writeFile(place, [&](QIODevice& output) { writeEntry(entry, ordered, output, progress); });
            });
            add(entry, {.path = package.drafts.back()}, m_paths[at++]);
        }
        return package;
    }
    std::vector<io::NewZipMember> members;
    members.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        members.push_back({.path = packageName() + u'/' + entry.path,
                           .write = [&](QIODevice& output) { writeEntry(entry, ordered, output, progress); }});
    }
    const QDateTime noon(QDate::fromString(toText(m_packaging.date), "yyyyMMdd"), QTime(12, 0));
    draft(m_paths.front(), [&](const QString& place) { io::writeZip(place, members, noon, progress); });
    for (const Entry& entry : m_entries) {
        const QString path = packageName() + u'/' + entry.path;
        add(entry, {.container = package.drafts.front(), .path = path, .zipped = true}, m_paths.front() + u'/' + path);
    }
    return package;
}

QString PackageOutput::packageName() const {
    return QStringLiteral("SnomedCT_%1_%2%3_%4T120000Z")
        .arg(m_packaging.product, m_packaging.status, m_packaging.suffix, toText(m_packaging.date));
}

void PackageOutput::writeEntry(const Entry& entry, const RowList& delta, QIODevice& output,
                               const Progress& progress) const {
    if (entry.type == ReleaseType::Unknown) {
        entry.original.read([&](QIODevice& input) {
            progress.begin(Tr::tr("Copying %1").arg(entry.path.section(u'/', -1)), input.bytesAvailable());
            for (QByteArray piece; !(piece = input.read(limits::mebibyte)).isEmpty();) {
                output.write(piece);
                progress.advance(piece.size());
            }
        });
        return;
    }
    const auto merge = entry.type == ReleaseType::Full ? nextFull : nextSnapshot;
    const RowList rows =
        entry.type == ReleaseType::Delta ? delta : merge(continuedBy(m_diff, m_packaging), delta, progress);
    writeRelationships(output, rows, entry.concrete, m_diff.current().table.values, progress);
}

} // namespace lw::rf2
