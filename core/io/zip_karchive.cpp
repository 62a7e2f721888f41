#include "core/io/zip_directory.h"

#include <QHash>

#include <KZip>
#include <KZipFileEntry>
#include <vector>

namespace lw::io {
namespace {

class KZipDirectory : public ZipDirectory {
public:
    explicit KZipDirectory(const QString& path) : m_zip(path) {}

    bool load() {
        if (!m_zip.open(QIODevice::ReadOnly)) {
            return false;
        }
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
