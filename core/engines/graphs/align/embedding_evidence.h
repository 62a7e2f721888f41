#pragma once

#include "core/engines/graphs/pairing.h"

namespace lw::graphs {

/// What it says about two edges' being the same one that their ends share as many of their neighbours. It stands in for
/// attributes where graphs have none, and is learnt from the edges conserved so far.
class EmbeddingEvidence {
public:
    /// Says nothing unless it is wanted, or if the graphs are too large to count their triangles quickly.
    EmbeddingEvidence(const Comparison& comparison, bool isWanted);

    float weigh(EdgeIndex original, EdgeIndex perturbed) const {
        return m_levels.original.empty() ? 0 : m_weights[m_levels.original[original]][m_levels.perturbed[perturbed]];
    }

    void learn(std::span<const ScoredPair> conserved);

private:
    static constexpr std::size_t levelCount = 8;

    BySide<std::vector<quint8>> m_levels;
    std::array<double, levelCount> m_perturbedShares{};
    std::array<std::array<float, levelCount>, levelCount> m_weights{};
};

} // namespace lw::graphs
