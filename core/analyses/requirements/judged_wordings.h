#pragma once

#include "core/analyses/requirements/link_decision.h"

/// A fingerprint tells that an item has changed since a decision. The wordings kept here tell how.
namespace lw::analyses {

/// The section of the settings that has each such name and text, under its half of a fingerprint.
constexpr QLatin1String judgedWordingsSection("judged-wordings");

/// As store::storeItems(), and keeps each wording that it replaces if a decision was made on that. Undoing forgets
/// none.
Edit putItems(std::vector<StoredItem> rows);

/// The first end's name and text as the judgement saw them, if they are others now and the project still has them.
std::optional<requirements::Item> judgedWording(const ProjectState& state, const Ends& ends,
                                                const Judgement& judgement);

} // namespace lw::analyses
