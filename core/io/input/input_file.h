#pragma once

#include "core/base/parameter.h"
#include "core/base/progress.h"

#include <QFile>
#include <QStringDecoder>

#include <functional>
#include <memory>
#include <optional>

namespace lw::io {

/// Opens a file for reading. Throws Error if it is missing, unreadable, empty or larger than limits::fileBytes.
std::unique_ptr<QFile> openFile(const QString& path);

/// The "encoding" option.
Parameter encodingOption();

/// Reads a text file of any length as UTF-8, piece by piece, with a line end added after the last. A byte-order mark
/// decides the encoding, and the "encoding" option where there is none. Throws Error, with the line, at invalid bytes.
class TextReader {
public:
    /// The file must be open, and outlive the reader.
    TextReader(QFile& file, const QVariantMap& options);

    /// Reads about so many bytes, and returns their text, which lasts until the next call. Returns none at the end.
    std::optional<QByteArrayView> next(qint64 bytes);
    qint64 bytesRead() const { return m_bytesRead; }

private:
    void readPiece(qint64 bytes);

    QFile& m_file;
    QByteArray m_encoding;
    QStringDecoder m_decoder;
    /// It keeps state, as a piece may end between the halves of a surrogate pair.
    QStringEncoder m_toUtf8{QStringConverter::Utf8};
    /// While this holds, the pieces are handed on as they are.
    bool m_isValidUtf8 = false;
    QByteArray m_piece;
    qint64 m_bytesRead = 0;
    qint64 m_line = 1;
    bool m_isAfterReturn = false;
    bool m_hasEnded = false;
};

/// Hands over all the pieces that a TextReader gives of a file that openFile() takes.
void readText(const QString& path, const QVariantMap& options, const Progress& progress,
              const std::function<void(QByteArrayView)>& take);

/// The line ends (LF, CR LF or CR) in the text.
qint64 countLineEnds(QByteArrayView text);

} // namespace lw::io
