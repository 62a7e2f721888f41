#include "core/base/tr.h"
#include "core/io/output/output_file.h"
#include "core/io/output/whole_writes.h"
#include "core/io/output/write_failure.h"
#include "core/io/zip/zip.h"
#include "core/io/zip/zip_directory.h"

#include <QScopeGuard>

namespace lw::io {
namespace {

constexpr qint64 largestZipSize = 0xffffffff;

/// The output as a zip library may have it: KArchive closes its device, which a file that is yet to be committed must
/// not be.
class KeptOpen : public QIODevice {
public:
    explicit KeptOpen(QIODevice& output) : m_output(output) { QIODevice::open(WriteOnly | Unbuffered); }

    qint64 size() const override { return m_output.size(); }
    bool seek(qint64 position) override { return m_output.seek(position) && QIODevice::seek(position); }

protected:
    qint64 readData(char* /*data*/, qint64 /*wanted*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override { return m_output.write(data, size); }

private:
    QIODevice& m_output;
};

class PackedMember : public QIODevice {
public:
    explicit PackedMember(ZipPacker& packer) : m_packer(packer) { QIODevice::open(WriteOnly); }

    bool isSequential() const override { return true; }
    bool end() { return m_packer.endMember(m_size) && m_sound; }
    qint64 written() const { return m_size; }

protected:
    qint64 readData(char* /*data*/, qint64 /*wanted*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        m_sound = m_sound && (size == 0 || m_packer.write(data, size));
        m_size += size;
        return m_sound ? size : -1;
    }

private:
    ZipPacker& m_packer;
    qint64 m_size = 0;
    bool m_sound = true;
};

} // namespace

void writeZip(const QString& path, const std::vector<NewZipMember>& members, const QDateTime& time,
              const Progress& progress) {
    writeFile(path, [&](QIODevice& output) {
        const auto require = [&](bool succeeded) {
            if (!succeeded) {
                throw unwritable(path, causeOfFailure(static_cast<QFileDevice&>(output)));
            }
        };
        KeptOpen device(output);
        const auto packer = ZipPacker::open(device);
        require(packer != nullptr);
        for (const NewZipMember& member : members) {
            require(packer->beginMember(member.path, time));
            PackedMember bytes(*packer);
            auto endOnFailure = qScopeGuard([&] { bytes.end(); });
            member.write(bytes);
            endOnFailure.dismiss();
            require(bytes.end());
            if (std::max(bytes.written(), output.pos()) >= largestZipSize) {
                throw Error({path},
                            Tr::tr("would be too large for a zip archive. Write the files to a folder instead."));
            }
        }
        require(packer->finish());
        progress.checkpoint();
    });
}

} // namespace lw::io
