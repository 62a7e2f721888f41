#pragma once

#include "core/engines/graphs/pairing.h"

namespace lw::graphs {

/// What one part of two nodes' names, the scope or the leaf, says about their being the same node: the logarithm of how
/// much likelier it is for counterparts than for strangers. Two parts say more the rarer the spelling that they share.
/// The links found so far teach it which parts became which, as when a module has moved, and which pieces of spelling
/// come and go, as a prefix does.
class PartEvidence {
public:
    /// Takes the part of each node.
    explicit PartEvidence(const BySide<std::vector<std::string_view>>& texts);

    float weigh(NodeIndex original, NodeIndex perturbed) const;
    /// A quick and cautious likelihood ratio, from equality alone.
    float glance(NodeIndex original, NodeIndex perturbed) const;
    /// `unlinked` is the number of pairs that may still be missing from the links.
    void learn(std::span<const ScoredPair> links, double unlinked);

    /// A hash of the node's part that ignores case, punctuation and a version.
    quint64 key(Side side, NodeIndex node) const { return m_keys[m_parts[side][node]]; }
    /// The key of the part that this original node's part has most often become.
    quint64 expectedKey(NodeIndex original) const { return m_keys[m_fates[m_parts.original[original]].usual]; }

private:
    /// Equal, nearly equal, similar, a little alike, and unlike.
    static constexpr std::size_t gradeCount = 5;

    /// What became of one part in the links.
    struct Fate {
        float links = 0;
        float outcomes = 0;
        Index usual = none;
        float usualLinks = 0;
    };

    void cutIntoPieces(const std::vector<std::string_view>& spellings, const BySide<std::vector<bool>>& isOnSide);
    void learnPieces(const std::vector<BySide<Index>>& changes);
    /// From 0 to 1.
    float likeness(Index before, Index after) const;
    static std::size_t gradeOf(bool isEqual, float likeness);

    /// The number of each node's part. Both graphs share the numbers.
    BySide<std::vector<Index>> m_parts;
    std::vector<quint64> m_keys;
    std::vector<float> m_rarities;
    float m_nodeRarity;
    /// The three-letter pieces of each part's words, in order of their numbers.
    Grouped<Index> m_pieces;
    std::vector<float> m_pieceRarities;
    /// What it costs that only one of two parts has the piece.
    std::vector<float> m_pieceCosts;

    std::array<float, gradeCount> m_gradeRates{};
    std::vector<Fate> m_fates;
    Numbering m_changes;
    std::vector<float> m_changeCounts;
    /// For the nodes of the links that were learnt from, their partners. No link may vouch for itself.
    BySide<std::vector<NodeIndex>> m_teachers;
};

} // namespace lw::graphs
