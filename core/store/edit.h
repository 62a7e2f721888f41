#pragma once

#include "core/store/project_state.h"

#include <functional>

namespace lw::store {

/// What an edit works on. Both the file and the state are changed if it returns, and neither if it throws.
struct Draft {
    const Database& database;
    ProjectState& state;
    QString author;
    Progress progress;
};

/// A change to a project, worked out against the state that it finds when its turn comes. Applying it gives the edit
/// that takes it back, or an empty one if it changed nothing.
struct Edit {
    std::function<Edit(Draft&)> apply;
};

/// The edits one after another, as one step.
Edit inSequence(std::vector<Edit> edits);

} // namespace lw::store
