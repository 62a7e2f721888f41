#pragma once

#include <QFile>

namespace lw::io {

/// A QFile or QSaveFile whose write() takes all its bytes or sets error(). On a full disk Qt's own returns the count
/// that fitted and sets none, so a file whose last write was cut short would pass for whole.
template <typename File>
class WithWholeWrites : public File {
public:
    using File::File;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            // A further write would clear the error.
            const qint64 written = this->error() == QFile::NoError ? File::writeData(data + done, size - done) : -1;
            if (written <= 0) {
                return -1;
            }
            done += written;
        }
        return size;
    }
};

using WrittenFile = WithWholeWrites<QFile>;

/// A flush that was cut short names no cause; the next one does.
inline QString causeOfFailure(QFileDevice& file) {
    if (file.isOpen()) {
        file.flush();
    }
    return file.errorString();
}

} // namespace lw::io
