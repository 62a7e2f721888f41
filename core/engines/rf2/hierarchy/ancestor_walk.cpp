#include "core/engines/rf2/hierarchy/ancestor_walk.h"

#include <algorithm>

namespace lw::rf2 {

void AncestorWalk::from(Node node) {
    quint8* const marks = m_marks.data();
    for (unsigned side = 0; side < 2; ++side) {
        for (const Node reached : std::span(m_queues[side]).first(m_sizes[side])) {
            marks[reached] = 0;
        }
    }
    climb(m_pair->before.parents, node, 0);
    climb(m_pair->after.parents, node, 1);
}

// Whether a parent was seen before cannot be predicted. So each is written to the queue, and only kept if it is new.
void AncestorWalk::climb(const Neighbours& parents, Node node, unsigned side) {
    std::vector<Node>& queue = m_queues[side];
    quint8* const marks = m_marks.data();
    const auto bit = quint8(1U << side);
    queue.resize(std::max<std::size_t>(queue.size(), 1));
    queue[0] = node;
    marks[node] |= bit;
    std::size_t size = 1;
    for (std::size_t next = 0; next < size; ++next) {
        const std::span<const Node> above = parents[queue[next]];
        if (size + above.size() > queue.size()) {
            queue.resize(2 * (size + above.size()));
        }
        Node* const places = queue.data();
        for (const Node parent : above) {
            places[size] = parent;
            size += (marks[parent] & bit) == 0 ? 1 : 0;
            marks[parent] |= bit;
        }
    }
    m_sizes[side] = size;
}

std::vector<Node> AncestorWalk::onlyOn(unsigned side) const {
    std::vector<Node> only(m_sizes[side]);
    const auto isOnlyHere = [&](Node node) { return m_marks[node] == 1U << side; };
    only.erase(std::ranges::copy_if(ancestorsOn(side), only.begin(), isOnlyHere).out, only.end());
    std::ranges::sort(only);
    return only;
}

} // namespace lw::rf2
