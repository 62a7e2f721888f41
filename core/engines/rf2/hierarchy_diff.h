#pragma once

#include "core/engines/rf2/diff.h"
#include "core/engines/rf2/hierarchy/cycles.h"
#include "core/engines/rf2/hierarchy/impact.h"

namespace lw::rf2 {

/// What a diff does to the hierarchy that the active is-a rows make. No override changes it.
struct HierarchyDiff {
    /// These are the concepts at either end of an is-a, in ascending order. A concept's Node is its place here.
    std::vector<Sctid> ids;
    HierarchyPair pair;
    /// It is noNode if no is-a leads to the root concept. The top-level hierarchies are then unknown.
    Node root = noNode;
    std::vector<Impact> impacts;
    /// These are the cycles of the new release, by their first concepts.
    std::vector<Cycle> cycles;
    /// Each cycle is an error. Each concept whose own parents take it to another top level is a warning.
    std::vector<Finding> findings;

    /// These count the concepts that lose ancestors, that gain some, and that a cycle kept from being examined.
    qint64 losing = 0;
    qint64 gaining = 0;
    qint64 tangled = 0;
    /// Is set for an extension without its base. No ancestors are compared then, as any of them may come by the base.
    bool lacksBase = false;

    /// Returns noNode for a concept that no is-a names.
    Node find(Sctid id) const;
    /// Returns the impact on a concept. Its descendants count only if its own parents or ancestors change.
    Impact impactOn(Sctid id) const;
};

/// Works out the hierarchy of a diff whose concepts are linked, and notes in each concept what happens to it there.
void addHierarchy(Diff& diff, const Progress& progress);

/// Returns the words for a finding of the hierarchy.
QString describeInHierarchy(const Diff& diff, const Finding& finding);

/// Returns a sentence on the concepts that are new, retired, reactivated, redefined or renamed, and one on those whose
/// ancestors change. Each is left out if there are no such concepts.
QStringList impactSentences(const Diff& diff);

} // namespace lw::rf2
