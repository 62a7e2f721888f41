#include "core/io/zip/zip_directory.h"

#include <QFile>
#include <QHash>

#include <KZip>
#include <KZipFileEntry>
#include <vector>

namespace lw::io {
namespace {

/// KArchive searches a Zip64 member's packed bytes for the next header. Up to version 6.13 it seeks for ever to the
/// first "PK" that starts none; this file then moves it on.
class NudgingFile : public QFile {
public:
    explicit NudgingFile(const QString& path) : QFile(path), m_searchEnd(QFile::size()) {}

    bool seek(qint64 position) override {
        constexpr int patience = 16;
        // Qt itself seeks to the end when it peeks near there.
        if (position < m_searchEnd) {
            m_repeats = std::exchange(m_last, position) == position ? m_repeats + 1 : 0;
            position += m_repeats > patience ? 1 : 0;
        }
        return QFile::seek(position);
    }

    void endSearch() { m_searchEnd = 0; }

private:
    qint64 m_searchEnd;
    qint64 m_last = -1;
    int m_repeats = 0;
};

class KZipDirectory : public ZipDirectory {
public:
    explicit KZipDirectory(const QString& path) : m_file(path), m_zip(&m_file) {}

    bool load() {
        if (!m_zip.open(QIODevice::ReadOnly)) {
            return false;
        }
        m_file.endSearch();
        std::vector<std::pair<QString, const KArchiveDirectory*>> pending{{QString(), m_zip.directory()}};
        while (!pending.empty()) {
            const auto [prefix, folder] = pending.back();
            pending.pop_back();
            for (const QString& name : folder->entries()) {
                const KArchiveEntry* entry = folder->entry(name);
                if (entry && entry->isDirectory()) {
                    pending.emplace_back(prefix + name + u'/', static_cast<const KArchiveDirectory*>(entry));
                } else if (entry) {
                    m_files.insert(prefix + name, static_cast<const KZipFileEntry*>(entry));
                }
            }
        }
        return true;
    }

    QStringList files() const override { return m_files.keys(); }

    Member member(const QString& name) override {
        const KZipFileEntry* file = m_files.value(name);
        return {.bytes = std::unique_ptr<QIODevice>(file->createDevice()),
                .size = quint64(file->size()),
                .checksum = quint32(file->crc32())};
    }

private:
    NudgingFile m_file;
    KZip m_zip;
    QHash<QString, const KZipFileEntry*> m_files;
};

class KZipPacker : public ZipPacker {
public:
    explicit KZipPacker(QIODevice& output) : m_zip(&output) {}

    bool start() { return m_zip.open(QIODevice::WriteOnly); }

    bool beginMember(const QString& name, const QDateTime& time) override {
        constexpr mode_t readableFile = 0100644;
        return m_zip.prepareWriting(name, {}, {}, 0, readableFile, time, time, time);
    }

    bool write(const char* bytes, qint64 size) override { return m_zip.writeData(bytes, size); }
    bool endMember(qint64 size) override { return m_zip.finishWriting(size); }
    bool finish() override { return m_zip.close(); }

private:
    KZip m_zip;
};

} // namespace

std::unique_ptr<ZipPacker> ZipPacker::open(QIODevice& output) {
    auto packer = std::make_unique<KZipPacker>(output);
    return packer->start() ? std::move(packer) : nullptr;
}

std::unique_ptr<ZipDirectory> ZipDirectory::open(const QString& path) {
    auto directory = std::make_unique<KZipDirectory>(path);
    return directory->load() ? std::move(directory) : nullptr;
}

} // namespace lw::io
