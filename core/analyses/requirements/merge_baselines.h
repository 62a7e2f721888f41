#pragma once

#include "core/analyses/vocabulary.h"

/// These functions tell which of two copies of a project has the newer export, so that a merge need not ask.
namespace lw::analyses {

/// Returns the baselines of both copies in one order, and each listed link as the copy has it that knows more.
store::SharedBaselines mergedBaselines(const store::Baselines& mine, const store::Baselines& theirs);

/// Returns whether the two are the same but for what a pack withholds or masks, and for an outline that one lacks.
bool isSameVersion(requirements::Item one, requirements::Item other);

/// Returns whether the first row came from a newer export than the second, and has whatever the second has been given
/// by hand.
bool supersedes(const StoredItem& newer, const StoredItem& older, const store::Baselines& merged);

/// Returns the versions with the words that a pack has withheld, as far as the row has them.
QList<store::EarlierVersion> withWordsOf(const StoredItem& row, QList<store::EarlierVersion> versions);

} // namespace lw::analyses
