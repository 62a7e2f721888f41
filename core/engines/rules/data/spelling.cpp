#include "core/engines/rules/data/spelling.h"

#include "core/base/parallel.h"
#include "core/engines/rules/data/values.h"
#include "core/engines/rules/record.h"
#include "core/io/tables/dates.h"

namespace lw::rules {
namespace {

/// No fewer than io::findDateColumns() looks at.
constexpr qsizetype sampledValues = 32;

quint64 kindOfDate(std::string_view cell) {
    const QString text = toQString(cell);
    const auto date = io::DateSpelling::of(text);
    if (!date) {
        return io::meansNothing(text) || cell == "0" ? 0 : 1;
    }
    using enum io::DateOrder;
    const std::array times{date->timeIn(DayFirst), date->timeIn(MonthFirst), date->timeIn(YearFirst)};
    quint64 kind = 0x10000 | date->separator().unicode();
    for (const bool sign : {times[0].has_value(), times[1].has_value(), times[2].has_value(), times[0] == times[1],
                            times[0] == times[2], times[1] == times[2], date->isUsualIn(MonthFirst),
                            date->isUsualIn(YearFirst), numberIn(cell) < io::lastLikelySerialDay}) {
        kind = kind << 1 | (sign ? 1 : 0);
    }
    return kind;
}

} // namespace

std::string_view plainText(const io::ColumnSpelling& spelling, std::string_view text, std::string& scratch) {
    if (!text.data() || !spelling.isRespelt()) {
        return text;
    }
    if (spelling.type != io::ColumnSpelling::Type::Dates) {
        const char decimal = spelling.type == io::ColumnSpelling::Type::DecimalComma ? ',' : '.';
        const std::size_t sign = text.find_first_not_of("0123456789");
        if (sign == std::string_view::npos) {
            return text;
        }
        if (sign > 0 && text[sign] == decimal && sign + 1 < text.size() &&
            text.find_last_not_of("0123456789") == sign) {
            scratch.assign(text)[sign] = '.';
            return scratch;
        }
    }
    scratch = spelling.plain(toQString(text)).toStdString();
    return scratch;
}

void keepClearDates(const io::Table& table, std::vector<io::ColumnSpelling>& spellings) {
    for (int column = 0; column < table.columns().size(); ++column) {
        io::ColumnSpelling& spelling = spellings[std::size_t(column)];
        const auto readsAlone = [&](const io::Row& row) {
            const QString& text = row.first(column);
            return parseTimestamp(text.toStdString()) == parseTimestamp(spelling.plain(text).toStdString());
        };
        if (spelling.type == io::ColumnSpelling::Type::Dates && std::ranges::all_of(table.rows(), readsAlone)) {
            spelling = {};
        }
    }
}

std::vector<std::size_t> rowsOfNewDateKinds(const Cells& cells, QSet<quint64>& seen, const Progress& progress) {
    using Firsts = std::vector<std::pair<quint64, std::size_t>>;
    std::vector<Firsts> ofChunks(cells.count / rowsPerChunk + 1);
    parallelFor(cells.count, rowsPerChunk, progress.quiet(), [&](const Chunk& chunk) {
        QSet<quint64> kinds;
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            if (const quint64 kind = kindOfDate(cells[row]); !kinds.contains(kind)) {
                kinds.insert(kind);
                ofChunks[chunk.begin / rowsPerChunk].emplace_back(kind, row);
            }
        }
    });
    std::vector<std::size_t> rows;
    for (const Firsts& firsts : ofChunks) {
        for (const auto& [kind, row] : firsts) {
            if (!seen.contains(kind)) {
                seen.insert(kind);
                rows.push_back(row);
            }
        }
    }
    return rows;
}

SpellingSurvey::SpellingSurvey(std::size_t columns, char separator, QVariantMap options)
    : m_separator(separator), m_options(std::move(options)), m_numbers(columns), m_samples(columns),
      m_dateKinds(columns) {}

std::vector<io::ColumnSpelling> SpellingSurvey::add(const std::vector<Cells>& columns, const Progress& progress) {
    parallelFor(columns.size(), 1, progress.quiet(), [&](const Chunk& chunk) {
        const Cells& cells = columns[chunk.begin];
        // On the stack, so that the threads do not write to neighbouring memory.
        io::NumberEvidence numbers = std::move(m_numbers[chunk.begin]);
        for (std::size_t row = 0; row < cells.count && !numbers.isText(); ++row) {
            if (const std::string_view text = cells[row]; text.data()) {
                numbers.addUtf8(text);
            }
        }
        m_numbers[chunk.begin] = std::move(numbers);
        QStringList& sample = m_samples[chunk.begin];
        for (std::size_t row = 0; row < cells.count && sample.size() < sampledValues; ++row) {
            if (cells[row].data() && !io::meansNothing(toQString(cells[row]))) {
                sample << toQString(cells[row]);
            }
        }
    });
    for (const io::DateColumn& dates : io::findDateColumns(sampleTable(), m_options)) {
        const auto column = std::size_t(dates.column);
        for (const std::size_t row : rowsOfNewDateKinds(columns[column], m_dateKinds[column], progress)) {
            if (m_samples[column].size() >= sampledValues) {
                m_samples[column] << toQString(columns[column][row]);
            }
        }
    }
    const io::Table sample = sampleTable();
    const std::vector<io::ColumnSpelling> ofSample = io::settleColumns(sample, m_options);
    std::vector<io::ColumnSpelling> spellings = io::spellingsOfNumbers(m_numbers, m_separator, m_options);
    for (std::size_t column = 0; column < spellings.size(); ++column) {
        using enum io::ColumnSpelling::Type;
        if (ofSample[column].type == Dates || ofSample[column].type == OpenDates) {
            spellings[column] = ofSample[column];
        }
    }
    keepClearDates(sample, spellings);
    return spellings;
}

io::Table SpellingSurvey::sampleTable() const {
    io::Table table;
    std::vector<io::Row> rows;
    for (const QStringList& sample : m_samples) {
        const int column = table.column(QString::number(table.columns().size()));
        rows.resize(std::max(rows.size(), std::size_t(sample.size())));
        for (qsizetype at = 0; at < sample.size(); ++at) {
            rows[std::size_t(at)].add(column, sample[at]);
        }
    }
    for (io::Row& row : rows) {
        table.append(std::move(row));
    }
    return table;
}

} // namespace lw::rules
