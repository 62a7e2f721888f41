#pragma once

#include "core/base/progress.h"
#include "core/engines/rf2/row_table.h"

#include <span>

namespace lw::rf2 {

/// Some rows of a table, by their source concept.
class ConceptIndex {
public:
    ConceptIndex() = default;
    ConceptIndex(const std::vector<Row>& rows, std::span<const RowIndex> chosen, const Progress& progress);

    /// Ascending.
    const std::vector<Sctid>& concepts() const { return m_concepts; }
    std::span<const RowIndex> rowsOf(Sctid source) const;
    const std::vector<RowIndex>& rows() const { return m_rows; }

private:
    std::vector<Sctid> m_concepts;
    std::vector<RowIndex> m_starts;
    std::vector<RowIndex> m_rows;
};

/// The rows of a table that count, ready to be taken a concept at a time.
struct RowSet {
    RowTable table;
    ConceptIndex active;
    ConceptIndex inactive;

    const Row& operator[](RowIndex row) const { return table.rows[row]; }
    void index(std::span<const RowIndex> chosen, const Progress& progress);
};

} // namespace lw::rf2
