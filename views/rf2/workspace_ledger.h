#pragma once

#include "core/analyses/rf2/project_ledger.h"
#include "views/shell/workspace.h"

namespace lw::views {

/// The open project's ledger, for a background job: each use waits for the project's own thread. It throws Error if the
/// project with that UUID is no longer open or cannot be written.
analyses::ProjectLedger ledgerOf(Workspace& workspace, const QUuid& project, const Progress& progress);

} // namespace lw::views
