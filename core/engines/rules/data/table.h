#pragma once

#include "core/base/error.h"
#include "core/engines/rules/data/column.h"
#include "core/engines/rules/record.h"

#include <QVariantMap>

#include <map>

namespace lw::rules {

/// The rows of one format, as they lie in memory. Each reader has its own kind. Any thread may call any function.
class StoredRows {
public:
    StoredRows() = default;
    virtual ~StoredRows() = default;
    Q_DISABLE_COPY_MOVE(StoredRows)

    /// Returns the cells of each of these fields, all of which are among `fields`.
    virtual std::vector<ColumnCells> cellsOf(const QStringList& wanted, const Progress& progress) const = 0;
    /// Returns the row with its file, line and fields.
    virtual RecordPointer record(std::size_t row) const = 0;
    virtual Location locationOf(std::size_t row) const = 0;

    std::size_t count = 0;
    QString file;
    QStringList fields;
    QStringList notes;
    /// This is set if the records are complete, with their numbers, ids and times, and says of which kind they are.
    std::optional<DataKind> completeKind;
};

/// What makes a table of stored rows.
struct TableSetup {
    QString name;
    /// The field that gives each row's time, in any letter case, or a date's and a time's as "Date,Time". It is empty
    /// for a plain table. Records that have times of their own need no such field.
    QString time;
    /// The option "date-order" is used.
    QVariantMap options;
    /// The number of the first row's Record, for a run of a longer stream.
    qint64 firstNumber = 0;
    /// Whether the rows are sorted by the time that `time` names. Rows of equal time keep their order.
    bool sortsByTime = true;
    int threads = 1;
};

/// Rows as typed columns. It never changes and holds all that it needs in memory, so the file may change or go. Any
/// thread may call any function.
class DataTable {
public:
    /// Throws Error if a stream lacks its time field, and at a row whose time is missing or unreadable.
    DataTable(std::shared_ptr<const StoredRows> rows, TableSetup setup);

    const QString& name() const { return m_setup.name; }
    std::size_t rowCount() const { return m_rows->count; }
    /// Returns the name of every field that the header or any record has, whether or not its column has been read.
    const QStringList& fields() const { return m_rows->fields; }
    /// Returns sentences on what was skipped or assumed in reading.
    const QStringList& notes() const { return m_rows->notes; }
    /// Returns Tables for a plain table, and Changes only for INFUSE's changes.
    DataKind kind() const;

    /// Returns the column, which lasts as long as the table and is read when it is first asked for. A field that is not
    /// among fields() has only empty cells.
    const DataColumn& column(const QString& field) const;
    /// Reads these columns now. For JSON that is one pass for all of them, instead of one for each.
    void prepare(const QStringList& fields) const;

    /// Returns each row's time as DataColumn::times() does, without any NaN. It is empty unless kind() is Stream.
    std::span<const double> times() const { return m_times.span(); }
    /// Returns the first row whose time is before that of the row above it. There is none if the rows were sorted.
    std::optional<std::size_t> firstStepBack() const { return m_firstStepBack; }

    /// Makes the whole row, with the same id and content key as the XML engine sees.
    RecordPointer record(std::size_t row) const;
    Location locationOf(std::size_t row) const { return m_rows->locationOf(storedRow(row)); }
    /// Returns a stream's time of the row, to the nanosecond.
    FineTime fineTime(std::size_t row) const;

private:
    std::size_t storedRow(std::size_t row) const { return m_order.empty() ? row : m_order[row]; }
    void readTimes();
    void sortByTime();

    std::shared_ptr<const StoredRows> m_rows;
    TableSetup m_setup;
    /// Gives the time of a stored row.
    std::function<FineTime(std::size_t)> m_timeOf;
    UnsetArray<double> m_times;
    std::optional<std::size_t> m_firstStepBack;
    /// The stored row for each row. It is empty if they are the same.
    std::vector<quint32> m_order;
    mutable std::mutex m_mutex;
    mutable std::map<QString, std::unique_ptr<DataColumn>> m_columns;
};

using SharedTable = std::shared_ptr<const DataTable>;

/// Returns a table whose record(row) is that very record, in the same order. It is a stream if all the records have
/// times. The fields are those given, and then any others that a record has.
SharedTable tableOfRecords(const QString& name, Records records, int threads, const QStringList& fields = {});

/// Returns the fields that a TableSetup::time names, as `fields` spells them, or none if one of them is not there.
QStringList timeFieldsAmong(const QStringList& fields, const QString& time);

} // namespace lw::rules
