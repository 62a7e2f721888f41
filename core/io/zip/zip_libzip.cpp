#include "core/io/zip/zip_directory.h"

#include <QFile>
#include <QHash>

#include <zip.h>

namespace lw::io {
namespace {

class LibzipMember : public QIODevice {
public:
    explicit LibzipMember(zip_file_t* file) : m_file(file, zip_fclose) { QIODevice::open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 wanted) override { return zip_fread(m_file.get(), data, zip_uint64_t(wanted)); }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> m_file;
};

class LibzipDirectory : public ZipDirectory {
public:
    explicit LibzipDirectory(zip_t* archive) : m_zip(archive, zip_discard) {
        const auto count = zip_uint64_t(zip_get_num_entries(archive, 0));
        for (zip_uint64_t index = 0; index < count; ++index) {
            const QString path = QString::fromUtf8(zip_get_name(archive, index, ZIP_FL_ENC_GUESS));
            if (!path.isEmpty() && !path.endsWith(u'/')) {
                m_files.insert(path, index);
            }
        }
    }

    QStringList files() const override { return m_files.keys(); }

    Member member(const QString& name) override {
        zip_stat_t facts{};
        if (zip_stat_index(m_zip.get(), m_files.value(name), 0, &facts) != 0) {
            return {};
        }
        zip_file_t* file = zip_fopen_index(m_zip.get(), facts.index, 0);
        return {
            .bytes = file ? std::make_unique<LibzipMember>(file) : nullptr, .size = facts.size, .checksum = facts.crc};
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip;
    QHash<QString, zip_uint64_t> m_files;
};

} // namespace

std::unique_ptr<ZipDirectory> ZipDirectory::open(const QString& path) {
    zip_t* archive = zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr);
    return archive ? std::make_unique<LibzipDirectory>(archive) : nullptr;
}

} // namespace lw::io
