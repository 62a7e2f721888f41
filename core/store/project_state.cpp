#include "core/store/project_state.h"

#include "core/analyses/requirements/review.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/store/item_store.h"

namespace lw::store {

ProjectState ProjectState::empty() {
    ProjectState state{.runs = std::make_shared<const std::vector<RunSummary>>(),
                       .history = std::make_shared<const History>(),
                       .items = std::make_shared<const ItemStore>(std::vector<StoredItem>())};
    state.review = analyses::Review::of(state.items->live(), *state.history, {});
    return state;
}

bool ProjectState::holdsNothing() const {
    return history->entries().empty() && inputs.isEmpty() && !hasIssuedIds && items->rows().empty() &&
           !analyses::hasRuleTexts(*this);
}

} // namespace lw::store
