#include "core/io/zip_directory.h"

#include <quazip.h>
#include <quazipfile.h>

namespace lw::io {
namespace {

class QuaZipDirectory : public ZipDirectory {
public:
    explicit QuaZipDirectory(const QString& path) : m_zip(path) { m_zip.setFileNameCodec("UTF-8"); }

    bool load() { return m_zip.open(QuaZip::mdUnzip); }

    QStringList files() const override {
        QStringList names = m_zip.getFileNameList();
        names.removeIf([](const QString& name) { return name.endsWith(u'/'); });
        return names;
    }

    Member member(const QString& name) override {
        QuaZipFileInfo64 info;
        if (!m_zip.setCurrentFile(name, QuaZip::csSensitive) || !m_zip.getCurrentFileInfo(&info)) {
            return {};
        }
        auto bytes = std::make_unique<QuaZipFile>(&m_zip);
        if (!bytes->open(QIODevice::ReadOnly)) {
            return {};
        }
        return {.bytes = std::move(bytes), .size = info.uncompressedSize, .checksum = info.crc};
    }

private:
    QuaZip m_zip;
};

} // namespace

std::unique_ptr<ZipDirectory> ZipDirectory::open(const QString& path) {
    auto directory = std::make_unique<QuaZipDirectory>(path);
    return directory->load() ? std::move(directory) : nullptr;
}

} // namespace lw::io
