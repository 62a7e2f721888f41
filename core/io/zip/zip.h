#pragma once

#include "core/base/limits.h"
#include "core/base/progress.h"

#include <QDateTime>
#include <QIODevice>
#include <QStringList>

#include <functional>
#include <memory>
#include <vector>

namespace lw::io {

class ZipDirectory;

/// A zip file whose members are read as streams, and never unpacked to disk.
class ZipArchive {
public:
    /// The limit is on the unpacked bytes of all that is read. Throws Error.
    explicit ZipArchive(const QString& path, qint64 byteLimit = limits::fileBytes);
    ~ZipArchive();
    Q_DISABLE_COPY_MOVE(ZipArchive)

    const QString& path() const { return m_path; }
    /// The paths of its files, sorted.
    const QStringList& members() const { return m_members; }
    /// Has the function read a member. Throws Error if that is missing, past the limit, or differs from its stated
    /// size or checksum.
    void read(const QString& member, const std::function<void(QIODevice&)>& consume);

private:
    QString m_path;
    qint64 m_byteLimit;
    qint64 m_bytesRead = 0;
    std::unique_ptr<ZipDirectory> m_directory;
    QStringList m_members;
    bool m_hasBackslashes = false;
};

/// A file of a zip that is being written, and the function that streams its bytes.
struct NewZipMember {
    QString path;
    std::function<void(QIODevice&)> write;
};

/// Writes a zip whose members all bear this time. It appears whole or not at all. Throws Error, also at 4 GiB, which
/// is the most that every zip reader takes.
void writeZip(const QString& path, const std::vector<NewZipMember>& members, const QDateTime& time,
              const Progress& progress = Progress());

} // namespace lw::io
