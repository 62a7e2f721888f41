#pragma once

#include "core/engines/graphs/align/link_model.h"

namespace lw::graphs {

/// Turns the gains of the nodes' alternatives, as alternativesOf() gives them, into chances: of each link, of its
/// runners-up, and of each node's having no counterpart. A node with twins has at most its share of the chance.
void fillInChances(const LinkModel& model, const Pairing& pairing, std::span<const NodeIndex> nodes,
                   std::vector<std::vector<Candidate>> alternatives, const BySide<std::vector<Index>>& twins,
                   Matching& matching);

/// Lowers the chances of links along a bare chain, which would also fit if it were shifted as a whole.
void doubtChains(const LinkModel& model, const Pairing& pairing, Matching& matching);

/// Lowers the chances of links to a wholly new name that few edges bear out. The model takes removals and additions to
/// be independent, but a new node often takes the very place of a removed one.
void doubtNewNames(const LinkModel& model, const Pairing& pairing, Matching& matching);

/// Lowers the chance that an unlinked node has no counterpart. A wrong link may have taken that, or the node may have
/// changed too much to be recognised. Each happens about as often as any link is wrong.
void doubtUnlinkedNodes(const Pairing& pairing, Matching& matching);

/// Lowers all chances, and says so, if less than this share of the edges were conserved. The model takes the graphs for
/// versions of one: between strangers it still finds half of the edges conserved, and has no better link to weigh each
/// against.
void doubtIfUnrelated(const Pairing& pairing, const Pairing& pinned, double convincingShare, Matching& matching);

} // namespace lw::graphs
