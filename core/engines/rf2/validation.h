#pragma once

#include "core/engines/rf2/diff.h"

namespace lw::rf2 {

/// Checks the definition that the links give a concept, and adds what it finds. It needs only the diff's sides and
/// settings.
void validateConcept(const Diff& diff, Sctid source, std::span<const Link> links, std::vector<Finding>& findings);

/// Whether more than a tenth of the active rows, and more than 100, are inactivated.
bool isMassInactivation(const Totals& totals);

/// What is wrong and what to do, in a sentence or two.
QString describe(const Diff& diff, const Finding& finding);
/// The file and line of its row, if it has one.
Location locationOf(const Diff& diff, const Finding& finding);
/// Names the finding by content, so that a waiver outlives a new classifier run.
QString keyOf(const Diff& diff, const Finding& finding);

} // namespace lw::rf2
