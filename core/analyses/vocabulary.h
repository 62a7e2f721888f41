#pragma once

#include "core/lists/filter.h"
#include "core/store/item_store.h"

namespace lw::analyses {

/// Every analysis uses the store's types, so they are imported into this namespace.
using store::Database, store::Decision, store::Draft, store::Edit, store::History, store::Input, store::ItemStore,
    store::Judgement, store::ProjectState, store::RunSummary, store::Settings, store::SharedDecision,
    store::SharedHistory, store::Steps, store::StoredItem, store::Subject;

/// The same goes for the types of the lists in which results are shown.
using lists::Mark, lists::markLabel, lists::markOf, lists::Remark, lists::Rows, lists::Where;

} // namespace lw::analyses
