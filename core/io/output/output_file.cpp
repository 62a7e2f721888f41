#include "core/io/output/output_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/input/steady_file.h"
#include "core/io/output/output_set.h"
#include "core/io/output/whole_writes.h"
#include "core/io/output/write_failure.h"

#include <QFileInfo>
#include <QSaveFile>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace lw::io {
namespace {

/// Lets the disk work while the next bytes are made, so that the sync at the end has little to wait for.
class SavedFile : public WithWholeWrites<QSaveFile> {
public:
    using WithWholeWrites::WithWholeWrites;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 written = WithWholeWrites::writeData(data, size);
        m_waitingBytes += size;
        if (m_waitingBytes >= 4 * limits::mebibyte) {
            m_waitingBytes = 0;
#ifdef SYNC_FILE_RANGE_WRITE
            sync_file_range(handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
        }
        return written;
    }

private:
    qint64 m_waitingBytes = 0;
};

/// Writes to the place, which is the path or its draft. Errors name the path.
void writeAt(const QString& place, const QString& path, const std::function<void(QIODevice&)>& write) {
    const auto fill = [&](QFileDevice& output, bool isOpen) {
        if (isOpen) {
            write(output);
        }
        if (!isOpen || output.error() != QFile::NoError || !output.flush()) {
            throw unwritable(path, causeOfFailure(output));
        }
    };
    // A pipe or a device is written to, where a file would be replaced.
    if (const QFileInfo target(place); place == "-" || (target.exists() && !target.isFile())) {
        WrittenFile output(place);
        fill(output, place == "-" ? output.open(stdout, QIODevice::WriteOnly) : output.open(QIODevice::WriteOnly));
        return;
    }
    SavedFile output(place);
    fill(output, output.open(QIODevice::WriteOnly));
    // A network drive may tell only now that it is full, and commit() would not listen.
    if (fdatasync(output.handle()) != 0 && (errno == ENOSPC || errno == EDQUOT || errno == EIO)) {
        const QString cause = qt_error_string();
        throw unwritable(path, cause);
    }
    if (!output.commit()) {
        throw unwritable(path, output.errorString());
    }
}

} // namespace

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    placeOutput(path, [&](const QString& place) { writeAt(place, path, write); });
}

void writeFileAtOnce(const QString& path, const std::function<void(QIODevice&)>& write) {
    writeAt(path, path, write);
}

void copyFile(const QString& path, QIODevice& output, const Progress& progress) {
    SteadyFile input(path);
    const bool opened = input.open(QIODevice::ReadOnly);
    while (opened && !input.atEnd() && input.error() == QFile::NoError) {
        const QByteArray block = input.read(limits::mebibyte);
        output.write(block);
        progress.advance(block.size());
    }
    if (input.error() != QFile::NoError) {
        throw Error({path}, Tr::tr("cannot be read: %1").arg(input.errorString()));
    }
}

} // namespace lw::io
