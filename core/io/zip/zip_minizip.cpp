#include "core/base/limits.h"
#include "core/io/zip/zip_directory.h"

#include <minizip/zip.h>

namespace lw::io {
namespace {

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

} // namespace lw::io
