#pragma once

#include "core/engines/graphs/pairing.h"

namespace lw::graphs {

/// A hash of an arc's direction and its edges' attributes.
inline quint64 arcSignature(const Comparison& comparison, Side side, Arc arc) {
    return comparison.signatures(Kind::Edge, side)[arc.edge] + arc.direction();
}

/// The pairs of free nodes that look the same up to so many steps away, and like no other free node. At depth 0 only
/// their own attributes count. A linked neighbour is known by its link.
std::vector<ScoredPair> uniqueLookalikes(const Comparison& comparison, const Pairing& pairing, int depth);

/// Links free nodes that look the same at any depth. Where symmetry leaves a choice, it makes one and keeps to it.
void linkIdenticalParts(const Comparison& comparison, Pairing& pairing, const Progress& progress);

/// For each node, how many others of its graph a symmetry exchanges it with. A fixed node is like no other, and
/// nodes are alike only if they were denied the same partners.
struct Twins {
    BySide<std::vector<Index>> shown;
    /// Also those that look the same at any depth, where the search for a symmetry was given up.
    BySide<std::vector<Index>> possible;
};

Twins countTwins(const Comparison& comparison, const Pairing& pairing, const Progress& progress = Progress());

/// How far attributes and edges bear out a guess at the original nodes' counterparts: 1 if they all do or nothing could
/// speak against it, and 0 if it may be chance.
double supportFor(const Comparison& comparison, const std::function<NodeIndex(NodeIndex)>& guess);
/// The same for the guess that equal ids mean the same node.
double supportForIds(const Comparison& comparison);

/// Links and fixes all free nodes with equal ids.
void fixNamesakes(const Comparison& comparison, Pairing& pairing);

/// For methods that take ids only as anchors: fixes all namesakes if ids are to be used, and those with equal
/// attributes if ids are borne out. Returns whether ids counted.
bool anchorNamesakes(const Comparison& comparison, Pairing& pairing);

} // namespace lw::graphs
