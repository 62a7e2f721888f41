#pragma once

#include "core/engines/graphs/align/name_evidence.h"
#include "core/engines/graphs/matching.h"

namespace lw::graphs {

/// What names the nodes of two graphs.
struct NameSources {
    /// The ids come first, if they are names.
    std::vector<NameEvidence> names;
    /// The text attributes that these stand for, also those that only repeat a part of another name.
    std::vector<const Field*> fields;
    /// How far ids that are mere numbers or codes are borne out when they are equal. It is 0 if they are names.
    double idSupport = 0;

    bool hasIds() const { return !names.empty() && !names.front().field(); }
};

/// Ids are names if they are made of words, or if similar ones are borne out although equal ones are not. A text
/// attribute is one if it has many values.
NameSources nameSourcesOf(const Comparison& comparison, const Guidance& guidance);

} // namespace lw::graphs
