#pragma once

#include <QFile>

#include <chrono>
#include <memory>

namespace lw::io {

/// Gives the bytes of a file as they are added to it, or those of a pipe or of standard input as they arrive.
class FollowedFile {
public:
    struct Piece {
        QByteArray bytes;
        /// The file was cut short or replaced by another, and these bytes are the start of the new one.
        bool startsAnew = false;
    };

    /// The path "-" is standard input. Throws Error if the file cannot be opened.
    explicit FollowedFile(QString path);

    /// Waits at most so long for bytes. A replaced file is first read to its end. Throws Error.
    Piece next(std::chrono::milliseconds patience);
    /// Only a pipe or standard input ends.
    bool hasEnded() const { return m_hasEnded; }

private:
    QByteArray readSome();
    bool wasRewritten() const;
    bool wasReplaced() const;

    QString m_path;
    std::unique_ptr<QFile> m_file;
    bool m_isOnDisk = false;
    bool m_hasEnded = false;
    qint64 m_position = 0;
    /// The last bytes that were read. They show a file that was emptied and has since grown past its old size.
    QByteArray m_tail;
};

} // namespace lw::io
