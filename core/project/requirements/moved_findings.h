#pragma once

#include "core/project/requirements/id_changes.h"

namespace lw::project {

/// As decisionsFollowing(), for what stands on the findings of rules over the project's requirements. The state is that
/// before the change.
MovedDecisions findingsFollowing(const ProjectState& state, const NewIds& ids,
                                 const QSet<requirements::ItemKey>& guesses);

} // namespace lw::project
