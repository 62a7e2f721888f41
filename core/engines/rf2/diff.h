#pragma once

#include "core/engines/rf2/extension.h"
#include "core/engines/rf2/link.h"
#include "core/engines/rf2/release.h"
#include "core/engines/rf2/terminology.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>

namespace lw::rf2 {

struct HierarchyDiff;

/// How rows are matched, and which module a changed row gets.
struct MatchSettings {
    /// An id never moves to another group.
    bool fixedGroups = false;
    /// If set, the module of every Delta row that belongs in no other module of the extension.
    Sctid extensionModule = Sctid::None;
    /// For a new row that comes without one. The core module gives way to that of the row's source concept.
    Sctid defaultModule = known::coreModule;
    /// The user may name these two. Otherwise they follow from the packages.
    std::optional<Namespace> space;
    std::set<Sctid> ownModules;
    /// A reconciliation works this out from the others and from its inputs.
    Extension extension;
};

/// The two sides of a diff. None of the pointers is null.
struct Sides {
    std::shared_ptr<const Release> previous;
    std::shared_ptr<const RowSet> current;
    std::shared_ptr<const Terminology> terminology;
};

/// One concept's part of a Diff.
struct ConceptDiff {
    Sctid source = Sctid::None;
    quint32 firstLink = 0;
    quint32 linkCount = 0;
    /// A bit for each Change among its links.
    quint16 changes = 0;
    ConceptChanges conceptChanges;

    bool has(Change change) const { return (changes >> unsigned(change) & 1U) != 0; }
    bool rowsChange() const { return changes >> unsigned(Change::New) != 0; }
    /// Whether its rows, its status or its name change. Such a concept is to be reviewed.
    bool reallyChanges() const { return rowsChange() || conceptChanges.own().any(); }
    /// Whether it really changes, or its ancestors do.
    bool isAffected() const { return rowsChange() || conceptChanges.any(); }
    bool operator==(const ConceptDiff&) const = default;
};

/// Counts of links and concepts.
struct Totals {
    std::array<qint64, changeCount> byChange{};
    /// Current rows, and those of them that are is-a.
    std::array<qint64, stepCount> byStep{};
    std::array<qint64, stepCount> isAByStep{};
    qint64 renumbered = 0;
    std::array<qint64, conceptChangeCount> byConceptChange{};
    qint64 changedConcepts = 0;
    qint64 affectedConcepts = 0;

    qint64 of(Change change) const { return byChange[std::size_t(change)]; }
    qint64 of(Step step) const { return byStep[std::size_t(step)]; }
    qint64 of(ConceptChange change) const { return byConceptChange[std::size_t(change)]; }
    qint64 realChanges() const;
    /// The active inferred rows of the previous release.
    qint64 previousActive() const;
};

/// Processor time by step. It is the one part of a result that differs from run to run.
using StepTimes = std::array<std::chrono::nanoseconds, stepCount>;

/// What became of every row between two sides, concept by concept.
struct Diff {
    Sides sides;
    /// Whether the current side is a published release too, so that nothing is to be written.
    bool isComparison = false;
    MatchSettings settings;
    /// By ascending source.
    std::vector<ConceptDiff> concepts;
    std::vector<Link> links;
    /// Those of concepts, by ascending source.
    std::vector<Finding> findings;
    /// Those of the run as a whole, and of the current side's files.
    std::vector<Finding> generalFindings;
    Totals totals;
    StepTimes times{};
    /// It is set once the concepts are linked.
    std::shared_ptr<const HierarchyDiff> hierarchy;

    const Release& previous() const { return *sides.previous; }
    const RowSet& current() const { return *sides.current; }
    const Terminology& terminology() const { return *sides.terminology; }
    const Extension& extension() const { return settings.extension; }

    /// These are the dates of the two releases of a comparison, going by all their files but the base's.
    Date earlierDate() const { return std::max(previous().ownDate, terminology().earlierDate); }
    Date laterDate() const;

    /// Null if neither side knows the concept.
    const ConceptDiff* find(Sctid source) const;
    std::span<const Link> linksOf(const ConceptDiff& part) const {
        return std::span(links).subspan(part.firstLink, part.linkCount);
    }
    /// The link's current row, or its previous one if it has none.
    const Row& rowOf(const Link& link) const {
        return link.current != noRow ? current()[link.current] : previous()[link.previous];
    }
    /// The link's row as the new release has it, but for the date. A row that still needs an id has none.
    Row outcomeOf(const Link& link) const;
    /// A destination as its file spells it.
    QString spell(Sctid destination) const;
    /// "id |term|", or only the id or value if it has no term.
    QString nameOf(Sctid id) const;
};

using SharedDiff = std::shared_ptr<const Diff>;

} // namespace lw::rf2
