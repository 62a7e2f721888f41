#include "core/io/tables/table_size.h"
#include "core/io/xlsx/xlsx_workbook.h"

#include <numeric>
#include <string_view>
#include <utility>

namespace lw::io {
namespace {

/// Follows the end tags of XML from piece to piece.
class EndTagCounter {
public:
    void add(QByteArrayView piece) {
        for (const char sign : piece) {
            if (sign == '>' && m_isInEndTag) {
                countTag();
                m_isInEndTag = false;
            } else if (sign == '/' && m_previous == '<') {
                m_isInEndTag = true;
                m_name = 0;
            } else {
                m_name = sign == ':' ? 0 : extended(m_name, sign);
            }
            m_previous = sign;
        }
    }

    const TableSize& size() const { return m_size; }

private:
    /// A name is known by its last bytes.
    static constexpr quint64 extended(quint64 name, char sign) { return name << 8U | quint8(sign); }

    static constexpr quint64 nameOf(std::string_view text) {
        return std::accumulate(text.begin(), text.end(), quint64(0), extended);
    }

    void countTag() {
        if (m_name == nameOf("v") || m_name == nameOf("is") || m_name == nameOf("si")) {
            ++m_size.cells;
        } else if (m_name == nameOf("row")) {
            m_size.rows += std::exchange(m_cellsAbove, m_size.cells) < m_size.cells ? 1 : 0;
        }
    }

    TableSize m_size;
    qint64 m_cellsAbove = 0;
    quint64 m_name = 0;
    char m_previous = 0;
    bool m_isInEndTag = false;
};

} // namespace

void checkSizeOfPart(const QString& path, const QString& part, qint64 bytes, const Progress& progress) {
    constexpr std::string_view shortestRow = "<row><c><v>1</v></c></row>";
    if (bytes / std::ssize(shortestRow) <= limits::tableRows) {
        return;
    }
    // An archive of its own, or the part would count twice towards the limit on what is unpacked.
    ZipArchive(path).read(part, [&](QIODevice& input) {
        EndTagCounter counter;
        for (QByteArray piece; !(piece = input.read(limits::mebibyte)).isEmpty();) {
            progress.checkpoint();
            counter.add(piece);
            counter.size().check(path, 0);
        }
    });
}

} // namespace lw::io
