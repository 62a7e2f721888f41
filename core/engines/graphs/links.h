#pragma once

#include "core/base/error.h"
#include "core/engines/graphs/matching.h"

namespace lw::graphs {

enum class Label : quint8 { Matched, Modified, Removed, Added };
inline constexpr std::array labels{Label::Matched, Label::Modified, Label::Removed, Label::Added};

/// The words in files: "matched", "node" and so on.
QString keyOf(Label label);
QString keyOf(Kind kind);

constexpr float sureFrom = 0.9F;

/// What became of one node or edge. The absent side is none.
struct Link {
    Index original = none;
    Index perturbed = none;
    /// For a removed or added node, the chance that it has a counterpart after all. If the method gives no chances, it
    /// is the score of the best candidate that the node did not get.
    float score = 0;
    Label label = Label::Removed;
    bool isPinned = false;
    /// The analyst denied that the node was removed or added, but it has no free candidate. Its confidence is 0.
    bool isDenied = false;
    /// A pair only because the analyst denied that one of its nodes was removed or added.
    bool isForced = false;

    Index item(Side side) const { return side == Side::Original ? original : perturbed; }
    bool isPair() const { return original != none && perturbed != none; }
    /// From 0 to 1, how far the label can be trusted.
    float confidence() const { return isPair() ? score : 1 - score; }
    /// Whether an analyst should look at it.
    bool isDoubtful() const { return confidence() < sureFrom; }
    bool operator==(const Link&) const = default;
};

/// When made here, link number i is about original item i, and the added items follow the last of those.
using Links = ByKind<std::vector<Link>>;

/// The least score that a proposed pair needs. Below it, its nodes are removed and added. No score makes a pair
/// `matched`: only being equal does.
struct Thresholds {
    /// For a pair of equal nodes.
    double matched = 0;
    /// For a pair that differs.
    double modified = 0;

    bool operator==(const Thresholds&) const = default;
};

/// Labels every node and edge. It is quick, and needs no new run of the method when thresholds or pins change: an
/// accepted pin overrules the proposals, and a rejected one takes its pair apart. A node whose being removed or added
/// was rejected gets its best free candidate.
Links labelLinks(const Matching& matching, const Thresholds& thresholds, const Pins& pins);

/// The labels that follow from a one-to-one mapping of the original nodes. An edge is paired with the one between its
/// ends' counterparts; among parallel edges, equal ones first.
Links linksOfMapping(const Comparison& comparison, std::span<const NodeIndex> images);

using LabelCounts = std::array<qint64, labels.size()>;
LabelCounts countLabels(const std::vector<Link>& links);

/// A node's id, or "source->target" for an edge, with "#2" and so on after further parallel ones. No two
/// items share a name: an end that could be misread is in double quotes. Empty for none.
QString nameOf(const Comparison& comparison, Kind kind, Side side, Index item);
/// The item of this name, or none. Quotes may be left out; throws Error if the name then fits several edges.
Index itemNamed(const Comparison& comparison, Kind kind, Side side, const QString& name, const Location& location = {});

} // namespace lw::graphs
