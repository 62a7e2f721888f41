#include "core/engines/rf2/row_set.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/rf2/key_sort.h"

#include <array>

namespace lw::rf2 {

ConceptIndex::ConceptIndex(const std::vector<Row>& rows, std::span<const RowIndex> chosen, const Progress& progress) {
    auto sorted = sortedByKey(chosen.size(), progress, [&](RowIndex at) { return rows[chosen[at]].source; });
    m_rows.reserve(chosen.size());
    forEachRun(sorted, progress, [&](std::span<const KeyedRow> run) {
        m_concepts.push_back(Sctid(run.front().key));
        m_starts.push_back(RowIndex(m_rows.size()));
        for (const KeyedRow& each : run) {
            m_rows.push_back(chosen[each.row]);
        }
    });
    m_starts.push_back(RowIndex(m_rows.size()));
}

std::span<const RowIndex> ConceptIndex::rowsOf(Sctid source) const {
    const auto found = std::ranges::lower_bound(m_concepts, source);
    if (found == m_concepts.end() || *found != source) {
        return {};
    }
    const auto at = std::size_t(found - m_concepts.begin());
    return std::span(m_rows).subspan(m_starts[at], m_starts[at + 1] - m_starts[at]);
}

void RowSet::index(std::span<const RowIndex> chosen, const Progress& progress) {
    progress.begin(Tr::tr("Indexing concepts"), 2);
    std::array<std::vector<RowIndex>, 2> byState;
    for (const RowIndex row : chosen) {
        byState[table.rows[row].active ? 1 : 0].push_back(row);
    }
    parallelFor(2, 1, progress, [&](const Chunk& state) {
        (state.begin == 1 ? active : inactive) = ConceptIndex(table.rows, byState[state.begin], progress);
    });
}

} // namespace lw::rf2
