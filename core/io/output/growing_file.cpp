#include "core/io/output/growing_file.h"

#include "core/io/output/write_failure.h"

#include <unistd.h>

namespace lw::io {

GrowingFile::GrowingFile(const QString& path) : m_path(path), m_file(path) {
    constexpr QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (!(path == u"-" ? m_file.open(STDOUT_FILENO, mode) : m_file.open(mode))) {
        throw unwritable(path, m_file.errorString());
    }
}

void GrowingFile::append(const QByteArray& lines) {
    if (lines.isEmpty() || m_file.write(lines) == lines.size()) {
        m_size += lines.size();
        return;
    }
    const QString cause = m_file.errorString();
    if (m_path != u"-" && !m_file.isSequential()) {
        m_file.resize(m_size + lines.left(m_file.size() - m_size).lastIndexOf('\n') + 1);
    }
    throw unwritable(m_path, cause);
}

} // namespace lw::io
