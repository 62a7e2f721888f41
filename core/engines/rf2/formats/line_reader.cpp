#include "core/engines/rf2/formats/line_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <algorithm>

namespace lw::rf2 {
namespace {

constexpr std::size_t blockBytes = limits::releaseLineBytes;
constexpr std::size_t blockPadding = 16;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

} // namespace

LineReader::LineReader(QIODevice& input, QString name, Progress progress)
    : m_input(input), m_name(std::move(name)), m_progress(std::move(progress)), m_block(blockBytes + blockPadding) {
    m_progress.begin(Tr::tr("Reading %1").arg(m_name.section(u'/', -1)), input.bytesAvailable());
    readBlock();
    if (m_lines.empty()) {
        throw Error({m_name}, Tr::tr("is empty. Export or download it again."));
    }
    m_header = m_lines.front().text;
    m_headerLine = m_lines.front().number;
    m_lines.erase(m_lines.begin());
    m_linesArePending = !m_lines.empty();
}

bool LineReader::hasHeader(std::string_view columns) {
    const bool matches = QByteArrayView(m_header).compare(QByteArrayView(columns), Qt::CaseInsensitive) == 0;
    m_hasOddHeaderCase = m_hasOddHeaderCase || (matches && m_header != columns);
    return matches;
}

Error LineReader::wrongHeader(std::string_view columns) const {
    const Location location{m_name, m_headerLine};
    if (m_header.find('\0') != std::string::npos) {
        return {location, Tr::tr("This is not UTF-8 text. If it is an RF2 file, save it as UTF-8. If it is an archive, "
                                 "use a .zip file.")};
    }
    if (m_header.find('\r') != std::string::npos) {
        return {location,
                Tr::tr("The lines end in a carriage return (CR) only. Save the file with CR LF or LF line endings.")};
    }
    return {location, Tr::tr("The header must have these columns, separated by tabs: %1. This file's header is \"%2\".")
                          .arg(QString::fromUtf8(QByteArrayView(columns)).replace(u'\t', u' '),
                               shown(m_header).replace(u'\t', u'→'))};
}

std::span<const Line> LineReader::next() {
    if (!std::exchange(m_linesArePending, false)) {
        readBlock();
    }
    m_rowCount += std::ssize(m_lines);
    return m_lines;
}

void LineReader::readBlock() {
    m_lines.clear();
    while (m_lines.empty() && !m_atEnd) {
        if (m_rest.size() == blockBytes) {
            throw Error({m_name, m_lineCount + 1},
                        Tr::tr("This line is several megabytes long, so this cannot be an RF2 file."));
        }
        std::ranges::copy(m_rest, m_block.begin());
        const qint64 count = m_input.read(m_block.data() + m_rest.size(), qint64(blockBytes - m_rest.size()));
        m_atEnd = count <= 0;
        std::size_t size = m_rest.size() + std::size_t(m_atEnd ? 0 : count);
        if (m_atEnd && size > 0) {
            m_lacksLastLineEnd = true;
            if (m_block[size - 1] != '\r') {
                m_block[size++] = '\r';
            }
            m_block[size++] = '\n';
        }
        splitLines(size);
        m_progress.advance(count);
        if (m_lineCount > 2 * limits::relationshipRows) {
            throw Error({m_name}, Tr::tr("has more rows than the limit of %1.").arg(limits::relationshipRows));
        }
    }
}

void LineReader::splitLines(std::size_t size) {
    std::string_view text(m_block.data(), size);
    if (m_lineCount == 0 && text.starts_with(byteOrderMark)) {
        m_hasByteOrderMark = true;
        text.remove_prefix(byteOrderMark.size());
    }
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        std::string_view line = text.substr(0, end);
        text.remove_prefix(end + 1);
        ++m_lineCount;
        if (line.ends_with('\r')) {
            line.remove_suffix(1);
        } else {
            m_hasBareLineFeeds = true;
        }
        if (line.empty()) {
            m_hasEmptyLines = true;
        } else {
            m_lines.push_back({.text = line, .number = quint32(m_lineCount)});
        }
    }
    m_rest = text;
}

QStringList LineReader::faults() const {
    QStringList faults;
    for (const auto& [found, fault] :
         {std::pair(m_hasByteOrderMark, Tr::tr("a byte-order mark")),
          std::pair(m_hasBareLineFeeds, Tr::tr("lines that end in LF instead of CR LF")),
          std::pair(m_hasEmptyLines, Tr::tr("empty lines")),
          std::pair(m_lacksLastLineEnd, Tr::tr("no line ending after the last row")),
          std::pair(m_hasOddHeaderCase, Tr::tr("different capitalisation in the header"))}) {
        if (found) {
            faults << fault;
        }
    }
    return faults;
}

bool LineReader::isUsualFor(const FileName& name) const {
    return faults().size() == (m_hasBareLineFeeds && name.edition == u"Classification" ? 1 : 0);
}

QString LineReader::summary() const {
    const QStringList found = faults();
    const QString read = Tr::plural("%1: read %Ln {row|rows}.", m_rowCount).arg(m_name);
    return found.isEmpty()
               ? read
               : Tr::tr("%1 Warning: the file is not strict RF2, because it has %2.").arg(read, joinedAsList(found));
}

void splitFields(std::string_view line, std::vector<std::string_view>& fields) {
    fields.clear();
    for (std::size_t tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
        fields.push_back(line.substr(0, tab));
        line.remove_prefix(tab + 1);
    }
    fields.push_back(line);
}

QString shown(std::string_view field) {
    constexpr std::size_t longest = 160;
    const QString text = QString::fromUtf8(QByteArrayView(field.substr(0, longest)));
    return field.size() > longest ? text + u'…' : text;
}

} // namespace lw::rf2
