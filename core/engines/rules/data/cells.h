#pragma once

#include "core/base/large_array.h"
#include "core/base/progress.h"

#include <QtEndian>

#include <array>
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
    /// So many bytes can be read from the start of any cell, which lets short texts be handled without a branch.
    static constexpr std::size_t padding = 16;

    bool isMissing(std::size_t row) const { return ends[row] - begins[row] <= missingExtent; }
    /// Returns an empty text if the cell is missing.
    std::string_view textOrEmpty(std::size_t row) const {
        return {text + begins[row], std::max<quint32>(ends[row] - begins[row], 1) - 1};
    }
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

/// Returns the bytes of a text of at most Cells::padding, followed by zeros. That many must be readable.
inline std::array<quint64, 2> wordsOfShort(std::string_view text) {
    static constexpr auto masks = [] {
        std::array<quint8, 2 * Cells::padding> bytes{};
        std::fill_n(bytes.begin(), Cells::padding, 0xFF);
        return bytes;
    }();
    const auto wordAt = [&](std::size_t at) {
        return qFromLittleEndian<quint64>(text.data() + at) &
               qFromLittleEndian<quint64>(masks.data() + Cells::padding - text.size() + at);
    };
    return {wordAt(0), wordAt(sizeof(quint64))};
}

/// Returns a row's text, with null data if it is missing. The text may lie in the scratch string.
using TextOfRow = std::function<std::string_view(std::size_t row, std::string& scratch)>;

/// Copies the texts into a buffer of their own. The function is called from several threads.
Cells packedCells(std::size_t count, const TextOfRow& textOf, const Progress& progress);
/// Returns the cells of these rows, in this order.
Cells reorderedCells(const Cells& cells, std::span<const quint32> rows);

} // namespace lw::rules
