#pragma once

#include "core/analyses/requirements/import/import_plan.h"
#include "core/engines/graphs/pairing.h"

namespace lw::analyses {

/// Returns the switch "follow-renumbered".
Parameter followParameter();

/// Returns the source of which these items are a renumbered export, meaning that most items of either have a wording
/// that the other has too.
std::optional<QString> sourceByWording(const ItemStore& store, std::span<const requirements::Item> items);

/// Finds which items of the import's source have other ids in the file, and which of their ids the file gives to other
/// items. The pins are the analyst's decisions on pairs of a current id and one of the file's; those of Graph Trace
/// that fit both are used too. Throws Error past the limits on graphs.
Renumbering findRenumbering(const ProjectState& state, const Import& import, const Progress& progress,
                            const graphs::Pins& pins = {});

/// Finds the source that the file updates, unless it is given, and sets the import's renumbering if it is to be
/// followed. `follows` decides that; without it, an evident renumbering is followed. A source that only the wording
/// points to is taken only if the renumbering is followed, and otherwise stays empty. Returns the renumbering that was
/// found, followed or not.
Renumbering settleIds(const ProjectState& state, Import& import, std::optional<bool> follows, const Progress& progress,
                      const graphs::Pins& pins = {});

/// Does what decisionsFollowing() does, for the decisions on findings of rules over the project's requirements. The
/// state must be the one before the ids change.
MovedDecisions findingsFollowing(const ProjectState& state, const store::NewIds& ids,
                                 const QSet<requirements::ItemKey>& guesses);

} // namespace lw::analyses
