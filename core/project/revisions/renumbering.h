#pragma once

#include "core/graphs/pairing.h"
#include "core/project/requirements/import_plan.h"

namespace lw::project {

/// "follow-renumbered", a switch.
Parameter followParameter();

/// The source of which these items are a renumbered export: most of either have a wording that the other has too.
std::optional<QString> sourceByWording(const ItemStore& store, std::span<const requirements::Item> items);

/// Which items of the import's source the file has under other ids, and which of their ids it gives to other items.
/// The pins are the analyst's word on pairs of a present id and one of the file's. Throws Error past the limits on
/// graphs.
Renumbering findRenumbering(const ProjectState& state, const Import& import, const Progress& progress,
                            const graphs::Pins& pins = {});

/// A sentence for each change of an id.
QStringList linesOf(const Renumbering& renumbering);

} // namespace lw::project
