#pragma once

#include "core/store/item_store.h"

namespace lw::analyses {

/// The store's types are the vocabulary of every analysis.
using store::Database, store::Decision, store::Draft, store::Edit, store::History, store::Input, store::ItemStore,
    store::Judgement, store::ProjectState, store::RunSummary, store::Settings, store::SharedDecision,
    store::SharedHistory, store::Steps, store::StoredItem, store::Subject;

} // namespace lw::analyses
