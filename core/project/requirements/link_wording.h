#pragma once

#include "core/project/wording.h"

namespace lw::project {

Wording linkWording();

} // namespace lw::project
