#pragma once

#include "core/engines/rf2/hierarchy/hierarchy.h"

#include <array>

namespace lw::rf2 {

/// Finds the ancestors that one concept after another has in both releases. It keeps scratch memory, so each thread
/// needs its own. A concept is not its own ancestor, even on a cycle.
class AncestorWalk {
public:
    explicit AncestorWalk(const HierarchyPair& pair) : m_pair(&pair), m_marks(pair.size()) {}

    /// The other functions answer for the concept that was given last.
    void from(Node node);

    /// These two return the nearest ancestors first.
    std::span<const Node> before() const { return ancestorsOn(0); }
    std::span<const Node> after() const { return ancestorsOn(1); }
    /// These two are also true of the concept itself.
    bool wasAbove(Node node) const { return (m_marks[node] & 1U) != 0; }
    bool isAbove(Node node) const { return (m_marks[node] & 2U) != 0; }
    /// These two return ascending concepts.
    std::vector<Node> lost() const { return onlyOn(0); }
    std::vector<Node> gained() const { return onlyOn(1); }

private:
    void climb(const Neighbours& parents, Node node, unsigned side);
    std::span<const Node> ancestorsOn(unsigned side) const {
        return std::span(m_queues[side]).first(m_sizes[side]).subspan(1);
    }
    std::vector<Node> onlyOn(unsigned side) const;

    const HierarchyPair* m_pair;
    /// Each concept has a bit for each side on which the walk has reached it.
    std::vector<quint8> m_marks;
    std::array<std::vector<Node>, 2> m_queues;
    std::array<std::size_t, 2> m_sizes{};
};

} // namespace lw::rf2
