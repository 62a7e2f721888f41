#pragma once

#include "core/io/output/whole_writes.h"

namespace lw::io {

/// An output that is written line by line as things happen, so that it can be watched and outlasts a kill. It always
/// ends in a whole line.
class GrowingFile {
public:
    /// Empties the file. The path "-" is standard output. Throws Error.
    explicit GrowingFile(const QString& path);

    /// Throws Error if not all of them fit.
    void append(const QByteArray& lines);

private:
    QString m_path;
    WrittenFile m_file;
    qint64 m_size = 0;
};

} // namespace lw::io
