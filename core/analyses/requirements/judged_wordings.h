#pragma once

#include "core/analyses/requirements/link_decision.h"
#include "core/store/item_store.h"

/// A fingerprint tells that an item has changed since a decision. The wordings kept here tell how.
namespace lw::analyses {

/// The section of the settings that has each such name and text, under its half of a fingerprint.
constexpr QLatin1String judgedWordingsSection("judged-wordings");

/// Keeps each wording that the rows are about to replace, if a decision was made on it. Undoing forgets none.
void keepJudgedWordings(store::Draft& draft, const std::vector<store::StoredItem>& rows);

/// The first end's name and text as the judgement saw them, if they are others now and the project still has them.
std::optional<requirements::Item> judgedWording(const store::ProjectState& state, const Ends& ends,
                                                const store::Judgement& judgement);

} // namespace lw::analyses
