#pragma once

#include "core/store/history.h"
#include "core/store/inputs.h"
#include "core/store/settings.h"

namespace lw::store {

class ItemStore;

/// Everything in a project at one moment. The parts are immutable, and one that an edit left alone keeps its address,
/// so a copy is cheap, may go to any thread, and tells by comparison what has changed.
struct ProjectState {
    QString path;
    QUuid uuid;
    /// Why nothing can be changed; empty if it can.
    QString readOnlyReason;
    /// What undo and redo would do; empty if nothing.
    QString undoText;
    QString redoText;

    Settings settings;
    Inputs inputs;
    std::shared_ptr<const std::vector<RunSummary>> runs;
    SharedHistory history;
    std::shared_ptr<const ItemStore> items;

    bool hasIssuedIds = false;

    /// The state of no project: it has every part, and nothing in them.
    static ProjectState empty();
    /// The paths of the project and of all its inputs, none of which an output may replace.
    QStringList files() const;
};

} // namespace lw::store
