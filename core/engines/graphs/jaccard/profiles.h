#pragma once

#include "core/engines/graphs/comparison.h"

namespace lw::graphs {

/// All that the Jaccard score knows of some nodes, or of some edges: for each the same number of parts, which are
/// sorted multisets of tokens.
class Profiles {
public:
    Profiles() = default;
    /// An undirected edge has `endParts` parts for one end and then as many for the other, which may change places.
    explicit Profiles(std::size_t partCount, std::size_t endParts = 0) : m_partCount(partCount), m_endParts(endParts) {}

    void add(quint64 token) { m_tokens.push_back(token); }
    /// The next token belongs to the next part, or after the last part to the next item.
    void endPart();

    Index size() const { return Index((m_starts.size() - 1) / m_partCount); }
    std::size_t partCount() const { return m_partCount; }
    std::size_t endParts() const { return m_endParts; }
    std::span<const quint64> part(Index item, std::size_t part) const { return parts(item * m_partCount + part, 1); }
    std::span<const quint64> all(Index item) const { return parts(item * m_partCount, m_partCount); }

private:
    std::span<const quint64> parts(std::size_t first, std::size_t count) const {
        return std::span(m_tokens).subspan(m_starts[first], m_starts[first + count] - m_starts[first]);
    }

    std::size_t m_partCount = 1;
    std::size_t m_endParts = 0;
    std::vector<std::size_t> m_starts{0};
    std::vector<quint64> m_tokens;
};

/// An item's attributes make one part for each list, and one for all the others. A node has those parts and one for
/// its neighbours. An edge has those of its source, of its target, and its own.
BySide<Profiles> profilesOf(const Comparison& comparison, Kind kind);

} // namespace lw::graphs
