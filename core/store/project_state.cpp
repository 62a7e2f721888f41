#include "core/store/project_state.h"

#include "core/store/item_store.h"

namespace lw::store {

ProjectState ProjectState::empty() {
    return {.runs = std::make_shared<const std::vector<RunSummary>>(),
            .history = std::make_shared<const History>(),
            .items = std::make_shared<const ItemStore>(std::vector<StoredItem>())};
}

QStringList ProjectState::files() const {
    QStringList paths{path};
    for (const QList<Input>& each : inputs) {
        paths << pathsOf(each);
    }
    return paths;
}

} // namespace lw::store
