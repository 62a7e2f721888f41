#include "core/io/zip/zip.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/input/input_file.h"
#include "core/io/zip/zip_directory.h"

#include <QFileInfo>

#include <zlib.h>

namespace lw::io {
namespace {

/// Passes on no more of a member than its stated size, so that a false size cannot get round the limit, and sums it.
class CheckedMember : public QIODevice {
public:
    explicit CheckedMember(const ZipDirectory::Member& member) : m_member(member), m_left(qint64(member.size)) {
        QIODevice::open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_left + QIODevice::bytesAvailable(); }

    /// Reads to the end.
    bool provesIntact() {
        while (!read(limits::mebibyte).isEmpty()) {
        }
        return m_left == 0 && m_checksum == m_member.checksum;
    }

protected:
    qint64 readData(char* data, qint64 wanted) override {
        const qint64 count = m_left == 0 ? -1 : m_member.bytes->read(data, std::min(wanted, m_left));
        if (count > 0) {
            m_left -= count;
            m_checksum = crc32_z(m_checksum, reinterpret_cast<const Bytef*>(data), z_size_t(count));
        }
        return count;
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    const ZipDirectory::Member& m_member;
    qint64 m_left;
    uLong m_checksum = 0;
};

} // namespace

ZipArchive::ZipArchive(const QString& path, qint64 byteLimit) : m_path(path), m_byteLimit(byteLimit) {
    // Says why a file cannot be read, which the zip libraries do not. A release or pack may be past its limit on size.
    if (const qint64 size = QFileInfo(path).size(); size <= limits::fileBytes || size > byteLimit) {
        openFile(path);
    }
    m_directory = ZipDirectory::open(path);
    if (!m_directory) {
        throw Error({path}, Tr::tr("is not a valid zip archive, although its file type requires one. It may be cut "
                                   "short, protected by a password, or in another format. Export it again."));
    }
    m_members = m_directory->files();
    // The format wants slashes, but Windows PowerShell parts folders by backslashes.
    m_hasBackslashes = std::ranges::none_of(m_members, [](const QString& name) { return name.contains(u'/'); });
    if (m_hasBackslashes) {
        m_members.removeIf([](const QString& name) { return name.endsWith(u'\\'); });
        m_members.replaceInStrings(u"\\", u"/");
    }
    m_members.sort();
}

ZipArchive::~ZipArchive() = default;

void ZipArchive::read(const QString& member, const std::function<void(QIODevice&)>& consume) {
    if (!std::ranges::binary_search(m_members, member)) {
        throw Error({m_path}, Tr::tr("is incomplete: %1 is missing from the archive. Export it again.").arg(member));
    }
    const ZipDirectory::Member opened =
        m_directory->member(m_hasBackslashes ? QString(member).replace(u'/', u'\\') : member);
    if (opened.size > quint64(m_byteLimit - m_bytesRead)) {
        throw Error({m_path}, Tr::tr("unpacks to more than the limit of %1 MiB. Split it into several files.")
                                  .arg(m_byteLimit / limits::mebibyte));
    }
    m_bytesRead += qint64(opened.size);
    if (opened.bytes) {
        CheckedMember checked(opened);
        consume(checked);
        if (checked.provesIntact()) {
            return;
        }
    }
    throw Error({m_path},
                Tr::tr("%1 in this archive is damaged or protected by a password. Export it again.").arg(member));
}

} // namespace lw::io
