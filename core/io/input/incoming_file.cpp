#include "core/io/input/incoming_file.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <QFileInfo>

#include <unistd.h>
#include <zlib.h>

#include <atomic>
#include <cerrno>

namespace lw::io {

QString nameOfInput(const QString& path) {
    return path == u"-" ? QStringLiteral("stdin") : path;
}

IncomingFile::IncomingFile(const QString& path) {
    setFileName(nameOfInput(path));
    const QFileInfo info(path);
    if (path == u"-") {
        allowGrowth();
    } else if (info.isDir()) {
        throw Error({path}, Tr::tr("is a folder. Choose a file in it."));
    }
    if (!(path == u"-" ? QFile::open(STDIN_FILENO, ReadOnly) : SteadyFile::open(ReadOnly))) {
        throw Error({fileName()}, Tr::tr("cannot be read: %1").arg(errorString()));
    }
    // A resource of the program has no descriptor, so it is read from start to end as a pipe is.
    m_storedSize = path != u"-" && info.isFile() && handle() >= 0 ? QFileInfo(path).size() : 0;
    if (refill() && m_unused.startsWith("\x1F\x8B")) {
        m_inflater = std::make_unique<z_stream>();
        constexpr int gzipWindow = 16 + MAX_WBITS;
        if (inflateInit2(m_inflater.get(), gzipWindow) != Z_OK) {
            throw std::bad_alloc();
        }
    }
}

IncomingFile::~IncomingFile() {
    if (m_inflater) {
        inflateEnd(m_inflater.get());
    }
}

void IncomingFile::readStored(std::span<char> memory, const Progress& progress) {
    const int descriptor = handle();
    std::atomic<bool> isWhole = true;
    parallelFor(memory.size(), 2 * limits::mebibyte, progress, [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end && isWhole;) {
            if (const ssize_t count = pread(descriptor, memory.data() + at, chunk.end - at, off_t(at)); count > 0) {
                at += std::size_t(count);
            } else if (count == 0 || errno != EINTR) {
                isWhole = false;
            }
        }
    });
    // Reading nothing still throws if the file has changed.
    SteadyFile::readData(memory.data(), 0);
    if (!isWhole) {
        throw Error({fileName()}, Tr::tr("could not be read to its end. Try again."));
    }
}

qint64 IncomingFile::readData(char* data, qint64 wanted) {
    if (m_inflater) {
        return unpack(data, wanted);
    }
    const qint64 kept = std::min<qint64>(wanted, m_unused.size());
    std::copy_n(m_unused.data(), kept, data);
    m_unused = m_unused.sliced(kept);
    const qint64 fresh = SteadyFile::readData(data + kept, wanted - kept);
    m_storedBytesRead += std::max<qint64>(fresh, 0);
    return fresh < 0 ? fresh : kept + fresh;
}

bool IncomingFile::refill() {
    m_buffer.resize(64 * 1024);
    const qint64 count = SteadyFile::readData(m_buffer.data(), m_buffer.size());
    if (count < 0) {
        throw Error({fileName()}, Tr::tr("cannot be read: %1").arg(errorString()));
    }
    m_storedBytesRead += count;
    m_unused = QByteArrayView(m_buffer).first(count);
    return count > 0;
}

qint64 IncomingFile::unpack(char* data, qint64 wanted) {
    z_stream& stream = *m_inflater;
    wanted = std::min(wanted, limits::fileBytes);
    stream.next_out = reinterpret_cast<Bytef*>(data);
    stream.avail_out = uInt(wanted);
    while (stream.avail_out > 0 && (!m_unused.isEmpty() || refill() || m_isInsideMember)) {
        // Files that were packed one by one and then joined are one file, and zeros may pad it.
        if (!m_isInsideMember && m_unused.front() == '\0') {
            m_unused = m_unused.sliced(1);
            continue;
        }
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(m_unused.data()));
        stream.avail_in = uInt(m_unused.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        m_unused = m_unused.last(stream.avail_in);
        m_isInsideMember = status != Z_STREAM_END;
        if (m_isInsideMember ? status != Z_OK : inflateReset(&stream) != Z_OK) {
            throw Error({fileName()}, Tr::tr("is a gzip file that is damaged or cut short. Copy or pack it again."));
        }
    }
    m_unpackedBytes += wanted - stream.avail_out;
    if (m_unpackedBytes > mostUnpackedBytes) {
        throw Error({fileName()}, Tr::tr("unpacks to more than the limit of %1 MiB. Split it into several files.")
                                      .arg(mostUnpackedBytes / limits::mebibyte));
    }
    return wanted - stream.avail_out;
}

} // namespace lw::io
