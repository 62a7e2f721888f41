#pragma once

#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/io/input/steady_file.h"

#include <memory>
#include <span>

struct z_stream_s; // NOLINT(readability-identifier-naming): The name is zlib's.

namespace lw::io {

/// A file, a pipe or standard input, which is read from start to end. If its bytes are gzip's, it is unpacked on the
/// way. Everything throws Error.
class IncomingFile : public SteadyFile {
public:
    /// The most that is unpacked from one file.
    static constexpr qint64 mostUnpackedBytes = 64 * 1024 * limits::mebibyte;

    /// Opens the file. The path "-" is standard input.
    explicit IncomingFile(const QString& path);
    ~IncomingFile() override;
    Q_DISABLE_COPY_MOVE(IncomingFile)

    bool isSequential() const override { return true; }
    /// Returns the size that a file on disk had when it was opened, or else 0.
    qint64 storedSize() const { return m_storedSize; }
    qint64 storedBytesRead() const { return m_storedBytesRead; }
    bool isPacked() const { return m_inflater != nullptr; }
    /// Fills the memory with the first stored bytes of a file on disk, in parallel. It does not move the position.
    void readStored(std::span<char> memory, const Progress& progress);

protected:
    qint64 readData(char* data, qint64 wanted) override;

private:
    bool refill();
    qint64 unpack(char* data, qint64 wanted);

    qint64 m_storedSize = 0;
    qint64 m_storedBytesRead = 0;
    qint64 m_unpackedBytes = 0;
    QByteArray m_buffer;
    /// What has been read into the buffer and not used yet.
    QByteArrayView m_unused;
    std::unique_ptr<z_stream_s> m_inflater;
    bool m_isInsideMember = false;
};

/// Returns what messages call the file, which is "stdin" for "-".
QString nameOfInput(const QString& path);

} // namespace lw::io
