#include "core/engines/rules/data/table.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rules/data/spelling.h"
#include "core/io/tables/dates.h"

#include <QRegularExpression>

#include <atomic>
#include <cmath>

namespace lw::rules {
namespace {

/// Returns the cells of one field, or those of a date and a time of day as one text.
ColumnCells joinedTimeCells(const std::vector<ColumnCells>& parts, const Progress& progress) {
    if (parts.size() == 1) {
        return parts.front();
    }
    const Cells& dates = parts[0].plain;
    const Cells& times = parts[1].plain;
    const auto join = [&](std::size_t row, std::string& scratch) -> std::string_view {
        if (meansEmpty(dates[row]) || meansEmpty(times[row])) {
            return {};
        }
        return scratch.assign(dates[row]).append(1, ' ').append(times[row]);
    };
    return {packedCells(dates.count, join, progress)};
}

/// Returns the order of day and month that io::readDates() finds for the column, or throws its Error.
io::DateOrder dateOrderOf(const Cells& cells, const StoredRows& rows, const QString& field, const QVariantMap& options,
                          const Progress& progress) {
    io::Table sample(rows.file);
    sample.column(field);
    QSet<quint64> kinds;
    for (const std::size_t row : rowsOfNewDateKinds(cells, kinds, progress)) {
        static const QRegularExpression timeOfDay(R"(\A\d\d?:\d\d(:\d\d([.,]\d+)?)?\z)");
        io::Row dated{.line = rows.locationOf(row).line};
        dated.add(0, toQString(cells[row]));
        if (dated.first(0).contains(timeOfDay)) {
            throw Error(rows.locationOf(row), Tr::tr("\"%1\" in the column \"%2\" is a time without a date. Name the "
                                                     "date's column too, as in Date,%2.")
                                                  .arg(dated.first(0), field));
        }
        sample.append(std::move(dated));
    }
    const auto times = io::readDates(sample, 0, options);
    const auto givesThem = [&](io::DateOrder order) {
        return std::ranges::equal(sample.rows(), times, [&](const io::Row& row, const auto& time) {
            return !time || io::DateSpelling::of(row.first(0))->timeIn(order) == time;
        });
    };
    using enum io::DateOrder;
    if (givesThem(DayFirst)) {
        return DayFirst;
    }
    return givesThem(MonthFirst) ? MonthFirst : YearFirst;
}

std::optional<FineTime> timeOfCell(const ColumnCells& cells, std::size_t row, std::optional<io::DateOrder> order) {
    const std::string_view text = cells.plain[row];
    const std::string_view written = cells.written ? (*cells.written)[row] : text;
    auto time = plainTimeIn(text);
    if (time) {
        time->nanoseconds = cells.written && time->nanoseconds == 0 ? nanosecondsIn(written) : time->nanoseconds;
        return time;
    }
    if (!order) {
        // INFUSE's spelling need not have leading zeros.
        return std::ranges::count(text, ':') == 3 && text.find('-') == 4 ? fineTimeIn(text) : std::nullopt;
    }
    const auto date = io::DateSpelling::of(toQString(written));
    const auto milliseconds = date ? date->timeIn(*order) : std::nullopt;
    return milliseconds ? std::optional(FineTime{*milliseconds, nanosecondsIn(written)}) : std::nullopt;
}

} // namespace

QStringList timeFieldsAmong(const QStringList& fields, const QString& time) {
    const auto spelled = [&](const QString& name) {
        const auto found = std::ranges::find_if(
            fields, [&](const QString& field) { return field.compare(name, Qt::CaseInsensitive) == 0; });
        return fields.contains(name) ? name : (found == fields.end() ? QString() : *found);
    };
    if (const QString whole = spelled(time); !whole.isEmpty()) {
        return {whole};
    }
    const QStringList parts = mapped(time.split(u','), [&](const QString& part) { return spelled(part.trimmed()); });
    return parts.size() == 2 && !parts.contains(QString()) ? parts : QStringList();
}

DataTable::DataTable(std::shared_ptr<const StoredRows> rows, TableSetup setup)
    : m_rows(std::move(rows)), m_setup(std::move(setup)) {
    if (kind() != DataKind::Stream) {
        return;
    }
    readTimes();
    for (std::size_t row = 1; row < rowCount() && !m_firstStepBack; ++row) {
        if (m_times[row] < m_times[row - 1] ||
            (m_times[row] == m_times[row - 1] && m_times[row] != std::floor(m_times[row]) &&
             m_timeOf(row) < m_timeOf(row - 1))) {
            m_firstStepBack = row;
        }
    }
    if (m_firstStepBack && m_setup.sortsByTime && !m_setup.time.isEmpty()) {
        sortByTime();
    }
}

DataKind DataTable::kind() const {
    return m_rows->completeKind.value_or(m_setup.time.isEmpty() ? DataKind::Tables : DataKind::Stream);
}

void DataTable::readTimes() {
    const Progress progress(m_setup.threads);
    m_times = UnsetArray<double>(rowCount());
    const QStringList named = timeFieldsAmong(fields(), m_setup.time);
    if (named.isEmpty() && (m_rows->completeKind || (fields().isEmpty() && rowCount() == 0))) {
        m_timeOf = [rows = m_rows](std::size_t row) {
            const RecordPointer record = rows->record(row);
            return FineTime{record->time.value_or(0), record->nanoseconds};
        };
        for (std::size_t row = 0; row < rowCount(); ++row) {
            m_times[row] = m_timeOf(row).value();
        }
        return;
    }
    if (named.isEmpty()) {
        throw Error({m_rows->file},
                    Tr::tr("has no column \"%1\". Its columns are: %2.").arg(m_setup.time, fields().join(", ")));
    }
    const ColumnCells cells = joinedTimeCells(m_rows->cellsOf(named, progress), progress);
    std::optional<io::DateOrder> order;
    const auto readAll = [&] {
        std::atomic<bool> isRead = true;
        parallelFor(rowCount(), rowsPerChunk, progress, [&](const Chunk& chunk) {
            for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
                if (const auto time = timeOfCell(cells, row, order)) {
                    m_times[row] = time->value();
                } else if (order) {
                    throw Error(
                        m_rows->locationOf(row),
                        Tr::tr("This row has no time in the column \"%1\". Fill in the time, or remove the row.")
                            .arg(m_setup.time));
                } else {
                    isRead = false;
                    return;
                }
            }
        });
        return isRead.load();
    };
    if (!readAll()) {
        // INFUSE's spelling is no date to io, and leaves no order open.
        const auto open = [&](std::size_t row, std::string&) {
            const std::string_view written = (cells.written ? *cells.written : cells.plain)[row];
            return timeOfCell(cells, row, {}) ? std::string_view() : written;
        };
        order =
            dateOrderOf(packedCells(rowCount(), open, progress), *m_rows, named.join(u','), m_setup.options, progress);
        readAll();
    }
    m_timeOf = [cells, order](std::size_t row) { return *timeOfCell(cells, row, order); };
}

void DataTable::sortByTime() {
    using Timed = std::pair<FineTime, quint32>;
    std::vector<Timed> timed(rowCount());
    parallelFor(rowCount(), rowsPerChunk, Progress(m_setup.threads), [&](const Chunk& chunk) {
        for (std::size_t row = chunk.begin; row < chunk.end; ++row) {
            timed[row] = {m_timeOf(row), quint32(row)};
        }
    });
    // A log is mostly in order already, which suits merging.
    std::ranges::stable_sort(timed, {}, &Timed::first);
    m_order.resize(rowCount());
    for (std::size_t row = 0; row < rowCount(); ++row) {
        m_times[row] = timed[row].first.value();
        m_order[row] = timed[row].second;
    }
    m_firstStepBack.reset();
}

FineTime DataTable::fineTime(std::size_t row) const {
    return m_timeOf(storedRow(row));
}

const DataColumn& DataTable::column(const QString& field) const {
    prepare({field});
    const std::scoped_lock lock(m_mutex);
    return *m_columns.at(field);
}

void DataTable::prepare(const QStringList& fields) const {
    const std::scoped_lock lock(m_mutex);
    QStringList unread;
    for (const QString& field : fields) {
        if (m_columns.contains(field) || unread.contains(field)) {
            continue;
        }
        if (m_rows->fields.contains(field)) {
            unread << field;
            continue;
        }
        const auto zeros = std::make_shared<std::vector<quint32>>(rowCount());
        static constexpr std::array<char, Cells::padding> noText{};
        const Cells missing{rowCount(), noText.data(), zeros->data(), zeros->data(), 0, zeros};
        m_columns[field] = std::make_unique<DataColumn>(ColumnCells{missing}, m_setup.threads);
    }
    if (unread.isEmpty()) {
        return;
    }
    for (qsizetype at = 0; ColumnCells & cells : m_rows->cellsOf(unread, Progress(m_setup.threads))) {
        if (!m_order.empty()) {
            cells.plain = reorderedCells(cells.plain, m_order);
            cells.written = cells.written ? std::optional(reorderedCells(*cells.written, m_order)) : std::nullopt;
        }
        m_columns[unread[at++]] = std::make_unique<DataColumn>(std::move(cells), m_setup.threads);
    }
}

RecordPointer DataTable::record(std::size_t row) const {
    RecordPointer stored = m_rows->record(storedRow(row));
    if (m_rows->completeKind) {
        return stored;
    }
    const auto record = std::make_shared<Record>(*stored);
    record->number = m_setup.firstNumber + qint64(row);
    if (kind() == DataKind::Stream) {
        const FineTime time = fineTime(row);
        record->time = time.milliseconds;
        record->nanoseconds = time.nanoseconds;
    } else {
        record->group = name().toStdString();
        record->id = record->group + ':' + std::to_string(record->line);
    }
    return record;
}

} // namespace lw::rules
