#include "core/project/project_state.h"

#include "core/project/constraints/rules_setup.h"
#include "core/project/requirements/item_store.h"
#include "core/project/requirements/review.h"

namespace lw::project {

ProjectState ProjectState::empty() {
    ProjectState state{.runs = std::make_shared<const std::vector<RunSummary>>(),
                       .history = std::make_shared<const History>(),
                       .items = std::make_shared<const ItemStore>(std::vector<StoredItem>())};
    state.review = Review::of(state.items->live(), *state.history, {});
    return state;
}

bool ProjectState::holdsNothing() const {
    return history->entries().empty() && inputs.isEmpty() && !hasIssuedIds && items->rows().empty() &&
           !hasRuleTexts(*this);
}

} // namespace lw::project
