#pragma once

#include "core/base/verdict.h"
#include "core/engines/graphs/comparison.h"

namespace lw::graphs {

/// The analyst's word on a pair of nodes, by their ids. With one id empty, it is about the other node having no
/// counterpart.
struct Pin {
    QString original;
    QString perturbed;
    Verdict verdict = Verdict::Accepted;

    bool operator==(const Pin&) const = default;
};

/// Where accepted pins contradict each other, the later stands. One that names a missing node does nothing.
using Pins = std::vector<Pin>;

struct ScoredPair {
    NodeIndex original = none;
    NodeIndex perturbed = none;
    float score = 0;
};

/// A one-to-one mapping between some nodes of two graphs, while it is being worked out.
class Pairing {
public:
    /// Starts with the accepted pins, which are fixed, and never allows the rejected ones.
    Pairing(const Comparison& comparison, const Pins& pins);

    Index size(Side side) const { return Index(m_partners[side].size()); }
    NodeIndex image(NodeIndex original) const { return m_partners.original[original]; }
    NodeIndex source(NodeIndex perturbed) const { return m_partners.perturbed[perturbed]; }
    const std::vector<NodeIndex>& partners(Side side) const { return m_partners[side]; }
    Index linkCount() const { return m_linkCount; }

    /// A fixed node keeps its partner, or its lack of one.
    bool isFixed(Side side, NodeIndex node) const { return m_fixed[side][node] != 0; }
    bool isFree(Side side, NodeIndex node) const { return m_partners[side][node] == none && !isFixed(side, node); }
    std::vector<NodeIndex> freeNodes(Side side) const;
    /// False if the analyst rejected the pair. Either node may be none.
    bool allows(NodeIndex original, NodeIndex perturbed) const {
        return m_rejected.empty() || !std::ranges::binary_search(m_rejected, std::pair(original, perturbed));
    }

    /// The pairs that it does not allow: an original and a perturbed node, of which either may be none.
    const std::vector<std::pair<NodeIndex, NodeIndex>>& rejected() const { return m_rejected; }

    /// Neither may have a partner.
    void link(NodeIndex original, NodeIndex perturbed) {
        m_partners.original[original] = perturbed;
        m_partners.perturbed[perturbed] = original;
        ++m_linkCount;
    }

    /// Links them if both are free and the pair is allowed.
    bool tryLink(NodeIndex original, NodeIndex perturbed);

    void unlink(NodeIndex original) {
        if (const NodeIndex perturbed = std::exchange(m_partners.original[original], none); perturbed != none) {
            m_partners.perturbed[perturbed] = none;
            --m_linkCount;
        }
    }

    /// Fixes the node and its partner.
    void fix(NodeIndex original);

private:
    BySide<std::vector<NodeIndex>> m_partners;
    BySide<std::vector<quint8>> m_fixed;
    std::vector<std::pair<NodeIndex, NodeIndex>> m_rejected;
    Index m_linkCount = 0;
};

} // namespace lw::graphs
