#include "core/io/slow_disk.h"

#include "core/base/limits.h"
#include "core/io/write_failure.h"

#include <QThreadPool>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <future>

namespace lw::io {
namespace {

/// A second descriptor of a file that takes a disk more than some tens of milliseconds, or -1.
int descriptorIfLarge(const QFileDevice& file) {
    return file.size() > 8 * limits::mebibyte ? fcntl(file.handle(), F_DUPFD_CLOEXEC, 0) : -1;
}

} // namespace

void startWriteback([[maybe_unused]] QIODevice& output) {
#ifdef SYNC_FILE_RANGE_WRITE
    if (const auto* file = qobject_cast<QFileDevice*>(&output)) {
        sync_file_range(file->handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
    }
#endif
}

void awaitWriteback(QIODevice& output, const Progress& progress) {
    const auto* file = qobject_cast<QFileDevice*>(&output);
    const int descriptor = file ? descriptorIfLarge(*file) : -1;
    if (descriptor < 0) {
        return;
    }
    const auto promise = std::make_shared<std::promise<int>>();
    std::future<int> synced = promise->get_future();
    QThreadPool::globalInstance()->start([descriptor, promise] {
        promise->set_value(fdatasync(descriptor) == 0 ? 0 : errno);
        close(descriptor);
    });
    do {
        progress.checkpoint();
    } while (synced.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready);
    // The system tells of a failure only once, so the sync that commits the file would not hear of it.
    if (const int failure = synced.get(); failure == ENOSPC || failure == EDQUOT || failure == EIO) {
        throw unwritable(file->fileName(), qt_error_string(failure));
    }
}

LateClosing::~LateClosing() {
    if (!m_descriptors.empty()) {
        QThreadPool::globalInstance()->start(
            [descriptors = std::move(m_descriptors)] { std::ranges::for_each(descriptors, close); });
    }
}

void LateClosing::hold(const QFileDevice& file) {
    if (const int descriptor = descriptorIfLarge(file); descriptor >= 0) {
        m_descriptors.push_back(descriptor);
    }
}

} // namespace lw::io
