#pragma once

#include "core/engines/rules/data/table.h"

namespace lw::rules {

/// Returns whether one of the fields is a member of that one, as "user.id" is of "user".
bool namesObject(const QString& field, const QStringList& fields);

/// The rows that rules range over: a whole table, or those of a stream that are still needed, in the order of time.
/// It never changes, and any thread may call any function.
class RowSet {
public:
    /// A stream's time field, if it has just one, reads as its time.
    RowSet(SharedTable table, QString timeField);
    /// Copies the given fields of the kept rows of `earlier`, which may be null, and of all the rows of the runs.
    /// Those among the first `straggling` kept rows hold on to their own records only, and not to their whole runs.
    RowSet(const RowSet* earlier, std::span<const quint32> kept, std::size_t straggling,
           const std::vector<SharedTable>& runs, const QStringList& fields, QString timeField, int threads);
    Q_DISABLE_COPY_MOVE(RowSet)

    quint32 size() const { return quint32(m_table ? m_table->rowCount() : m_origins.size()); }
    const DataColumn& column(const QString& field) const;
    /// Returns the field's numbers or dates, as its column's type says. A column of text gives its numbers.
    std::span<const double> quantities(const QString& field, bool areTimesMeant) const;
    /// Returns whether the field is a nested object in some record.
    bool isObject(const QString& field) const { return namesObject(field, m_fields); }
    /// These are empty for a plain table.
    std::span<const double> times() const { return m_table ? m_table->times() : m_times; }
    RecordPointer record(quint32 row) const;
    /// Returns the row's place among those that it was made of: the kept ones, and then those of the runs.
    quint32 arrivalOf(quint32 row) const { return m_order.empty() ? row : m_order[row]; }

private:
    /// Without a run, the row is a place among the records.
    struct Origin {
        const DataTable* run = nullptr;
        quint32 row = 0;
    };

    void keep(const RowSet& earlier, std::span<const quint32> kept, std::size_t straggling);
    void sortByTime();

    SharedTable m_table;
    QString m_timeField;
    QStringList m_fields;
    std::map<const DataTable*, SharedTable> m_runs;
    Records m_records;
    std::vector<Origin> m_origins;
    std::vector<double> m_times;
    std::vector<quint32> m_order;
    std::map<QString, DataColumn> m_columns;
};

using SharedRows = std::shared_ptr<const RowSet>;
/// By the name of the data.
using RowSets = std::map<QString, SharedRows>;

} // namespace lw::rules
