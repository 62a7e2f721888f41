#include "core/engines/graphs/pairing.h"

#include <ranges>

namespace lw::graphs {

Pairing::Pairing(const Comparison& comparison, const Pins& pins) {
    for (const Side side : sides) {
        m_partners[side].assign(comparison.nodeCount(side), none);
        m_fixed[side].assign(comparison.nodeCount(side), 0);
    }
    for (const Pin& pin : pins | std::views::reverse) {
        const NodeIndex original = comparison.graph(Side::Original).ids.find(pin.original);
        const NodeIndex perturbed = comparison.graph(Side::Perturbed).ids.find(pin.perturbed);
        if ((original == none && !pin.original.isEmpty()) || (perturbed == none && !pin.perturbed.isEmpty())) {
            continue;
        }
        if (pin.verdict == Verdict::Rejected) {
            m_rejected.emplace_back(original, perturbed);
        }
        const bool isOverruled = (original != none && isFixed(Side::Original, original)) ||
                                 (perturbed != none && isFixed(Side::Perturbed, perturbed));
        if (pin.verdict != Verdict::Accepted || isOverruled) {
            continue;
        }
        if (original != none && perturbed != none) {
            link(original, perturbed);
        }
        if (original != none) {
            fix(original);
        } else if (perturbed != none) {
            m_fixed.perturbed[perturbed] = 1;
        }
    }
    std::ranges::sort(m_rejected);
}

std::vector<NodeIndex> Pairing::freeNodes(Side side) const {
    std::vector<NodeIndex> nodes;
    for (NodeIndex node = 0; node < size(side); ++node) {
        if (isFree(side, node)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

bool Pairing::tryLink(NodeIndex original, NodeIndex perturbed) {
    const bool isPossible =
        isFree(Side::Original, original) && isFree(Side::Perturbed, perturbed) && allows(original, perturbed);
    if (isPossible) {
        link(original, perturbed);
    }
    return isPossible;
}

void Pairing::fix(NodeIndex original) {
    m_fixed.original[original] = 1;
    if (image(original) != none) {
        m_fixed.perturbed[image(original)] = 1;
    }
}

} // namespace lw::graphs
