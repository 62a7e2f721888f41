#pragma once

#include "core/engines/rf2/link.h"

namespace lw::rf2 {

/// What happens to a concept as a whole. The first five follow from the concept and description files, and the others
/// from the is-a relationships.
enum class ConceptChange : quint8 {
    New,
    Retired,
    Reactivated,
    Redefined, ///< It was primitive and is now defined, or the reverse.
    Renamed,   ///< It has another fully specified name in some language.
    LostParent,
    RedundantParent,
    TopLevel,
    Inherited, ///< It keeps its parents, but its ancestors change.
};
constexpr std::size_t conceptChangeCount = std::size_t(ConceptChange::Inherited) + 1;

/// A set of them.
struct ConceptChanges {
    quint16 bits = 0;

    bool has(ConceptChange change) const { return (bits >> unsigned(change) & 1U) != 0; }
    void set(ConceptChange change, bool holds = true) {
        bits = quint16((bits & ~(1U << unsigned(change))) | unsigned(holds) << unsigned(change));
    }
    /// Returns those that follow from the concept and description files.
    ConceptChanges own() const { return {quint16(bits & ((1U << unsigned(ConceptChange::LostParent)) - 1))}; }
    bool any() const { return bits != 0; }
    QList<ConceptChange> list() const;
    bool operator==(const ConceptChanges&) const = default;
};

const Wording& wordingOf(ConceptChange change);

} // namespace lw::rf2
