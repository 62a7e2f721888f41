#include "core/engines/rf2/link.h"

#include "core/base/tr.h"

#include <array>

namespace lw::rf2 {

const Wording& wordingOf(Step step) {
    static const std::array<Wording, stepCount> all{{
        {"pinned", Tr::tr("Pinned"), Tr::tr("The analyst paired these rows.")},
        {"as-published", Tr::tr("As published"), Tr::tr("The row can stay exactly as it was published.")},
        {"active-1", Tr::tr("Step 1: same date and group"),
         Tr::tr("An active row has the same triple, date and group.")},
        {"active-3", Tr::tr("Step 3: same group"), Tr::tr("An active row has the same triple and group.")},
        {"active-2", Tr::tr("Step 2: same date"), Tr::tr("An active row has the same triple and date.")},
        {"active-4", Tr::tr("Step 4: same triple only"), Tr::tr("An active row has the same triple.")},
        {"inactive-1", Tr::tr("Step 1, inactive: same date and group"),
         Tr::tr("An inactive row has the same triple, date and group.")},
        {"inactive-3", Tr::tr("Step 3, inactive: same group"),
         Tr::tr("An inactive row has the same triple and group.")},
        {"inactive-2", Tr::tr("Step 2, inactive: same date"), Tr::tr("An inactive row has the same triple and date.")},
        {"inactive-4", Tr::tr("Step 4, inactive: same triple only"), Tr::tr("An inactive row has the same triple.")},
        {"id", Tr::tr("Same id"), Tr::tr("Both rows have the same id.")},
        {"meaning", Tr::tr("Same triple"), Tr::tr("The rows have the same triple under different ids.")},
        {"none", Tr::tr("No match"), Tr::tr("No row on the other side is left for it.")},
    }};
    return all.at(std::size_t(step));
}

const Wording& wordingOf(Change change) {
    static const std::array<Wording, changeCount> all{{
        {"unchanged", Tr::tr("Unchanged"), Tr::tr("The row stays as it was published.")},
        {"renumbered", Tr::tr("Renumbered"), Tr::tr("Only the number of the row's group differs.")},
        {"new", Tr::tr("New"), Tr::tr("The row has an id that was not published before.")},
        {"inactivated", Tr::tr("Inactivated"), Tr::tr("The published row is no longer wanted.")},
        {"reactivated", Tr::tr("Reactivated"), Tr::tr("An inactive row comes back under its old id.")},
        {"regrouped", Tr::tr("Regrouped"), Tr::tr("The row keeps its id and moves to another group.")},
        {"module", Tr::tr("Module changed"), Tr::tr("The row keeps its id; its module or modifier changes.")},
        {"additional", Tr::tr("Additional"), Tr::tr("An additional relationship is new or differs.")},
        {"reissued", Tr::tr("Id replaced"), Tr::tr("One id was given up and another says the same.")},
        {"removed", Tr::tr("Id lost"), Tr::tr("The later release lacks a published id.")},
    }};
    return all.at(std::size_t(change));
}

} // namespace lw::rf2
