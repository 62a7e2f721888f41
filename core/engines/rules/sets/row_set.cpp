#include "core/engines/rules/sets/row_set.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <numeric>

namespace lw::rules {
namespace {

/// Cells that own their texts. An empty text is missing, which is all the same to a rule over data.
class CellCopier {
public:
    explicit CellCopier(std::size_t count) { m_store->offsets.resize(count + 1); }

    void add(std::string_view text) {
        std::string& bytes = m_store->bytes;
        const std::size_t begin = m_store->offsets[m_count];
        const std::size_t end = begin + text.size() + 1;
        if (end > bytes.size()) {
            grow(end);
        }
        if (!text.empty()) {
            std::ranges::copy(text, bytes.data() + begin);
        }
        m_store->offsets[++m_count] = quint32(end);
    }

    Cells cells() const {
        const std::vector<quint32>& offsets = m_store->offsets;
        return {offsets.size() - 1, m_store->bytes.data(), offsets.data(), offsets.data() + 1, 1, m_store};
    }

private:
    struct Store {
        std::string bytes;
        std::vector<quint32> offsets;
    };

    void grow(std::size_t size) {
        if (size > std::numeric_limits<quint32>::max()) {
            throw Error(Tr::tr("The records that the rules' windows hold exceed the limit of 4 GiB in one field."));
        }
        m_store->bytes.resize(std::min<std::size_t>(std::max(2 * size, 4 * m_store->offsets.size()),
                                                    std::numeric_limits<quint32>::max()));
    }

    std::size_t m_count = 0;
    std::shared_ptr<Store> m_store = std::make_shared<Store>();
};

} // namespace

RowSet::RowSet(SharedTable table, QString timeField) : m_table(std::move(table)), m_timeField(std::move(timeField)) {}

RowSet::RowSet(const RowSet* earlier, std::span<const quint32> kept, std::size_t straggling,
               const std::vector<SharedTable>& runs, const QStringList& fields, QString timeField, int threads)
    : m_timeField(std::move(timeField)) {
    if (earlier) {
        keep(*earlier, kept, straggling);
    }
    for (const SharedTable& run : runs) {
        run->prepare(fields);
        m_runs.emplace(run.get(), run);
        for (quint32 row = 0; row < run->rowCount(); ++row) {
            m_origins.push_back({run.get(), row});
        }
        m_times.insert(m_times.end(), run->times().begin(), run->times().end());
    }
    sortByTime();

    std::vector<Cells> cells(std::size_t(fields.size()));
    parallelFor(cells.size(), size() < rowsPerChunk ? cells.size() + 1 : 1, Progress(threads), [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            const QString& field = fields[qsizetype(at)];
            CellCopier copy(size());
            const DataColumn* old = earlier ? &earlier->column(field) : nullptr;
            std::ranges::for_each(kept, [&](quint32 row) { copy.add(old->text(row)); });
            for (const SharedTable& run : runs) {
                const DataColumn* column = &run->column(field);
                for (std::size_t row = 0; row < column->size(); ++row) {
                    copy.add(column->text(row));
                }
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

std::span<const double> RowSet::quantities(const QString& field) const {
    if (!m_timeField.isEmpty() && field.compare(m_timeField, Qt::CaseInsensitive) == 0) {
        return times();
    }
    const DataColumn* cells = &column(field);
    return cells->type() == ColumnType::Time ? cells->times() : cells->numbers();
}

RecordPointer RowSet::record(quint32 row) const {
    if (m_table) {
        return m_table->record(row);
    }
    const Origin& origin = m_origins[row];
    return origin.run ? origin.run->record(origin.row) : m_records[origin.row];
}

} // namespace lw::rules
