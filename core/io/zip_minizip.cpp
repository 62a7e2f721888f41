#include "core/base/limits.h"
#include "core/io/zip_directory.h"

#include <QFile>
#include <QHash>

#include <minizip/unzip.h>

namespace lw::io {
namespace {

/// The archive's current member, which must be open.
class MinizipMember : public QIODevice {
public:
    explicit MinizipMember(unzFile zip) : m_zip(zip) { QIODevice::open(ReadOnly | Unbuffered); }
    ~MinizipMember() override { unzCloseCurrentFile(m_zip); }
    Q_DISABLE_COPY_MOVE(MinizipMember)

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 wanted) override {
        return std::max(unzReadCurrentFile(m_zip, data, unsigned(std::min(wanted, limits::fileBytes))), -1);
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    unzFile m_zip;
};

class MinizipDirectory : public ZipDirectory {
public:
    explicit MinizipDirectory(const QString& path) : m_zip(unzOpen64(QFile::encodeName(path).constData()), unzClose) {}

    bool load() {
        QByteArray name(std::numeric_limits<quint16>::max(), '\0');
        int result = m_zip ? unzGoToFirstFile(m_zip.get()) : UNZ_BADZIPFILE;
        for (; result == UNZ_OK; result = unzGoToNextFile(m_zip.get())) {
            Entry entry;
            if (unzGetCurrentFileInfo64(m_zip.get(), &entry.info, name.data(), uLong(name.size()), nullptr, 0, nullptr,
                                        0) != UNZ_OK ||
                unzGetFilePos64(m_zip.get(), &entry.position) != UNZ_OK) {
                return false;
            }
            const QString path = QString::fromUtf8(name.constData(), qsizetype(entry.info.size_filename));
            if (!path.endsWith(u'/')) {
                m_files.insert(path, entry);
            }
        }
        return result == UNZ_END_OF_LIST_OF_FILE;
    }

    QStringList files() const override { return m_files.keys(); }

    Member member(const QString& name) override {
        const Entry entry = m_files.value(name);
        const bool isEncrypted = (entry.info.flag & 1U) != 0;
        if (isEncrypted || unzGoToFilePos64(m_zip.get(), &entry.position) != UNZ_OK ||
            unzOpenCurrentFile(m_zip.get()) != UNZ_OK) {
            return {};
        }
        return {.bytes = std::make_unique<MinizipMember>(m_zip.get()),
                .size = entry.info.uncompressed_size,
                .checksum = quint32(entry.info.crc)};
    }

private:
    struct Entry {
        unz_file_info64 info{};
        unz64_file_pos position{};
    };

    std::unique_ptr<void, decltype(&unzClose)> m_zip;
    QHash<QString, Entry> m_files;
};

} // namespace

std::unique_ptr<ZipDirectory> ZipDirectory::open(const QString& path) {
    auto directory = std::make_unique<MinizipDirectory>(path);
    return directory->load() ? std::move(directory) : nullptr;
}

} // namespace lw::io
