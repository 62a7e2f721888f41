#include "core/engines/rules/data/table_data.h"

#include "core/base/limits.h"
#include "core/engines/rules/data/spelling.h"
#include "core/io/tables/spreadsheet_traces.h"

#include <unordered_set>

namespace lw::rules {
namespace {

class HeldRecords : public StoredRows {
public:
    explicit HeldRecords(Records records) : m_records(std::move(records)) { count = m_records.size(); }

    std::vector<ColumnCells> cellsOf(const QStringList& wanted, const Progress& progress) const override {
        return mapped<std::vector<ColumnCells>>(
            wanted, [&](const QString& field) { return cellsOfField(field.toStdString(), progress); });
    }
    RecordPointer record(std::size_t row) const override { return m_records[row]; }
    Location locationOf(std::size_t row) const override { return {m_records[row]->file, m_records[row]->line}; }

private:
    ColumnCells cellsOfField(const std::string& name, const Progress& progress) const {
        const auto plain = [&](std::size_t row, std::string&) {
            return m_records[row]->fields.find(name).value_or(std::string_view());
        };
        const auto written = [&](const RecordPointer& record) {
            return record->written ? record->written->find(name) : std::nullopt;
        };
        ColumnCells cells{packedCells(count, plain, progress)};
        if (std::ranges::any_of(m_records, [&](const RecordPointer& record) { return written(record).has_value(); })) {
            cells.written = packedCells(
                count,
                [&](std::size_t row, std::string&) { return written(m_records[row]).value_or(cells.plain[row]); },
                progress);
        }
        return cells;
    }

    Records m_records;
};

void dropTotals(io::Table& table) {
    const auto textAt = [&](std::size_t row, std::size_t column) {
        return table.rows()[row].first(int(column)).toStdString();
    };
    if (!io::endsWithTotals(table) ||
        contradictsTotals(table.rows().size(), std::size_t(table.columns().size()), textAt)) {
        return;
    }
    std::vector<io::Row> rows = table.takeRows();
    table.notes << io::noteOnTotals(rows.back());
    rows.pop_back();
    for (io::Row& row : rows) {
        table.append(std::move(row));
    }
}

Records recordsOfRows(const io::Table& table, const std::vector<io::ColumnSpelling>& spellings) {
    const auto names = mapped<std::vector<std::string>>(table.columns(), &QString::toStdString);
    Records records;
    for (const io::Row& row : table.rows()) {
        Record record{.file = table.file(), .line = row.line};
        Fields written;
        for (const io::Cell& cell : row.cells) {
            const io::ColumnSpelling& spelling = spellings[std::size_t(cell.column)];
            const std::string& name = names[std::size_t(cell.column)];
            record.fields.add(name, spelling.plain(cell.text).toStdString());
            const bool isFormatted = !table.formatted.empty() && table.shown(row, cell.column) == cell.text &&
                                     table.stored(row, cell.column) != row.first(cell.column);
            if (isFormatted || keepsWritten(spelling)) {
                written.add(name, (isFormatted ? table.stored(row, cell.column) : cell.text).trimmed().toStdString());
            }
        }
        if (written.size() > 0) {
            record.written = std::make_shared<const Fields>(std::move(written));
        }
        records.push_back(std::make_shared<const Record>(std::move(record)));
    }
    return records;
}

} // namespace

bool contradictsTotals(std::size_t rows, std::size_t columns,
                       const std::function<std::string(std::size_t, std::size_t)>& textAt) {
    bool hasFigure = false;
    for (std::size_t column = 1; column < columns; ++column) {
        const std::string figure = textAt(rows - 1, column);
        if (meansEmpty(figure)) {
            continue;
        }
        double sum = 0;
        double count = 0;
        for (std::size_t row = 0; row + 1 < rows; ++row) {
            if (const std::string text = textAt(row, column); !meansEmpty(text)) {
                sum += numberIn(text);
                count += 1;
            }
        }
        // The figure may be rounded, and 1.400 may be 1400.
        const auto differs = [&](double total) {
            return std::abs(numberIn(figure) - total) > std::max(0.5, std::abs(total) / 100);
        };
        if (!differs(sum) || !differs(sum / count) || !differs(count) ||
            (figure.size() > 4 && figure[figure.size() - 4] == '.')) {
            return false;
        }
        hasFigure = true;
    }
    return hasFigure;
}

std::shared_ptr<StoredRows> rowsOfTable(io::Table table, const QVariantMap& options) {
    dropTotals(table);
    std::vector<io::ColumnSpelling> spellings = io::settleColumns(table, options);
    keepClearDates(table, spellings);
    const auto rows = std::make_shared<HeldRecords>(recordsOfRows(table, spellings));
    rows->file = table.file();
    rows->fields = table.columns();
    rows->notes = table.notes;
    for (qsizetype column = 0; column < rows->fields.size(); ++column) {
        rows->notes << spellings[std::size_t(column)].noteOn(rows->fields[column]);
    }
    rows->notes.removeAll(QString());
    return rows;
}

std::shared_ptr<StoredRows> rowsOfRecords(Records records, const QStringList& fields) {
    const auto given = mapped<std::vector<std::string>>(fields, &QString::toStdString);
    std::unordered_set<std::string_view> seen(given.begin(), given.end());
    QStringList names = fields;
    for (const RecordPointer& record : records) {
        for (std::size_t field = 0; field < record->fields.size() && names.size() < limits::tableColumns; ++field) {
            if (seen.insert(record->fields.name(field)).second) {
                names << toQString(record->fields.name(field));
            }
        }
    }
    const QString file = records.empty() ? QString() : records.front()->file;
    const auto rows = std::make_shared<HeldRecords>(std::move(records));
    rows->file = file;
    rows->fields = names;
    return rows;
}

SharedTable tableOfRecords(const QString& name, Records records, int threads, const QStringList& fields) {
    const bool isStream = !records.empty() && std::ranges::all_of(records, [](const RecordPointer& record) {
        return record->time.has_value();
    });
    const auto rows = rowsOfRecords(std::move(records), fields);
    rows->completeKind = isStream ? DataKind::Stream : DataKind::Tables;
    return std::make_shared<const DataTable>(rows, TableSetup{.name = name, .threads = threads});
}

std::function<bool(const QString&)> timeNameTest(const QString& time) {
    if (time.isEmpty()) {
        return {};
    }
    const QStringList names = mapped(time.split(u',') << time, [](const QString& part) { return part.trimmed(); });
    return [names](const QString& name) { return names.contains(name, Qt::CaseInsensitive); };
}

} // namespace lw::rules
