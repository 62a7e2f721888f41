#pragma once

#include "core/analyses/requirements/id_changes.h"

namespace lw::analyses {

/// As decisionsFollowing(), for what stands on the findings of rules over the project's requirements. The state is that
/// before the change.
MovedDecisions findingsFollowing(const ProjectState& state, const store::NewIds& ids,
                                 const QSet<requirements::ItemKey>& guesses);

} // namespace lw::analyses
