#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/engines/rf2/formats/file_name.h"

#include <QIODevice>
#include <QStringList>

#include <span>
#include <string_view>
#include <vector>

namespace lw::rf2 {

struct Line {
    /// Without its end, and never empty. At least eight more bytes may be read after it, the first of them CR or LF.
    std::string_view text;
    quint32 number = 0;
};

/// Streams the lines of an RF2 file, a few megabytes at a time. It passes over a byte-order mark, bare LF, empty lines
/// and a missing last line end, and remembers having done so.
class LineReader {
public:
    /// Reads the header. Throws Error if there is none.
    LineReader(QIODevice& input, QString name, Progress progress);

    std::string_view header() const { return m_header; }
    /// Whether the header has these tab-separated columns, in any letter case.
    bool hasHeader(std::string_view columns);
    /// The Error for a header that is not this one.
    Error wrongHeader(std::string_view columns) const;
    /// The next lines, which last until the next call; none at the end. Throws Error.
    std::span<const Line> next();

    Location locationOf(const Line& line) const { return {m_name, line.number}; }
    /// The file's name, its count of rows and each way in which it is not strict RF2.
    QString summary() const;
    /// Returns a phrase for each way in which the file is not strict RF2.
    QStringList faults() const;
    /// Returns whether the file is strict RF2, or has only the bare LF that a classifier writes on Unix.
    bool isUsualFor(const FileName& name) const;

private:
    void readBlock();
    void splitLines(std::size_t size);

    QIODevice& m_input;
    QString m_name;
    Progress m_progress;
    std::vector<char> m_block;
    /// The start of a line that the block cut short.
    std::string m_rest;
    std::vector<Line> m_lines;
    std::string m_header;
    quint32 m_headerLine = 0;
    qint64 m_lineCount = 0;
    qint64 m_rowCount = 0;
    bool m_atEnd = false;
    bool m_linesArePending = true;
    bool m_hasByteOrderMark = false;
    bool m_hasBareLineFeeds = false;
    bool m_hasEmptyLines = false;
    bool m_lacksLastLineEnd = false;
    bool m_hasOddHeaderCase = false;
};

/// A line's tab-separated fields.
void splitFields(std::string_view line, std::vector<std::string_view>& fields);
/// A field as a message shows it: cut short if it is long.
QString shown(std::string_view field);

} // namespace lw::rf2
