#pragma once

#include "core/base/grouped.h"
#include "core/engines/graphs/numbering.h"

namespace lw::graphs {

/// Colour refinement: splits vertices into the fewest classes whose members have the same starting colour and the same
/// ties to every class. Only the neighbours of a vertex that changed class are looked at again.
class Refinement {
public:
    struct Tie {
        Index vertex = 0;
        /// What kind of tie it is.
        quint64 salt = 0;
    };

    Refinement(const std::vector<quint64>& colours, Grouped<Tie> ties);

    Index vertexCount() const { return Index(m_classes.size()); }
    std::size_t tieCount() const { return m_tieCount; }
    std::span<const Tie> ties(Index vertex) const { return m_ties[vertex]; }
    Index classOf(Index vertex) const { return m_classes[vertex]; }
    Index classCount() const { return Index(m_sizes.size()); }
    Index classSize(Index vertex) const { return m_sizes[m_classes[vertex]]; }
    /// Gives two vertices of one class a class of their own, and refines again. Returns all that changed class.
    std::vector<Index> singleOut(Index one, Index other);

private:
    void move(Index vertex, Index toClass);
    void touch(Index vertex);
    void refine();
    void split(std::span<const Index> touched, std::vector<std::pair<Index, Index>>& moves);

    Grouped<Tie> m_ties;
    std::size_t m_tieCount = 0;
    std::vector<Index> m_classes;
    std::vector<Index> m_sizes;
    /// For each vertex, the sum of a hash of each tie and the class at its other end.
    std::vector<quint64> m_views;
    std::vector<bool> m_isTouched;
    std::vector<Index> m_touched;
    std::vector<Index> m_moved;
};

} // namespace lw::graphs
