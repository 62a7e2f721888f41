#pragma once

#include "core/store/project_state.h"

#include <functional>

namespace lw::store {

/// Holds what an edit works on. If the edit returns, both the file and the state are changed; if it throws, neither is.
struct Draft {
    const Database& database;
    ProjectState& state;
    QString author;
    Progress progress;
};

/// An edit is a change to a project, worked out against the state at the time when it is applied. Applying it returns
/// the edit that undoes it, or an empty one if it changed nothing.
struct Edit {
    std::function<Edit(Draft&)> apply;
};

/// Applies edits one at a time, each to the state that the last one left, and collects the edits that undo them.
class Steps {
public:
    explicit Steps(Draft& target) : draft(target) {}

    void apply(const Edit& edit);
    /// Returns the edit that undoes all the steps. It is empty if nothing has changed.
    Edit reversal() const;

    Draft& draft;

private:
    std::vector<Edit> m_reversals;
};

/// Returns an edit that changes some settings of a section. A null value restores a setting's default.
Edit changeSettings(const QString& section, const QVariantMap& changes);

/// Wraps the edit, so that undoing it also restores the values that these settings had before it, whoever has changed
/// them since.
Edit keepingSettings(const QString& section, const QStringList& keys, Edit edit);

/// Returns an edit that applies the edits one after another, as one step.
Edit inSequence(std::vector<Edit> edits);

} // namespace lw::store
