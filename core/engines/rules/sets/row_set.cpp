#include "core/engines/rules/sets/row_set.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <cstring>
#include <numeric>

namespace lw::rules {
namespace {

/// Cells that own their texts. An empty text is missing, which is all the same to a rule over data.
class CellCopier {
public:
    explicit CellCopier(std::size_t count)
        : m_store(std::make_shared<Store>(Store{{}, UnsetArray<quint32>(count + 1)})) {
        m_store->offsets[0] = 0;
    }

    /// Adds so many of the cells, whose rows the function gives.
    void add(const Cells& cells, std::size_t count, const auto& rowAt) {
        quint32* const offsets = m_store->offsets.data() + std::exchange(m_count, m_count + count);
        std::size_t end = offsets[0];
        for (std::size_t at = 0; at < count; ++at) {
            end += cells.textOrEmpty(rowAt(at)).size() + 1;
            offsets[at + 1] = quint32(end);
        }
        if (end > std::numeric_limits<quint32>::max()) {
            throw Error(Tr::tr("The records that the rules' windows hold exceed the limit of 4 GiB in one field."));
        }
        m_store->bytes.resize(end + Cells::padding);
        char* const bytes = m_store->bytes.data();
        for (std::size_t at = 0; at < count; ++at) {
            const std::string_view text = cells.textOrEmpty(rowAt(at));
            std::memcpy(bytes + offsets[at], text.data(), Cells::padding);
            if (text.size() > Cells::padding) {
                text.copy(bytes + offsets[at], text.size());
            }
        }
    }

    Cells cells() const {
        const quint32* const offsets = m_store->offsets.data();
        return {m_count, m_store->bytes.data(), offsets, offsets + 1, 1, m_store};
    }

private:
    struct Store {
        std::string bytes;
        UnsetArray<quint32> offsets;
    };

    std::size_t m_count = 0;
    std::shared_ptr<Store> m_store;
};

} // namespace

bool namesObject(const QString& field, const QStringList& fields) {
    const QString start = field + u'.';
    return std::ranges::any_of(fields, [&](const QString& other) { return other.startsWith(start); });
}

RowSet::RowSet(SharedTable table, QString timeField)
    : m_table(std::move(table)), m_timeField(std::move(timeField)), m_fields(m_table->fields()) {}

RowSet::RowSet(const RowSet* earlier, std::span<const quint32> kept, std::size_t straggling,
               const std::vector<SharedTable>& runs, const QStringList& fields, QString timeField, int threads)
    : m_timeField(std::move(timeField)) {
    if (earlier) {
        keep(*earlier, kept, straggling);
        m_fields = earlier->m_fields;
    }
    for (const SharedTable& run : runs) {
        run->prepare(fields);
        m_fields << run->fields();
        m_runs.emplace(run.get(), run);
        const std::size_t first = m_origins.size();
        m_origins.resize(first + run->rowCount());
        for (quint32 row = 0; Origin & origin : std::span(m_origins).subspan(first)) {
            origin = {run.get(), row++};
        }
        m_times.insert(m_times.end(), run->times().begin(), run->times().end());
    }
    m_fields.removeDuplicates();
    sortByTime();

    std::vector<Cells> cells(std::size_t(fields.size()));
    parallelFor(cells.size(), size() < rowsPerChunk ? cells.size() + 1 : 1, Progress(threads), [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            const QString& field = fields[qsizetype(at)];
            CellCopier copy(size());
            if (earlier) {
                copy.add(earlier->column(field).cells(), kept.size(), [&](std::size_t each) { return kept[each]; });
            }
            for (const SharedTable& run : runs) {
                copy.add(run->column(field).cells(), run->rowCount(), std::identity());
            }
            cells[at] = m_order.empty() ? copy.cells() : reorderedCells(copy.cells(), m_order);
        }
    });
    for (std::size_t at = 0; at < cells.size(); ++at) {
        m_columns.try_emplace(fields[qsizetype(at)], ColumnCells{cells[at]}, threads);
    }
}

void RowSet::keep(const RowSet& earlier, std::span<const quint32> kept, std::size_t straggling) {
    const DataTable* latest = nullptr;
    for (const quint32 row : kept) {
        Origin origin = earlier.m_table ? Origin{earlier.m_table.get(), row} : earlier.m_origins[row];
        if (m_origins.size() < straggling || !origin.run) {
            origin = {nullptr, quint32(m_records.size())};
            m_records.push_back(earlier.record(row));
        } else if (std::exchange(latest, origin.run) != origin.run) {
            m_runs.emplace(origin.run, earlier.m_table ? earlier.m_table : earlier.m_runs.at(origin.run));
        }
        m_origins.push_back(origin);
        m_times.push_back(earlier.times()[row]);
    }
}

void RowSet::sortByTime() {
    if (std::ranges::is_sorted(m_times)) {
        return;
    }
    m_order.resize(m_times.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::stable_sort(m_order, {}, [&](quint32 row) { return m_times[row]; });
    m_times = mapped<std::vector<double>>(m_order, [&](quint32 row) { return m_times[row]; });
    m_origins = mapped<std::vector<Origin>>(m_order, [&](quint32 row) { return m_origins[row]; });
}

const DataColumn& RowSet::column(const QString& field) const {
    return m_table ? m_table->column(field) : m_columns.at(field);
}

std::span<const double> RowSet::quantities(const QString& field, bool areTimesMeant) const {
    if (!m_timeField.isEmpty() && field.compare(m_timeField, Qt::CaseInsensitive) == 0) {
        return times();
    }
    const DataColumn* cells = &column(field);
    return cells->type() == ColumnType::Time || (areTimesMeant && cells->mayHoldTimes()) ? cells->times()
                                                                                         : cells->numbers();
}

RecordPointer RowSet::record(quint32 row) const {
    if (m_table) {
        return m_table->record(row);
    }
    const Origin& origin = m_origins[row];
    return origin.run ? origin.run->record(origin.row) : m_records[origin.row];
}

} // namespace lw::rules
