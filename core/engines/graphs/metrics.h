#pragma once

#include "core/engines/graphs/links.h"

namespace lw::graphs {

/// What really became of the items. It may know of only some.
class Truth {
public:
    struct Fate {
        Index counterpart = none;
        Label label = Label::Removed;
        bool isKnown = false;
    };

    Truth(const Comparison& comparison, const Links& known);
    /// From true pairs of nodes, where a side that is none says that the other node has no counterpart. An edge is
    /// known if both its ends are. If all original nodes are known, the perturbed nodes that are left were added.
    static Truth ofNodePairs(const Comparison& comparison, std::span<const ScoredPair> pairs);

    const std::vector<Fate>& fates(Kind kind, Side side) const { return m_fates[kind][side]; }
    bool isPartial() const;

private:
    ByKind<BySide<std::vector<Fate>>> m_fates;
};

/// How one label fared. A link is right only if its label and both its sides are.
struct LabelScore {
    qint64 expected = 0;
    qint64 given = 0;
    qint64 right = 0;

    bool occurs() const { return expected + given > 0; }
    double precision() const;
    double recall() const;
    double f1() const;
};

/// Links held against a truth. Pinned links, and items of which the truth knows nothing, are in none of the counts.
struct Metrics {
    /// The last column of the confusion matrix: paired, rightly, but with the wrong counterpart.
    static constexpr std::size_t wrongCounterpart = labels.size();
    using Confusion = std::array<std::array<qint64, labels.size() + 1>, labels.size()>;

    /// Accepted (labelled matched) and right; discarded though right; accepted though wrong; discarded and wrong.
    qint64 atl = 0;
    qint64 ctl = 0;
    qint64 wtl = 0;
    qint64 dtl = 0;
    /// The ACC of the truth itself.
    double perfectAcc = 0;
    ByKind<std::array<LabelScore, labels.size()>> byLabel;
    /// By true label, then by given label.
    ByKind<Confusion> confusion;
    /// The share of the true pairs that were found, under either label.
    ByKind<double> accuracy;
    /// Perturbed items that several links claim.
    qint64 conflicts = 0;
    qint64 pinned = 0;
    qint64 pinnedRight = 0;

    qint64 gtl() const { return atl + dtl; }
    qint64 btl() const { return ctl + wtl; }
    qint64 rtl() const { return gtl() + btl(); }
    double acc() const;
    double btlr() const;
    double vpr() const;
    /// The mean F1 of the labels that occur.
    double strict() const;
};

/// The links may be another tool's: not one-to-one, and without a row for some items, which count as discarded.
Metrics measure(const Links& links, const Truth& truth);

/// Whether the truth has this very link. Empty if it knows nothing of the item.
std::optional<bool> isRight(const Link& link, Kind kind, const Truth& truth);

} // namespace lw::graphs
