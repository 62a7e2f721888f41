#pragma once

#include "core/base/error.h"
#include "core/engines/rules/data/cells.h"
#include "core/io/input/incoming_file.h"
#include "core/io/input/input_file.h"

namespace lw::rules {

/// Whole lines of a file in valid UTF-8, in memory of their own. Zeros follow them, so that a parser may read ahead.
class DataText {
public:
    static constexpr std::size_t padding = 64;

    /// The caller fills in the bytes.
    DataText(QString path, std::size_t size, qint64 line = 1);
    DataText(QString path, std::string_view text, qint64 line = 1);

    std::string_view view() const { return {m_bytes.data(), m_size}; }
    char* data() { return m_bytes.data(); }
    /// Takes so many bytes off the start.
    void dropStart(std::size_t count);

    QString file;
    qint64 firstLine;

private:
    UnsetArray<char> m_bytes;
    std::size_t m_size;
};

/// Reads a file or standard input as UTF-8, unpacked if need be, and with a line end added. The one option is
/// "encoding". Everything throws Error.
class TextInput {
public:
    TextInput(const QString& path, const QVariantMap& options);

    QString file() const { return m_file.fileName(); }
    /// Returns whether the file is on disk, so that it can be read again.
    bool isStored() const { return m_file.storedSize() > 0; }
    qint64 storedBytesRead() const { return m_file.storedBytesRead(); }
    /// Returns the start of the text, without taking it. It is at least the first line that is not blank.
    std::string_view start();

    /// Says how much of a text is whole records.
    using Cut = std::function<std::size_t(std::string_view)>;
    /// Returns about so many bytes, up to a line end or to where the function cuts. Returns none at the end.
    std::optional<DataText> next(std::size_t bytes, const Cut& cut = {});
    /// Returns whether next() has given all of the text.
    bool hasEnded() const { return m_hasEnded && m_pending.empty(); }
    /// Returns all of the text, up to limits::fileBytes. Call it instead of next().
    DataText whole(const Progress& progress);

private:
    bool readMore(std::size_t bytes);

    io::IncomingFile m_file;
    bool m_isUtf8;
    io::TextReader m_reader;
    /// What has been read and not handed out.
    std::string m_pending;
    qint64 m_line = 1;
    bool m_hasEnded = false;
};

/// Returns the number of line feeds in the text.
std::size_t countLineFeeds(std::string_view text);
Error lineTooLong(const Location& location);

} // namespace lw::rules
