#pragma once

#include "core/engines/rules/data/cells.h"
#include "core/engines/rules/data/values.h"

#include <mutex>

namespace lw::rules {

class Dictionary;

/// What most of a column's values are.
enum class ColumnType : quint8 {
    Empty, ///< It has no values, so it suits any other column.
    Text,
    Number,
    Id, ///< Numbers, some of which pass isDigitsOfId(). They are ordered as numbers, but are equal only as keys.
    Time
};

/// When two values are the same key.
enum class KeyType : quint8 { Text, Number, Time };

/// Returns how the keys of two columns are compared: as numbers or times if both are, and otherwise as text.
KeyType keyTypeOf(ColumnType first, ColumnType second);

/// A column as its reader hands it over.
struct ColumnCells {
    /// Numbers and dates are spelled plainly here, as they are in a Record.
    Cells plain;
    /// The file's own texts, if any differ.
    std::optional<Cells> written;
};

/// One field of all the rows of a table. Any column has every form. Each form is made in parallel when it is first
/// asked for, and is then kept. Every function may be called from any thread.
class DataColumn {
public:
    DataColumn(ColumnCells cells, int threads);
    ~DataColumn();
    Q_DISABLE_COPY_MOVE(DataColumn)

    std::size_t size() const { return m_cells.plain.count; }
    /// Returns the text as the row's Record has it. Its data is null if the cell is empty. NA is text like any other.
    std::string_view text(std::size_t row) const { return m_cells.plain[row]; }
    const Cells& cells() const { return m_cells.plain; }
    /// Returns the text as the file has it.
    std::string_view writtenText(std::size_t row) const {
        return (m_cells.written ? *m_cells.written : m_cells.plain)[row];
    }

    /// Returns numberIn() of each row: NaN where it is empty or unreadable, which isUnreadable() tells apart.
    std::span<const double> numbers() const;
    /// Returns timeIn() of each row, in the same way: milliseconds since 1970, with a fraction for finer times.
    std::span<const double> times() const;
    ColumnType type() const;
    /// Returns whether most of its values are numbers that pass unitSince1970(), or are dates like 20250131.
    bool mayHoldTimes() const;

    /// Returns bytes that are equal for equal keys, in any column and any run. The data is null if the cell is empty.
    std::string_view key(std::size_t row, KeyType type, KeyScratch& scratch) const;
    /// Returns a code for each row's key, for grouping and joining. See dictionary.h.
    const Dictionary& dictionary(KeyType type) const;
    const Dictionary& dictionary() const { return dictionary(keyTypeOf(type(), type())); }

private:
    template <typename Form>
    struct Kept {
        std::once_flag made;
        Form form{};
    };

    ColumnType findType() const;

    ColumnCells m_cells;
    int m_threads;
    mutable Kept<UnsetArray<double>> m_numbers;
    mutable Kept<UnsetArray<double>> m_times;
    mutable Kept<ColumnType> m_type;
    mutable Kept<bool> m_mayHoldTimes;
    mutable std::array<Kept<std::shared_ptr<const Dictionary>>, 3> m_dictionaries;
};

} // namespace lw::rules
