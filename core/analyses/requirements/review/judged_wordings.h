#pragma once

#include "core/analyses/requirements/review/link_decision.h"

/// A fingerprint shows that an item has changed since a decision. The wordings kept here show how.
namespace lw::analyses {

/// This section of the settings stores each such name and text, under its half of a fingerprint.
constexpr QLatin1String judgedWordingsSection("judged-wordings");

/// Returns the item's half of a fingerprint.
QString hashOfWording(const requirements::Item& item);

/// Works like store::storeItems(), but keeps each replaced wording on which a decision was made. Undo removes none of
/// them.
Edit putItems(std::vector<StoredItem> rows);

/// Returns the first end's name and text as they were judged, if they have changed since and the project still has
/// them.
std::optional<requirements::Item> judgedWording(const ProjectState& state, const Ends& ends,
                                                const Judgement& judgement);

} // namespace lw::analyses
