#include "core/handover/pack_input.h"

#include "core/base/tr.h"
#include "core/handover/pack.h"
#include "core/io/output/draft_folder.h"
#include "core/io/output/whole_writes.h"
#include "core/io/output/write_failure.h"
#include "core/store/project.h"

#include <QDir>
#include <QStorageInfo>

namespace lw::handover {
namespace {

QStringList projectsAmong(QStringList members) {
    members.removeIf([](const QString& member) {
        return member.count(u'/') > 1 || member.startsWith(u"__MACOSX/") ||
               QFileInfo(member).suffix() != store::projectSuffix;
    });
    return members;
}

bool staysInside(const QString& member) {
    return !member.contains(QChar(u'\0')) && std::ranges::none_of(member.split(u'/'), [](const QString& part) {
        return part.isEmpty() || part == u"." || part == u"..";
    });
}

void unpackMember(io::ZipArchive& archive, const QString& member, const QString& path, const QString& folder,
                  const Progress& progress) {
    io::WrittenFile output(path);
    QDir().mkpath(QFileInfo(path).path());
    if (output.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        archive.read(member, [&](QIODevice& input) {
            // Refused beforehand, so that the disk is not filled for other programs.
            if (const qint64 room = QStorageInfo(path).bytesAvailable(); room > 0 && input.bytesAvailable() > room) {
                throw io::unwritable(folder, qt_error_string(ENOSPC));
            }
            for (QByteArray block = input.read(limits::mebibyte);
                 !block.isEmpty() && output.write(block) == block.size(); block = input.read(limits::mebibyte)) {
                progress.checkpoint();
            }
        });
    }
    if (output.error() != QFile::NoError || !output.flush()) {
        throw Error({archive.path()},
                    Tr::tr("the file %1 in it cannot be unpacked: %2. Make room on the disk, or choose another folder.")
                        .arg(member, io::causeOfFailure(output)));
    }
}

} // namespace

bool isPack(const QString& path) {
    bool found = false;
    if (path.endsWith(u".zip", Qt::CaseInsensitive)) {
        attempt([&] { found = !projectsAmong(io::ZipArchive(path, limits::releaseBytes).members()).isEmpty(); });
    }
    return found;
}

QString unusedFolder(const QString& path) {
    QString unused = path;
    for (int number = 2; QFileInfo::exists(unused); ++number) {
        unused = QStringLiteral("%1-%2").arg(path, QString::number(number));
    }
    return unused;
}

PackArchive::PackArchive(const QString& path) : m_path(path) {
    const QStringList members = io::ZipArchive(path, limits::releaseBytes).members();
    if (members.size() > limits::packedFiles) {
        throw Error({path}, Tr::tr("contains more files than the limit of %1.").arg(limits::packedFiles));
    }
    if (const auto stray = std::ranges::find_if_not(members, staysInside); stray != members.end()) {
        throw Error({path},
                    Tr::tr("was not unpacked, because the file %1 in it would be written outside the target folder.")
                        .arg(*stray));
    }
    const QStringList projects = projectsAmong(members);
    if (projects.size() != 1) {
        throw Error({path},
                    projects.isEmpty()
                        ? Tr::tr("is not a pack, because it contains no Linkwright project.")
                        : Tr::tr("contains several projects. Extract it with a zip tool, and open one of them."));
    }
    m_root = projects[0].left(projects[0].indexOf(u'/') + 1);
    m_project = projects[0].mid(m_root.size());
    for (const QString& member : members) {
        const QString name = member.mid(m_root.size());
        if (member.startsWith(m_root) &&
            (name == m_project || name == packContentsName || name.startsWith(packInputsFolder))) {
            m_files << name;
        }
    }
}

void PackArchive::unpack(const QString& folder, const QStringList& prefixes, const Progress& progress) const {
    const QFileInfo target(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    if (target.exists() &&
        !(target.isDir() && QDir(target.filePath()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))) {
        throw Error({folder}, Tr::tr("already exists. Choose a new folder."));
    }
    const io::DraftFolder staging(target.filePath());
    io::ZipArchive archive(m_path, limits::releaseBytes);
    const QDir whole(staging.filePath("whole"));
    whole.mkpath(".");
    progress.begin(Tr::tr("Unpacking"), m_files.size());
    for (const QString& name : m_files) {
        if (std::ranges::any_of(prefixes, [&](const QString& prefix) { return name.startsWith(prefix); })) {
            unpackMember(archive, m_root + name, whole.path() + u'/' + name, folder, progress);
        }
        progress.advance();
    }
    QDir().rmdir(target.filePath());
    if (!QDir().rename(whole.path(), target.filePath())) {
        throw Error({folder}, Tr::tr("Its folder cannot be written to."));
    }
}

QString PackArchive::unpack(const QString& folder, const Progress& progress) const {
    unpack(folder, {QString()}, progress);
    return QDir::cleanPath(folder + u'/' + m_project);
}

} // namespace lw::handover
