#pragma once

#include "core/engines/rf2/concept_change.h"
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
    /// It is false for a primitive concept.
    bool defined = false;
};

/// A concept's fully specified names in the previous and the new release.
struct Renaming {
    QString before;
    QString after;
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

    /// Has the concepts whose status or name differs between the two releases.
    std::map<Sctid, ConceptChanges> changes;
    std::map<Sctid, Renaming> renamings;
    /// These concepts of the earlier release are not in the later one's concept file.
    std::vector<Sctid> missingConcepts;
    /// Whether both releases came with the files that show such changes.
    bool comparesStatus = false;
    bool comparesNames = false;
    /// These are the latest dates in each release's file names, concepts and descriptions.
    Date earlierDate = Date::None;
    Date laterDate = Date::None;

    /// Null if unknown.
    const ConceptState* find(Sctid id) const;
    /// Empty if there is none.
    QString termOf(Sctid id) const;
    /// Both names are empty if the concept keeps its name.
    Renaming renamingOf(Sctid id) const;
};

} // namespace lw::rf2
