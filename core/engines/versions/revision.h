#pragma once

#include "core/engines/graphs/matching.h"
#include "core/engines/requirements/formats/import.h"

namespace lw::versions {

/// Two versions of a requirement set as graphs, with what their texts say about which item became which. Node number i
/// is item number i. Immutable.
class Revision {
public:
    /// Throws Error past the limits on graphs.
    Revision(const graphs::BySide<requirements::Contents>& versions, const Progress& progress);

    const graphs::BySide<graphs::SharedGraph>& graphs() const { return m_graphs; }
    /// The settings, after rules that take a column for no evidence if it changes where the wording does not.
    graphs::ComparisonSettings completed(graphs::ComparisonSettings settings) const;
    /// What steers a method. The pins overrule the rest.
    graphs::Guidance guidance(const graphs::Comparison& comparison, const graphs::Pins& pins) const;
    /// How alike the wording of two items is, from 0 to 1, if they were taken for candidates.
    std::optional<float> similarity(graphs::NodeIndex original, graphs::NodeIndex perturbed) const;

private:
    graphs::BySide<graphs::SharedGraph> m_graphs;
    /// Pairs whose wording leaves no doubt.
    std::vector<graphs::ScoredPair> m_sure;
    /// Those and the candidates among the other items, in order of their nodes.
    std::vector<graphs::ScoredPair> m_similar;
    std::vector<graphs::AttributeRule> m_rules;
    /// Whether items keep their time of creation.
    bool m_datesHold = false;
};

using SharedRevision = std::shared_ptr<const Revision>;

} // namespace lw::versions
