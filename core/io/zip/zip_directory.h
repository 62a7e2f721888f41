#pragma once

#include <QDateTime>
#include <QIODevice>
#include <QStringList>

#include <memory>

namespace lw::io {

/// What ZipArchive needs of a zip library. CMake picks the source file that provides it.
class ZipDirectory {
public:
    struct Member {
        /// Open, or null if the member cannot be unpacked.
        std::unique_ptr<QIODevice> bytes;
        quint64 size = 0;
        quint32 checksum = 0;
    };

    /// Null if the file is no zip archive.
    static std::unique_ptr<ZipDirectory> open(const QString& path);

    virtual ~ZipDirectory() = default;
    virtual QStringList files() const = 0;
    /// One of files(). Only one may be open at a time.
    virtual Member member(const QString& name) = 0;
};

/// What writeZip() needs of the same library. Each function is false if it failed.
class ZipPacker {
public:
    /// The output must outlive it, and is left open or closed as the library sees fit. Null if it cannot be opened.
    static std::unique_ptr<ZipPacker> open(QIODevice& output);

    virtual ~ZipPacker() = default;
    virtual bool beginMember(const QString& name, const QDateTime& time) = 0;
    virtual bool write(const char* bytes, qint64 size) = 0;
    virtual bool endMember(qint64 size) = 0;
    virtual bool finish() = 0;
};

} // namespace lw::io
