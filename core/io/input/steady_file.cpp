#include "core/io/input/steady_file.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <sys/stat.h>

namespace lw::io {

bool SteadyFile::open(OpenMode mode) {
    const bool opened = QFile::open(mode);
    m_seen = stamp();
    return opened;
}

bool SteadyFile::atEnd() const {
    return QFile::atEnd() && !hasChanged(stamp());
}

qint64 SteadyFile::readData(char* data, qint64 wanted) {
    return vouchedFor(QFile::readData(data, wanted));
}

qint64 SteadyFile::readLineData(char* data, qint64 wanted) {
    return vouchedFor(QFile::readLineData(data, wanted));
}

/// Always the same for a pipe, a device or a resource.
SteadyFile::Stamp SteadyFile::stamp() const {
    struct stat status = {};
    if (handle() < 0 || fstat(handle(), &status) != 0 || !S_ISREG(status.st_mode)) {
        return {};
    }
    return {.size = status.st_size, .modified = status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

bool SteadyFile::hasChanged(const Stamp& now) const {
    return m_mayGrow ? now.size < m_seen.size : now.size != m_seen.size || now.modified != m_seen.modified;
}

qint64 SteadyFile::vouchedFor(qint64 count) {
    const Stamp now = stamp();
    if (hasChanged(now)) {
        throw Error(
            {fileName()},
            Tr::tr("changed while it was being read. Try again when the other program has finished writing it."));
    }
    m_seen = now;
    return count;
}

} // namespace lw::io
