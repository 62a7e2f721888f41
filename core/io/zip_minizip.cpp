#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/zip_directory.h"

#include <QFile>
#include <QHash>

#include <minizip/unzip.h>
#include <minizip/zip.h>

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
    explicit MinizipDirectory(const QString& path)
        : m_path(path), m_zip(unzOpen64(QFile::encodeName(path).constData()), unzClose) {}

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
        // Version 1.1 leaves the mark of Zip64 in place of the size.
        if (entry.info.uncompressed_size == std::numeric_limits<quint32>::max()) {
            throw Error({m_path}, Tr::tr("its part %1 is stored as Zip64, which this system's zip library cannot read. "
                                         "Unpack it, or save it again.")
                                      .arg(name));
        }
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

    QString m_path;
    std::unique_ptr<void, decltype(&unzClose)> m_zip;
    QHash<QString, Entry> m_files;
};

/// Lets minizip write to a device, which it knows as its stream.
zlib_filefunc64_def functionsFor(QIODevice& output) {
    static constexpr auto device = [](voidpf stream) { return static_cast<QIODevice*>(stream); };
    zlib_filefunc64_def functions{};
    functions.opaque = &output;
    functions.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
    functions.zwrite_file = [](voidpf, voidpf stream, const void* bytes, uLong size) {
        return uLong(std::max<qint64>(device(stream)->write(static_cast<const char*>(bytes), qint64(size)), 0));
    };
    functions.ztell64_file = [](voidpf, voidpf stream) { return ZPOS64_T(device(stream)->pos()); };
    functions.zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) {
        return origin == ZLIB_FILEFUNC_SEEK_SET && device(stream)->seek(qint64(offset)) ? 0L : -1L;
    };
    functions.zclose_file = [](voidpf, voidpf) { return 0; };
    functions.zerror_file = functions.zclose_file;
    return functions;
}

class MinizipPacker : public ZipPacker {
public:
    explicit MinizipPacker(zipFile zip) : m_zip(zip) {}
    ~MinizipPacker() override {
        if (m_zip) {
            zipClose(m_zip, nullptr);
        }
    }
    Q_DISABLE_COPY_MOVE(MinizipPacker)

    bool beginMember(const QString& name, const QDateTime& time) override {
        constexpr uLong madeOnUnix = 3U << 8;
        constexpr uLong nameIsUtf8 = 1U << 11;
        constexpr uLong readableFile = 0100644UL << 16;
        const QDate day = time.date();
        zip_fileinfo info{};
        info.dosDate = uLong(std::max(day.year() - 1980, 0)) << 25 | uLong(day.month()) << 21 | uLong(day.day()) << 16 |
                       uLong(time.time().hour()) << 11 | uLong(time.time().minute()) << 5;
        info.external_fa = readableFile;
        return zipOpenNewFileInZip4_64(m_zip, name.toUtf8().constData(), &info, nullptr, 0, nullptr, 0, nullptr,
                                       Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                       Z_DEFAULT_STRATEGY, nullptr, 0, madeOnUnix, nameIsUtf8, 0) == ZIP_OK;
    }

    bool write(const char* bytes, qint64 size) override {
        return size <= limits::fileBytes && zipWriteInFileInZip(m_zip, bytes, unsigned(size)) == ZIP_OK;
    }
    bool endMember(qint64 /*size*/) override { return zipCloseFileInZip(m_zip) == ZIP_OK; }
    bool finish() override { return zipClose(std::exchange(m_zip, nullptr), nullptr) == ZIP_OK; }

private:
    zipFile m_zip;
};

} // namespace

std::unique_ptr<ZipPacker> ZipPacker::open(QIODevice& output) {
    zlib_filefunc64_def functions = functionsFor(output);
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    return zip ? std::make_unique<MinizipPacker>(zip) : nullptr;
}

std::unique_ptr<ZipDirectory> ZipDirectory::open(const QString& path) {
    auto directory = std::make_unique<MinizipDirectory>(path);
    return directory->load() ? std::move(directory) : nullptr;
}

} // namespace lw::io
