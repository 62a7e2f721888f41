#pragma once

#include "core/engines/graphs/align/attribute_evidence.h"
#include "core/engines/graphs/align/part_evidence.h"

namespace lw::graphs {

/// A name for each node of both graphs.
using Names = BySide<std::vector<std::string_view>>;

/// What the names of two nodes say about their being the same one, in logarithms of likelihood ratios. The names are
/// the ids, or the values of one text attribute.
class NameEvidence {
public:
    /// The field is null for the ids.
    NameEvidence(const Names& names, const Field* field);

    const Field* field() const { return m_field; }
    bool areEqual(NodeIndex original, NodeIndex perturbed) const {
        return m_hashes.original[original] == m_hashes.perturbed[perturbed];
    }
    /// A name is a package's if it comes with a version somewhere in either graph.
    bool arePackages(NodeIndex original, NodeIndex perturbed) const {
        return m_packages.original[original] != none && m_packages.perturbed[perturbed] != none;
    }
    bool areOnePackage(NodeIndex original, NodeIndex perturbed) const {
        return arePackages(original, perturbed) && m_packages.original[original] == m_packages.perturbed[perturbed];
    }
    float weigh(NodeIndex original, NodeIndex perturbed) const;
    /// Whether the last parts of the names are unlike, in a way that other links do not explain.
    bool isWhollyNew(NodeIndex original, NodeIndex perturbed) const {
        return !areEqual(original, perturbed) && !areOnePackage(original, perturbed) &&
               m_leaves.weigh(original, perturbed) < -1;
    }
    float glance(NodeIndex original, NodeIndex perturbed) const { return m_leaves.glance(original, perturbed); }
    void learn(std::span<const ScoredPair> links, double unlinked);

    /// Visits the hashes by which a name finds similar ones. Those of an original node include what it should have
    /// become.
    template <typename Visit>
    void forEachToken(Side side, NodeIndex node, const Visit& visit) const {
        std::ranges::for_each(m_tokens[side][node], visit);
        if (const quint64 scope = side == Side::Original ? m_scopes.expectedKey(node) : m_scopes.key(side, node);
            scope != m_scopes.key(side, node)) {
            visit(scope);
            visit(combine(scope, m_leaves.expectedKey(node)));
        }
    }
    /// The one-to-one pairs that share tokens which no other node has. Each is scored with the number of those.
    const std::vector<ScoredPair>& seeds() const { return m_seeds; }

private:
    void findSeeds();

    const Field* m_field;
    PartEvidence m_scopes;
    PartEvidence m_leaves;
    BySide<std::vector<quint64>> m_hashes;
    /// The number of each node's package, or none.
    BySide<std::vector<Index>> m_packages;
    Rarities m_rarities;
    BySide<Grouped<quint64>> m_tokens;
    std::vector<ScoredPair> m_seeds;
    float m_unchanged = 0;
};

} // namespace lw::graphs
