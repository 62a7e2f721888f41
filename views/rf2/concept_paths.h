#pragma once

#include "views/rf2/concept_sheet.h"

namespace lw::views {

/// Appends the concept's old and new path to the root, and then the ancestors that it loses or gains beside those
/// paths. Of several paths, the one is taken that shows what changes.
void addPaths(ConceptSheet& sheet, const rf2::Diff& diff);

/// Returns sentences on what happens to a concept as a whole and in the hierarchy. There may be none.
QStringList conceptSentences(const rf2::Diff& diff, rf2::Sctid source);

} // namespace lw::views
