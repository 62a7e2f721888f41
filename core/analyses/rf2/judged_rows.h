#pragma once

#include "core/analyses/store_types.h"
#include "core/engines/rf2/diff.h"

/// A verdict on a concept keeps the changed rows that it was given on, to tell later what is different.
namespace lw::analyses {

/// Puts them in the judgement's detail, or takes them out if it has no verdict. They are kept as ids, without terms.
void keepJudgedRows(Judgement& judgement, const rf2::Diff& diff, rf2::Sctid source);

/// For a verdict that needs another look, lines that say how the concept's change differs from the judged one.
QStringList differencesFromJudged(const Judgement& judgement, const rf2::Diff& diff, rf2::Sctid source);

} // namespace lw::analyses
