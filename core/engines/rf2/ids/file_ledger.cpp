#include "core/engines/rf2/ids/file_ledger.h"

#include "core/base/tr.h"
#include "core/io/output/lock_file.h"
#include "core/io/output/output_file.h"
#include "core/io/output/whole_writes.h"
#include "core/io/output/write_failure.h"

#include <QDir>

#include <unistd.h>

namespace lw::rf2 {
namespace {

constexpr QByteArrayView ledgerHeader = "source\tnamespace\ttriple\trequest\tid\n";

IssuedId parseEntry(const QByteArray& line, const Location& location) {
    QStringList fields = QString::fromUtf8(line).split(u'\t');
    for (QString& field : fields) {
        field = field.trimmed();
    }
    bool hasNamespace = false;
    IssuedId entry{.source = fields.value(0),
                   .space = Namespace(fields.value(1).toUInt(&hasNamespace)),
                   .triple = fields.value(2),
                   .request = QUuid::fromString(fields.value(3)),
                   .id = parseSctid(fields.value(4))};
    if (fields.size() != 5 || !hasNamespace || (entry.request.isNull() && entry.id == Sctid::None)) {
        throw Error(location,
                    Tr::tr("This line of the ledger of issued ids is damaged. Restore the file from a backup."));
    }
    return entry;
}

struct LedgerContent {
    std::vector<IssuedId> entries;
    qint64 soundBytes = 0;
};

LedgerContent readLedger(const QString& path) {
    QFile file(path);
    if (!file.exists()) {
        return {};
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error({path}, Tr::tr("cannot be read: %1").arg(file.errorString()));
    }
    if (QString::fromUtf8(file.readLine(2 * ledgerHeader.size())).remove(u'\r').toUtf8() != ledgerHeader) {
        throw Error({path}, Tr::tr("is not a ledger of issued ids. Choose another file for the ledger."));
    }
    LedgerContent content{.soundBytes = file.pos()};
    Location location{path, 1};
    for (QByteArray line = file.readLine(); line.endsWith('\n'); line = file.readLine()) {
        ++location.line;
        if (!line.trimmed().isEmpty()) {
            content.entries.push_back(parseEntry(line, location));
        }
        content.soundBytes += line.size();
    }
    return content;
}

} // namespace

std::vector<IssuedId> entriesBeside(const QStringList& paths) {
    std::vector<IssuedId> all;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        const QDir folder(info.isDir() ? path : info.path());
        const LedgerContent content = readLedger(folder.filePath(ledgerFileName));
        all.insert(all.end(), content.entries.begin(), content.entries.end());
    }
    return all;
}

std::vector<IssuedId> FileLedger::entries() {
    lock();
    LedgerContent content = readLedger(m_path);
    m_soundBytes = content.soundBytes;
    return std::move(content.entries);
}

void FileLedger::record(std::span<const IssuedId> entries) {
    if (m_soundBytes < 0) {
        this->entries();
    }
    if (m_soundBytes == 0) {
        io::writeFileAtOnce(m_path, [](QIODevice& output) { output.write(ledgerHeader.toByteArray()); });
        m_soundBytes = ledgerHeader.size();
    }
    QByteArray lines;
    for (const IssuedId& entry : entries) {
        const QString request = entry.request.isNull() ? QString() : entry.request.toString(QUuid::WithoutBraces);
        const QStringList fields{entry.source, QString::number(quint32(entry.space)), entry.triple, request,
                                 toText(entry.id)};
        lines += fields.join(u'\t').toUtf8() + '\n';
    }
    io::WrittenFile file(m_path);
    if (!file.open(QIODevice::ReadWrite) || !file.resize(m_soundBytes) || !file.seek(m_soundBytes) ||
        file.write(lines) != lines.size() || !file.flush() || fsync(file.handle()) != 0) {
        throw io::unwritable(m_path, io::causeOfFailure(file));
    }
    m_soundBytes += lines.size();
}

void FileLedger::lock() {
    if (m_lock.isLocked() || io::takeLock(m_lock)) {
        return;
    }
    if (m_lock.error() != QLockFile::LockFailedError) {
        throw io::unwritable(m_path, Tr::tr("It cannot be locked"));
    }
    const QString computer = io::foreignHolderOf(m_lock);
    throw Error({m_path},
                computer.isEmpty()
                    ? Tr::tr("is in use by another run of Linkwright. Wait for that run to finish.")
                    : Tr::tr("is in use on the computer %1. If you are sure that it is no longer in use, delete %2.")
                          .arg(computer, m_path + ".lock"));
}

} // namespace lw::rf2
