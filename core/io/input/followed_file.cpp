#include "core/io/input/followed_file.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/input/incoming_file.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace lw::io {

FollowedFile::FollowedFile(QString path) : m_path(std::move(path)), m_file(std::make_unique<QFile>(m_path)) {
    if (!(m_path == u"-" ? m_file->open(STDIN_FILENO, QIODevice::ReadOnly) : m_file->open(QIODevice::ReadOnly))) {
        throw Error({nameOfInput(m_path)}, Tr::tr("cannot be read: %1").arg(m_file->errorString()));
    }
    m_isOnDisk = m_path != u"-" && !m_file->isSequential();
}

FollowedFile::Piece FollowedFile::next(std::chrono::milliseconds patience) {
    if (!m_isOnDisk) {
        pollfd waiting{.fd = m_file->handle(), .events = POLLIN, .revents = 0};
        return {!m_hasEnded && poll(&waiting, 1, int(patience.count())) > 0 ? readSome() : QByteArray()};
    }
    if (!wasRewritten()) {
        if (QByteArray bytes = readSome(); !bytes.isEmpty()) {
            return {std::move(bytes)};
        }
        auto successor = std::make_unique<QFile>(m_path);
        if (!wasReplaced() || !successor->open(QIODevice::ReadOnly)) {
            std::this_thread::sleep_for(patience);
            return {};
        }
        m_file = std::move(successor);
    }
    m_position = 0;
    m_tail.clear();
    return {readSome(), true};
}

QByteArray FollowedFile::readSome() {
    constexpr qsizetype mostBytes = 256 * 1024;
    constexpr qsizetype tailBytes = 256;
    QByteArray bytes(mostBytes, Qt::Uninitialized);
    const ssize_t count = m_isOnDisk ? pread(m_file->handle(), bytes.data(), mostBytes, m_position)
                                     : ::read(m_file->handle(), bytes.data(), mostBytes);
    if (count < 0 && errno != EINTR && errno != EAGAIN) {
        throw Error({nameOfInput(m_path)}, Tr::tr("cannot be read: %1").arg(qt_error_string(errno)));
    }
    m_hasEnded = count == 0 && !m_isOnDisk;
    bytes.resize(std::max<qsizetype>(count, 0));
    m_position += bytes.size();
    m_tail = m_tail.append(bytes.right(tailBytes)).right(tailBytes);
    return bytes;
}

bool FollowedFile::wasRewritten() const {
    QByteArray now(m_tail.size(), Qt::Uninitialized);
    return pread(m_file->handle(), now.data(), std::size_t(now.size()), m_position - now.size()) != now.size() ||
           now != m_tail;
}

/// While the new file is empty, the program that writes may still be using the old one.
bool FollowedFile::wasReplaced() const {
    struct stat named = {};
    struct stat opened = {};
    return stat(QFile::encodeName(m_path).constData(), &named) == 0 && fstat(m_file->handle(), &opened) == 0 &&
           (named.st_ino != opened.st_ino || named.st_dev != opened.st_dev) && named.st_size > 0;
}

} // namespace lw::io
