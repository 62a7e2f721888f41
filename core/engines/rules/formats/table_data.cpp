#include "core/engines/rules/formats/table_data.h"

#include "core/base/tr.h"
#include "core/io/column_spelling.h"
#include "core/io/dates.h"
#include "core/io/spreadsheet_traces.h"

namespace lw::rules {
namespace {

using Drafts = std::vector<std::shared_ptr<Record>>;

/// None if the table ends with no totals, which spares a copy.
std::optional<io::Table> withoutTotals(const io::Table& table) {
    if (!io::endsWithTotals(table)) {
        return std::nullopt;
    }
    io::Table shorter = table;
    std::vector<io::Row> rows = shorter.takeRows();
    shorter.notes << io::noteOnTotals(rows.back());
    rows.pop_back();
    for (io::Row& row : rows) {
        shorter.append(std::move(row));
    }
    return shorter;
}

/// Dates that parseTime reads rightly one by one keep their spelling, since rules may compare it.
std::vector<io::ColumnSpelling> spellingsForRules(const io::Table& table, const QVariantMap& options,
                                                  QStringList& notes) {
    std::vector<io::ColumnSpelling> spellings = io::settleColumns(table, options);
    for (int column = 0; column < table.columns().size(); ++column) {
        io::ColumnSpelling& spelling = spellings[std::size_t(column)];
        const auto readsAlone = [&](const io::Row& row) {
            const QString& text = row.first(column);
            return parseTimestamp(text.toStdString()) == parseTimestamp(spelling.plain(text).toStdString());
        };
        if (spelling.type == io::ColumnSpelling::Type::Dates && std::ranges::all_of(table.rows(), readsAlone)) {
            spelling = {};
        }
        if (const QString note = spelling.noteOn(table.columns()[column]); !note.isEmpty()) {
            notes << note;
        }
    }
    return spellings;
}

Drafts draftsOf(const io::Table& table, const QVariantMap& options, Data& data) {
    data.notes << table.notes;
    const auto names = mapped<std::vector<std::string>>(table.columns(), &QString::toStdString);
    const std::vector<io::ColumnSpelling> spellings = spellingsForRules(table, options, data.notes);
    Drafts drafts;
    for (const io::Row& row : table.rows()) {
        Record& record = *drafts.emplace_back(std::make_shared<Record>(Record{.file = table.file(), .line = row.line}));
        Fields written;
        for (const io::Cell& cell : row.cells) {
            const io::ColumnSpelling& spelling = spellings[std::size_t(cell.column)];
            const std::string& name = names[std::size_t(cell.column)];
            record.fields.add(name, spelling.plain(cell.text).toStdString());
            const bool isFormatted = !table.formatted.empty() && table.shown(row, cell.column) == cell.text &&
                                     table.stored(row, cell.column) != row.first(cell.column);
            if (isFormatted || (spelling.isRespelt() && spelling.basis != io::ColumnSpelling::Basis::Values)) {
                written.add(name, (isFormatted ? table.stored(row, cell.column) : cell.text).trimmed().toStdString());
            }
        }
        if (written.size() > 0) {
            record.written = std::make_shared<const Fields>(std::move(written));
        }
    }
    return drafts;
}

void appendNumbered(const Drafts& drafts, Data& data) {
    for (const auto& record : drafts) {
        record->number = qint64(data.records.size());
        data.records.push_back(record);
    }
}

std::vector<std::optional<qint64>> timesIn(const io::Table& table, const QString& name, const QVariantMap& options) {
    const int column = table.find(name);
    if (column == io::noColumn) {
        throw Error({table.file()},
                    Tr::tr("has no column \"%1\". Its columns are: %2.").arg(name, table.columns().join(", ")));
    }
    std::vector<std::optional<qint64>> times;
    for (const io::Row& row : table.rows()) {
        // Only INFUSE's spelling has a colon before the milliseconds. In others, the order is the whole column's.
        const QString& text = row.first(column);
        times.push_back(text.count(u':') == 3 && text.indexOf(u'-') == 4 ? parseTimestamp(text.toStdString())
                                                                         : std::nullopt);
        if (!times.back() && !text.isEmpty()) {
            return io::readDates(table, column, options);
        }
    }
    return times;
}

} // namespace

Data plainTables(const std::vector<NamedTable>& tables, const QVariantMap& options) {
    Data data{.kind = DataKind::Tables};
    for (const auto& [name, whole] : tables) {
        const std::optional<io::Table> shorter = withoutTotals(whole);
        const io::Table& table = shorter ? *shorter : whole;
        if (data.tables.contains(name)) {
            throw Error({table.file()},
                        Tr::tr("has the same name as another table, %1. Rename one of the files.").arg(name));
        }
        data.tables << name;
        const Drafts drafts = draftsOf(table, options, data);
        for (const auto& record : drafts) {
            record->group = name.toStdString();
            record->id = record->group + ':' + std::to_string(record->line);
        }
        appendNumbered(drafts, data);
    }
    return data;
}

Data streamOfTables(const std::vector<NamedTable>& tables, const QString& timeColumn, const QVariantMap& options) {
    Data data{.kind = DataKind::Stream};
    Drafts all;
    for (const auto& [name, whole] : tables) {
        const std::optional<io::Table> shorter = withoutTotals(whole);
        const io::Table& table = shorter ? *shorter : whole;
        const auto times = timesIn(table, timeColumn, options);
        const Drafts drafts = draftsOf(table, options, data);
        for (std::size_t row = 0; row < drafts.size(); ++row) {
            if (!times[row]) {
                throw Error(table.locationOf(table.rows()[row]),
                            Tr::tr("This row has no time in the column \"%1\". Fill in the time, or remove the row.")
                                .arg(timeColumn));
            }
            drafts[row]->time = times[row];
            all.push_back(drafts[row]);
        }
    }
    std::ranges::stable_sort(all, {}, &Record::time);
    appendNumbered(all, data);
    return data;
}

} // namespace lw::rules
