#pragma once

#include "core/base/large_array.h"
#include "core/base/progress.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace lw::rules {

/// An array whose elements start without values, so that the threads that fill it are the first to touch its memory.
template <typename Element>
class UnsetArray {
public:
    UnsetArray() = default;
    explicit UnsetArray(std::size_t count) {
        reserveLarge(m_slots, count);
        m_slots.resize(count);
    }

    Element* data() { return reinterpret_cast<Element*>(m_slots.data()); }
    const Element* data() const { return reinterpret_cast<const Element*>(m_slots.data()); }
    std::size_t size() const { return m_slots.size(); }
    Element& operator[](std::size_t at) { return data()[at]; }
    const Element& operator[](std::size_t at) const { return data()[at]; }
    std::span<const Element> span() const { return {data(), size()}; }

private:
    struct Slot {
        Slot() {} // NOLINT(modernize-use-equals-default): a defaulted one would write zeros.
        Element value;
    };

    std::vector<Slot> m_slots;
};

/// So many rows are one thread's work at a time.
constexpr std::size_t rowsPerChunk = 16'384;

/// The texts of one column in UTF-8, as places in a buffer. Copies share that buffer and keep it alive.
struct Cells {
    /// Returns a view whose data is null if the cell is missing.
    std::string_view operator[](std::size_t row) const {
        const quint32 extent = ends[row] - begins[row];
        return extent > missingExtent ? std::string_view(text + begins[row], extent - 1) : std::string_view();
    }

    std::size_t count = 0;
    const char* text = nullptr;
    const quint32* begins = nullptr;
    /// Each is one byte past the end of its text, so that a CSV column's ends are the next column's begins.
    const quint32* ends = nullptr;
    /// This is 1 where an empty text is missing, and 0 where it is a value.
    quint32 missingExtent = 0;
    std::shared_ptr<const void> owner;
};

/// Returns a row's text, with null data if it is missing. The text may lie in the scratch string.
using TextOfRow = std::function<std::string_view(std::size_t row, std::string& scratch)>;

/// Copies the texts into a buffer of their own. The function is called from several threads.
Cells packedCells(std::size_t count, const TextOfRow& textOf, const Progress& progress);
/// Returns the cells of these rows, in this order.
Cells reorderedCells(const Cells& cells, std::span<const quint32> rows);

} // namespace lw::rules
