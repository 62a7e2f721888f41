#include "core/engines/rf2/concept_change.h"

#include "core/base/tr.h"

#include <array>

namespace lw::rf2 {

QList<ConceptChange> ConceptChanges::list() const {
    QList<ConceptChange> changes;
    for (std::size_t at = 0; at < conceptChangeCount; ++at) {
        if (has(ConceptChange(at))) {
            changes << ConceptChange(at);
        }
    }
    return changes;
}

const Wording& wordingOf(ConceptChange change) {
    static const std::array<Wording, conceptChangeCount> all{{
        {"new", Tr::tr("New concept"), Tr::tr("The previous release does not have this concept.")},
        {"retired", Tr::tr("Retired"), Tr::tr("The concept was active in the previous release and is now inactive.")},
        {"reactivated", Tr::tr("Reactivated concept"),
         Tr::tr("The concept was inactive in the previous release and is active again.")},
        {"redefined", Tr::tr("Redefined"), Tr::tr("The concept was primitive and is now defined, or the reverse.")},
        {"renamed", Tr::tr("Renamed"), Tr::tr("The concept has another fully specified name.")},
        {"lost-parent", Tr::tr("Lost a parent"), Tr::tr("A former parent is no longer an ancestor of the concept.")},
        {"redundant-parent", Tr::tr("Redundant parent"),
         Tr::tr("An is-a was inactivated, but that parent is still an ancestor through another one.")},
        {"top-level", Tr::tr("Changed top level"), Tr::tr("The concept leaves or enters a top-level hierarchy.")},
        {"inherited", Tr::tr("Through an ancestor"),
         Tr::tr("The concept keeps its parents, but loses or gains ancestors because one of its ancestors has moved.")},
    }};
    return all.at(std::size_t(change));
}

} // namespace lw::rf2
