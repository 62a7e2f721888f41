#include "core/io/slow_disk.h"

#include "core/base/limits.h"
#include "core/io/write_failure.h"

#include <QThreadPool>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace lw::io {
namespace {

/// Takes a disk some tens of milliseconds.
constexpr qint64 quickBytes = 8 * limits::mebibyte;

} // namespace

void startWriteback([[maybe_unused]] QIODevice& output) {
#ifdef SYNC_FILE_RANGE_WRITE
    if (const auto* file = qobject_cast<QFileDevice*>(&output)) {
        sync_file_range(file->handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
    }
#endif
}

void awaitWriteback([[maybe_unused]] QIODevice& output, [[maybe_unused]] const Progress& progress) {
#ifdef SYNC_FILE_RANGE_WRITE
    const auto* file = qobject_cast<QFileDevice*>(&output);
    for (qint64 at = 0; file && at + quickBytes < file->pos(); at += quickBytes) {
        progress.checkpoint();
        // The system tells of a failure only once, so the sync would not hear of it.
        if (sync_file_range(file->handle(), at, quickBytes, SYNC_FILE_RANGE_WRITE | SYNC_FILE_RANGE_WAIT_AFTER) != 0 &&
            (errno == ENOSPC || errno == EDQUOT || errno == EIO)) {
            const QString cause = qt_error_string();
            throw unwritable(file->fileName(), cause);
        }
    }
#endif
}

LateClosing::~LateClosing() {
    if (!m_descriptors.empty()) {
        QThreadPool::globalInstance()->start(
            [descriptors = std::move(m_descriptors)] { std::ranges::for_each(descriptors, close); });
    }
}

void LateClosing::hold(const QFileDevice& file) {
    if (const int descriptor = file.size() > quickBytes ? fcntl(file.handle(), F_DUPFD_CLOEXEC, 0) : -1;
        descriptor >= 0) {
        m_descriptors.push_back(descriptor);
    }
}

} // namespace lw::io
