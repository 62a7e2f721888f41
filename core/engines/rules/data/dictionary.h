#pragma once

#include "core/engines/rules/data/column.h"

namespace lw::rules {

/// Numbers a column's different keys from 0, in the order in which they first appear. A group is the rows of one code,
/// and a join is codesOf() the other column.
class Dictionary {
public:
    /// Stands for an empty cell, and for a key that the column lacks.
    static constexpr quint32 noCode = ~quint32(0);

    /// The column must outlive the dictionary.
    Dictionary(const DataColumn& column, KeyType type, int threads);

    /// Returns the number of different keys.
    std::size_t size() const { return m_firstRows.size(); }
    /// Returns the code of each row.
    std::span<const quint32> codes() const { return m_codes.span(); }
    /// Returns the first row of each code.
    std::span<const quint32> firstRows() const { return m_firstRows; }

    /// Returns the code of a key as DataColumn::key() gives it. For KeyType::Text that is the text itself.
    quint32 find(std::string_view key) const;
    /// Returns this dictionary's code for each row of another column. The rows are looked up in parallel.
    UnsetArray<quint32> codesOf(const DataColumn& other) const;

private:
    /// A short key lies in the slot itself, so that finding it touches no other memory. A long one leaves its hash.
    struct Slot {
        quint64 head = 0;
        quint32 tail = 0;
        quint32 code = noCode;
    };

    static Slot slotOf(std::string_view key);
    std::size_t homeOf(const Slot& slot) const;
    std::size_t placeOf(const Slot& wanted, const DataColumn* column, std::size_t row, std::string_view key) const;
    void inBatches(const DataColumn& column, std::size_t begin, std::size_t end, const auto& take) const;
    void makeRoom(std::size_t keys);

    const DataColumn& m_column;
    KeyType m_type;
    int m_threads;
    int m_shift = 0;
    std::vector<Slot> m_slots;
    UnsetArray<quint32> m_codes;
    std::vector<quint32> m_firstRows;
};

} // namespace lw::rules
