#pragma once

#include "core/engines/rf2/diff.h"

namespace lw::rf2 {

/// Compares two published releases by id, and then joins an id that was given up with one that took over its triple.
/// Rows of every characteristic type take part; those that are inactive and equal on both sides get no link.
/// History that the later release rewrites is an error among the general findings.
Diff compare(std::shared_ptr<const Release> earlier, const std::shared_ptr<const Release>& later,
             std::shared_ptr<const Terminology> terminology, const Progress& progress);

/// What a link does to what the terminology says, whatever the ids.
enum class Meaning : quint8 {
    Same,
    Added, ///< No active row had the triple before.
    Gone,  ///< No active row is left with the triple.
};

/// For each of the concept's links.
std::vector<Meaning> meaningsOf(const Diff& diff, const ConceptDiff& part);

} // namespace lw::rf2
