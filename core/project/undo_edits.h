#pragma once

#include "core/project/edit.h"

namespace lw::project {

/// Makes the project as it is now the point past which nothing can be undone. It changes nothing in the file.
Edit forgetUndoSteps();

} // namespace lw::project
