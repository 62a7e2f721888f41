#include "core/engines/rf2/link.h"

#include "core/base/tr.h"

#include <array>

namespace lw::rf2 {

const Wording& wordingOf(Step step) {
    static const std::array<Wording, stepCount> all{{
        {"pinned", Tr::tr("Paired manually"),
         Tr::tr("A reviewer paired these rows, overriding the automatic matching.")},
        {"as-published", Tr::tr("Kept as published"),
         Tr::tr("The previous release already has this relationship, and its row does not need to change.")},
        {"active-1", Tr::tr("Kept its id and group (same date)"),
         Tr::tr("It matches an active published row with the same source, type, destination, group and date.")},
        {"active-3", Tr::tr("Kept its id and group"),
         Tr::tr("It matches an active published row with the same source, type, destination and group.")},
        {"active-2", Tr::tr("Kept its id; moved to another group (same date)"),
         Tr::tr(
             "It matches an active published row in another group with the same source, type, destination and date.")},
        {"active-4", Tr::tr("Kept its id; moved to another group"),
         Tr::tr("It matches an active published row in another group with the same source, type and destination.")},
        {"inactive-1", Tr::tr("Reactivated in its old group (same date)"),
         Tr::tr("It matches an inactive published row with the same source, type, destination, group and date.")},
        {"inactive-3", Tr::tr("Reactivated in its old group"),
         Tr::tr("It matches an inactive published row with the same source, type, destination and group.")},
        {"inactive-2", Tr::tr("Reactivated in another group (same date)"),
         Tr::tr("It matches an inactive published row in another group with the same source, type, destination and "
                "date.")},
        {"inactive-4", Tr::tr("Reactivated in another group"),
         Tr::tr("It matches an inactive published row in another group with the same source, type and destination.")},
        {"id", Tr::tr("Same id"), Tr::tr("Both rows have the same id.")},
        {"meaning", Tr::tr("Same relationship, different id"),
         Tr::tr("The two rows have the same source, type and destination, but different ids.")},
        {"none", Tr::tr("Has no counterpart"),
         Tr::tr("The other input has no unmatched row with the same source, type and destination.")},
    }};
    return all.at(std::size_t(step));
}

const Wording& wordingOf(Change change) {
    static const std::array<Wording, changeCount> all{{
        {"unchanged", Tr::tr("Unchanged"), Tr::tr("The row stays as it was published.")},
        {"renumbered", Tr::tr("Renumbered"), Tr::tr("Only the number of the row's role group has changed.")},
        {"new", Tr::tr("New"), Tr::tr("The row has an id that was not published before.")},
        {"inactivated", Tr::tr("Inactivated"),
         Tr::tr("The relationship was active in the previous release and is now inactive.")},
        {"reactivated", Tr::tr("Reactivated"),
         Tr::tr("An inactive relationship becomes active again and keeps its id.")},
        {"regrouped", Tr::tr("Regrouped"), Tr::tr("The row keeps its id and moves to another group.")},
        {"module", Tr::tr("Module changed"), Tr::tr("The row keeps its id, but its module or modifier changes.")},
        {"additional", Tr::tr("Additional"),
         Tr::tr("A relationship with the characteristic type Additional is new or has changed.")},
        {"reissued", Tr::tr("Id replaced"),
         Tr::tr("The relationship's id was retired, and the same relationship continues under another id.")},
        {"removed", Tr::tr("Id missing"),
         Tr::tr("An id that was published in the previous release is missing from the later release.")},
    }};
    return all.at(std::size_t(change));
}

} // namespace lw::rf2
