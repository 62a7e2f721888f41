#pragma once

#include "core/engines/rf2/date.h"
#include "core/engines/rf2/sctid.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace lw::rf2 {

/// The latest row of a concept file for one concept.
struct ConceptState {
    Sctid id = Sctid::None;
    Sctid module = Sctid::None;
    Date date = Date::None;
    bool active = false;
};

/// What the concept, description and module dependency files say. Each part may be empty.
struct Terminology {
    struct Term {
        Sctid id = Sctid::None;
        /// Where its text ends in `termTexts`; it begins where the one before ends.
        std::size_t end = 0;
    };

    /// By ascending id.
    std::vector<ConceptState> concepts;
    /// Whether `concepts` are all those of the new release. If not, nothing that follows from them is an error.
    bool hasNewConcepts = false;
    /// By ascending id, one for each concept.
    std::vector<Term> terms;
    std::string termTexts;
    /// For each module, all that it depends on, directly or not.
    std::map<Sctid, std::set<Sctid>> dependencies;

    /// Null if unknown.
    const ConceptState* find(Sctid id) const;
    /// Empty if there is none.
    QString termOf(Sctid id) const;
};

} // namespace lw::rf2
