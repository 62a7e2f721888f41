#pragma once

#include "core/store/history.h"
#include "core/store/inputs.h"
#include "core/store/settings.h"

namespace lw::store {

class ItemStore;

/// Holds everything in a project at one moment. The parts are immutable, and a part that an edit left alone keeps its
/// address. A copy is therefore cheap, may go to any thread, and can be compared with another to see what has changed.
struct ProjectState {
    QString path;
    QUuid uuid;
    /// Says why the project cannot be changed. It is empty if it can.
    QString readOnlyReason;
    /// These name what undo and redo would do. Each is empty if there is no such step.
    QString undoText;
    QString redoText;

    Settings settings;
    Inputs inputs;
    std::shared_ptr<const std::vector<RunSummary>> runs;
    SharedHistory history;
    std::shared_ptr<const ItemStore> items;

    bool hasIssuedIds = false;

    /// Returns the state that stands for no project. It has every part, and each is empty.
    static ProjectState empty();
    /// Returns the paths of the project and of all its inputs, none of which an output may replace.
    QStringList files() const;
};

} // namespace lw::store
