#pragma once

#include "core/engines/rf2/diff.h"

#include <functional>

namespace lw::rf2 {

/// Where the links of some concepts are gathered.
struct DiffPart {
    std::vector<ConceptDiff> concepts;
    std::vector<Link> links;
    std::vector<Finding> findings;
    StepTimes times{};
};

/// Adds the links of one concept to a part. It serves one thread, and so may keep scratch memory.
using Linker = std::function<void(Sctid source, DiffPart& part)>;

/// Fills a diff that has its sides and settings: links and validates every concept, compares the hierarchies, and
/// counts.
void linkAllConcepts(Diff& diff, const std::function<Linker()>& makeLinker, const Progress& progress);

/// Does the same again for some concepts, given in ascending order, and keeps the rest.
Diff withConceptsRelinked(const Diff& diff, std::span<const Sctid> sources, const Linker& linker);

/// What becomes of a published row that is matched with a current one in this group. An empty module matches any.
Change changeBetween(const Row& published, const Row& current, GroupNumber group, const MatchSettings& settings);

} // namespace lw::rf2
