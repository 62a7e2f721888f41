#pragma once

#include "core/engines/rules/data/profile.h"

namespace lw::rules {

/// A rule that holds for all of the data, or for so nearly all that the rest are probably mistakes.
struct Suggestion {
    /// This is a sentence on what the data shows.
    QString evidence;
    /// This is the rule's line. Its name is used neither in the text nor by another suggestion.
    QString text;
};

/// Returns a few rules for each table, without those that the text already has.
QList<Suggestion> suggestRules(const std::vector<TableProfile>& tables, const QString& text);

} // namespace lw::rules
