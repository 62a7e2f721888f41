#pragma once

#include "core/engines/rf2/classification.h"
#include "core/engines/rf2/diff.h"
#include "core/engines/rf2/pin.h"

namespace lw::rf2 {

/// What a reconciliation is made from. None of the pointers is null.
struct Inputs {
    std::shared_ptr<const Release> previous;
    std::shared_ptr<const Classification> current;
    std::shared_ptr<const Terminology> terminology;
};

/// Matches the classifier's rows with the published ones. Without pins, no valid release has a smaller Delta: the only
/// freedom is in how groups are numbered, and they are paired so that the most rows stay as published.
Diff reconcile(const Inputs& inputs, const MatchSettings& settings, const Pins& pins, const Progress& progress);

/// Equals reconcile() with the new pins, but matches only the concepts whose pins differ from those of the diff.
Diff reconcileAgain(const Inputs& inputs, const Diff& diff, const Pins& pinsOfDiff, const Pins& pins,
                    const Progress& progress);

/// For current rows that already have their final ids and group numbers. Throws Error at a row without an id, with one
/// that is used twice or belongs to another triple, or with a new one that is not valid in the namespace.
Diff consolidate(const Inputs& inputs, const MatchSettings& settings, Namespace space, const Progress& progress);

} // namespace lw::rf2
