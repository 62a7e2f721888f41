#pragma once

#include "core/analyses/requirements/import_plan.h"
#include "core/engines/graphs/pairing.h"

namespace lw::analyses {

/// "follow-renumbered", a switch.
Parameter followParameter();

/// The source of which these items are a renumbered export: most of either have a wording that the other has too.
std::optional<QString> sourceByWording(const ItemStore& store, std::span<const requirements::Item> items);

/// Which items of the import's source the file has under other ids, and which of their ids it gives to other items.
/// The pins are the analyst's word on pairs of a present id and one of the file's, beside those of Graph Trace that fit
/// both. Throws Error past the limits on graphs.
Renumbering findRenumbering(const ProjectState& state, const Import& import, const Progress& progress,
                            const graphs::Pins& pins = {});

/// Finds the source that the file updates, unless it is given, and sets the renumbering if that is to be followed: as
/// `follows` says, or else if it is evident. A source that only the wording points to is taken only then. Otherwise it
/// stays empty. Gives the renumbering that was found, followed or not.
Renumbering settleIds(const ProjectState& state, Import& import, std::optional<bool> follows, const Progress& progress,
                      const graphs::Pins& pins = {});

/// As decisionsFollowing(), for what stands on the findings of rules over the project's requirements. The state is that
/// before the change.
MovedDecisions findingsFollowing(const ProjectState& state, const store::NewIds& ids,
                                 const QSet<requirements::ItemKey>& guesses);

} // namespace lw::analyses
