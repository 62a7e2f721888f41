#include "core/engines/rules/data/csv_rows.h"

#include "core/base/tr.h"
#include "core/engines/rules/data/table_data.h"
#include "core/io/tables/csv_text.h"
#include "core/io/tables/spreadsheet_traces.h"
#include "core/io/tables/table_body.h"

namespace lw::rules {
namespace {

class ScannedRows : public StoredRows {
public:
    std::vector<ColumnCells> cellsOf(const QStringList& wanted, const Progress& progress) const override {
        return mapped<std::vector<ColumnCells>>(wanted, [&](const QString& field) -> ColumnCells {
            const Scanned& column = columns[std::size_t(fields.indexOf(field))];
            if (!column.spelling.isRespelt()) {
                return {column.cells};
            }
            const auto plain = [&](std::size_t row, std::string& scratch) {
                return plainText(column.spelling, column.cells[row], scratch);
            };
            return {packedCells(count, plain, progress),
                    keepsWritten(column.spelling) ? std::optional(column.cells) : std::nullopt};
        });
    }

    RecordPointer record(std::size_t row) const override {
        const auto made = std::make_shared<Record>(Record{.file = file, .line = firstLine + lines[row]});
        Fields written;
        std::string scratch;
        for (const Scanned& column : columns) {
            if (const std::string_view text = column.cells[row]; text.data()) {
                made->fields.add(column.name, plainText(column.spelling, text, scratch));
                if (keepsWritten(column.spelling)) {
                    written.add(column.name, text);
                }
            }
        }
        if (written.size() > 0) {
            made->written = std::make_shared<const Fields>(std::move(written));
        }
        return made;
    }

    Location locationOf(std::size_t row) const override { return {file, firstLine + lines[row]}; }

    struct Scanned {
        std::string name;
        Cells cells;
        io::ColumnSpelling spelling;
    };

    std::vector<Scanned> columns;
    qint64 firstLine = 1;
    UnsetArray<quint32> lines;
};

/// Returns the names that io gives to so many positions under this header. They are fewer if two are the same.
QStringList namesUnder(const io::Row& header, std::size_t width) {
    io::Table grid;
    grid.append(header);
    io::Row full{.line = header.line + 1};
    for (int column = 0; column < int(width); ++column) {
        full.add(column, QStringLiteral("0"));
    }
    grid.append(full);
    return io::bodyOf(std::move(grid), header.cells.empty() ? std::nullopt : std::optional<std::size_t>(0), true, {})
        .columns();
}

std::size_t startOfLine(std::string_view text, qint64 line) {
    std::size_t at = 0;
    for (; line > 1 && at < text.size(); --line) {
        at = text.find_first_of("\r\n", at);
        at += text.substr(at).starts_with("\r\n") ? 2 : 1;
    }
    return at;
}

/// Returns whether the file's last line has no line end of its own and too few values. io then says if it is cut short.
bool mayBeCutShort(std::string_view text, const CsvLayout& layout) {
    text.remove_suffix(text.empty() ? 0 : 1);
    const std::string_view last = text.substr(text.find_last_of("\r\n") + 1);
    std::size_t values = 1;
    bool isQuoted = false;
    for (const char sign : last) {
        isQuoted = isQuoted != (sign == '"');
        values += sign == layout.separator && !isQuoted ? 1 : 0;
    }
    return !last.empty() && (values < layout.width || isQuoted);
}

} // namespace

CsvParts::CsvParts(const DataSource& source, std::size_t chunkBytes)
    : m_time(source.time), m_options(source.options), m_chunkBytes(chunkBytes) {}

/// Returns where the first row of data begins.
std::optional<std::size_t> CsvParts::learnLayout(const DataText& text) {
    // This is twice as many rows as io looks at to find the header.
    constexpr std::size_t topRows = 64;
    const io::KnownColumn isKnown = timeNameTest(m_time);
    io::Table grid;
    io::Table top;
    const Outcome outcome = attempt([&] {
        grid = io::firstRowsOfCsv(text.file, QByteArrayView(text.view()), topRows, m_options, isKnown);
        top = io::withNamedColumns(grid, m_options, isKnown);
        if (top.rows().empty()) {
            return;
        }
        const auto first = std::ranges::find(grid.rows(), top.rows().front().line, &io::Row::line);
        m_layout = {.separator = grid.separator, .header = first == grid.rows().begin() ? io::Row() : first[-1]};
        for (const io::Row& row : m_layout.header.cells.empty() ? std::span(grid.rows()) : std::span(first - 1, 1)) {
            m_layout.width = std::max(m_layout.width, std::size_t(row.cells.back().column) + 1);
        }
        m_names = namesUnder(m_layout.header, m_layout.width);
    });
    const auto isInTop = [&](const QString& name) { return top.columns().contains(name); };
    // Between tabs or pipes, a quote in the header may mean that the file has no quoting.
    const auto spansLines = [&](const io::Row& row) {
        return row.line <= m_layout.header.line && (grid.separator == '\t' || grid.separator == '|') &&
               std::ranges::any_of(row.cells, [](const io::Cell& cell) {
                   return cell.text.contains(u'\n') || cell.text.contains(u'\r');
               });
    };
    if (!outcome.succeeded() || top.rows().empty() || std::size_t(m_names.size()) != m_layout.width ||
        filtered<QStringList>(m_names, isInTop) != top.columns() || std::ranges::any_of(grid.rows(), spansLines)) {
        return std::nullopt;
    }
    m_layout.names = mapped<QStringList>(m_layout.header.cells, &io::Cell::text);
    if (!m_layout.names.isEmpty() && !m_time.isEmpty()) {
        m_layout.names << m_time << m_time.split(u',');
    }
    // A name with a quote is written differently from what the scan compares.
    if (!m_layout.names.filter(QStringLiteral("\"")).isEmpty()) {
        return std::nullopt;
    }
    m_notes = top.notes;
    m_line = top.rows().front().line;
    return startOfLine(text.view(), m_line);
}

bool CsvParts::endsWithTotals(const CsvGrid& grid, bool isWhole) const {
    const std::size_t rows = grid.columns.front().count;
    if (rows < 2) {
        return false;
    }
    io::Table end;
    io::Row last;
    for (int column = 0; column < m_names.size(); ++column) {
        if (m_isFilled[std::size_t(column)] || !m_layout.header.first(column).isEmpty()) {
            end.column(m_names[column]);
        }
        last.add(column, toQString(grid.columns[std::size_t(column)][rows - 1]));
    }
    end.append({.cells = {{io::noColumn, QStringLiteral("0")}}});
    end.append(last);
    if (!io::endsWithTotals(end)) {
        return false;
    }
    const Cells& labels = grid.columns[std::size_t(last.cells.front().column)];
    for (std::size_t row = 0; row + 1 < rows; ++row) {
        if (labels[row] == labels[rows - 1]) {
            return false;
        }
    }
    // The rows of earlier parts are gone.
    return !isWhole || !contradictsTotals(rows, grid.columns.size(), [&](std::size_t row, std::size_t column) {
        return std::string(grid.columns[column].textOrEmpty(row));
    });
}

std::shared_ptr<StoredRows> CsvParts::read(const std::shared_ptr<DataText>& text, bool isLast,
                                           const Progress& progress) {
    const bool isFirst = !knowsLayout();
    const auto begin = isFirst ? learnLayout(*text) : std::optional<std::size_t>(0);
    const bool isRegular = begin && !(isLast && mayBeCutShort(text->view(), m_layout));
    auto grid = isRegular ? scanCsv(text, *begin, m_layout, m_chunkBytes, progress) : std::nullopt;
    if (!grid) {
        return nullptr;
    }
    const auto rows = std::make_shared<ScannedRows>();
    rows->file = text->file;
    rows->firstLine = knowsLayout() ? text->firstLine : m_line;
    rows->notes = m_notes;
    if (!knowsLayout()) {
        m_survey.emplace(m_layout.width, m_layout.separator, m_options);
        m_spellings.resize(m_layout.width);
        m_isFilled.resize(m_layout.width);
    }
    const std::vector<bool> wasFilled = m_isFilled;
    for (std::size_t column = 0; column < m_layout.width; ++column) {
        m_isFilled[column] = wasFilled[column] || grid->isFilled[column];
    }
    rows->count = grid->columns.front().count;
    if (isLast && endsWithTotals(*grid, isFirst)) {
        rows->notes << io::noteOnTotals({.line = rows->firstLine + grid->lines[--rows->count]});
        std::ranges::for_each(grid->columns, [](Cells& cells) { --cells.count; });
    }
    const auto before = std::exchange(m_spellings, m_survey->add(grid->columns, progress));
    for (std::size_t column = 0; column < m_layout.width; ++column) {
        const auto effect = [](const io::ColumnSpelling& spelling) {
            return spelling.isRespelt() ? std::tuple(spelling.type, keepsWritten(spelling), spelling.order)
                                        : std::tuple(io::ColumnSpelling::Type::Text, false, io::DateOrder::DayFirst);
        };
        m_hasRespelt = m_hasRespelt || (wasFilled[column] && effect(before[column]) != effect(m_spellings[column]));
        if (m_isFilled[column] || !m_layout.header.first(int(column)).isEmpty()) {
            const QString& name = m_names[qsizetype(column)];
            rows->fields << name;
            rows->notes << m_spellings[column].noteOn(name);
            rows->columns.push_back({name.toStdString(), grid->columns[column], m_spellings[column]});
        }
    }
    rows->notes.removeAll(QString());
    rows->lines = std::move(grid->lines);
    return rows;
}

std::size_t CsvParts::wholeRowsOf(std::string_view text) const {
    if (text.find('"') == std::string_view::npos) {
        return text.rfind('\n') + 1;
    }
    const auto endWith = [&](char separator) {
        std::size_t end = 0;
        for (std::size_t next = 0; next != std::string_view::npos; next = rowStartAfter(text, end, end, separator)) {
            end = next;
        }
        return end;
    };
    return knowsLayout() ? endWith(m_layout.separator) : std::min(endWith(','), endWith(';'));
}

std::shared_ptr<StoredRows> rowsOfCsv(const std::shared_ptr<DataText>& text, const DataSource& source,
                                      const Progress& progress) {
    if (text->view().size() <= 1) {
        throw Error({text->file}, Tr::tr("is empty. Export or download it again."));
    }
    if (auto rows = CsvParts(source).read(text, true, progress)) {
        return rows;
    }
    return rowsOfTable(
        io::readCsvText(text->file, QByteArrayView(text->view()), source.options, timeNameTest(source.time), progress),
        source.options);
}

} // namespace lw::rules
