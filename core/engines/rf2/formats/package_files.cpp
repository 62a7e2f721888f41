#include "core/engines/rf2/formats/package_files.h"

#include "core/base/tr.h"
#include "core/io/input/steady_file.h"
#include "core/io/zip/zip.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace lw::rf2 {
namespace {

bool isZip(const QString& path) {
    return path.endsWith(u".zip", Qt::CaseInsensitive);
}

bool isHidden(const QString& path) {
    return std::ranges::any_of(path.split(u'/'), [](const QString& part) {
        return (part.startsWith(u'.') && part != u".") || part == u"__MACOSX";
    });
}

QStringList filesBelow(const QString& folder) {
    QStringList paths;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext() && paths.size() <= limits::releaseFiles;) {
        paths << QDir(folder).relativeFilePath(QFileInfo(each.next()).absoluteFilePath());
    }
    paths.sort();
    return paths;
}

void listContainer(const QString& container, bool zipped, PackageFiles& files, Notes& notes) {
    const QStringList paths = zipped ? io::ZipArchive(container, limits::releaseBytes).members()
                                     : filesBelow(QFileInfo(container).absoluteFilePath());
    if (std::ssize(files) + paths.size() > limits::releaseFiles) {
        throw Error(
            {container},
            Tr::tr("contains more files than the limit of %1. Choose the folder that contains only the release.")
                .arg(limits::releaseFiles));
    }
    for (const QString& path : paths) {
        const PackageFile file{.container = container, .path = path, .zipped = zipped, .name = parseFileName(path)};
        if (isHidden(path)) {
            continue;
        }
        if (isZip(path)) {
            notes << Tr::tr("%1: skipped, because an archive inside a folder or zip is not opened. To read it, add it "
                            "as a separate input.")
                         .arg(file.shownPath());
        }
        files.push_back(file);
    }
}

} // namespace

void PackageFile::read(const std::function<void(QIODevice&)>& consume) const {
    if (zipped) {
        io::ZipArchive(container, limits::releaseBytes).read(path, consume);
        return;
    }
    io::SteadyFile file(shownPath());
    if (file.open(QIODevice::ReadOnly)) {
        consume(file);
    }
    if (file.error() != QFile::NoError) {
        throw Error({shownPath()}, Tr::tr("cannot be read: %1").arg(file.errorString()));
    }
}

PackageFiles listFiles(const QStringList& paths, FileKind kindOfUnnamed, Notes& notes) {
    PackageFiles files;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (!info.exists()) {
            throw Error({path}, Tr::tr("does not exist. Check the name, or choose the file again if it was moved."));
        }
        if (info.isDir() || isZip(path)) {
            listContainer(QDir::cleanPath(path), !info.isDir(), files, notes);
            continue;
        }
        files.push_back({.path = path, .name = parseFileName(path)});
        if (files.back().name.type == ReleaseType::Unknown) {
            files.back().name.kind = kindOfUnnamed;
        }
    }
    return files;
}

PackageFiles chooseFiles(const PackageFiles& files, FileKind kind, const std::vector<std::vector<ReleaseType>>& choices,
                         Notes& notes) {
    const auto rankOf = [&](const PackageFile& file) -> qsizetype {
        const auto allows = [&](const auto& types) { return std::ranges::count(types, file.name.type) > 0; };
        return std::ranges::find_if(choices, allows) - choices.begin();
    };
    const auto seriesOf = [](const PackageFile& file) {
        return QStringList{file.container, file.name.content, file.name.edition.toUpper()};
    };
    QHash<QStringList, const PackageFile*> best;
    QSet<QString> offering;
    for (const PackageFile& file : files) {
        if (file.name.kind == kind && rankOf(file) < std::ssize(choices)) {
            offering << file.container;
            const PackageFile*& rival = best[seriesOf(file)];
            rival = rival && rankOf(*rival) <= rankOf(file) ? rival : &file;
        }
    }
    const auto isWanted = [&](const PackageFile& file) {
        if (rankOf(file) == std::ssize(choices)) {
            return !offering.contains(file.container);
        }
        const PackageFile& rival = *best.value(seriesOf(file));
        return rankOf(file) == rankOf(rival) ||
               (file.name.type == ReleaseType::Delta && file.name.date > rival.name.date);
    };
    PackageFiles chosen;
    for (const PackageFile& file : files) {
        if (file.name.kind == kind && (file.container.isEmpty() || isWanted(file))) {
            chosen.push_back(file);
        } else if (file.name.kind == kind) {
            // A release has each file in several types, so leaving one out loses nothing if its twin was read.
            const PackageFile* twin = best.value(seriesOf(file));
            notes.add(Tr::tr("%1: skipped, because another release type (Full, Snapshot or Delta) of the same file was "
                             "read instead. To read it, add it as a separate input.")
                          .arg(file.shownPath()),
                      twin && twin->name.date == file.name.date);
        }
    }
    return chosen;
}

} // namespace lw::rf2
