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

/// Applies edits one at a time, each to the state that the last one left, and collects what takes them all back.
class Steps {
public:
    explicit Steps(Draft& target) : draft(target) {}

    void apply(const Edit& edit);
    /// It is empty if nothing has changed.
    Edit reversal() const;

    Draft& draft;

private:
    std::vector<Edit> m_reversals;
};

/// Changes some settings of a section. A null value sets one back to its default.
Edit changeSettings(const QString& section, const QVariantMap& changes);

/// The edit, such that taking it back also gives these settings the values that they had before it, whoever has changed
/// them since.
Edit keepingSettings(const QString& section, const QStringList& keys, Edit edit);

/// The edits one after another, as one step.
Edit inSequence(std::vector<Edit> edits);

} // namespace lw::store
