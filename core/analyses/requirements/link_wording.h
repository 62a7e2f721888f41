#pragma once

#include "core/analyses/wording.h"

namespace lw::analyses {

Wording linkWording();

} // namespace lw::analyses
