#pragma once

#include "core/constraints/language/syntax.h"

namespace lw::constraints {

/// Throws Error at an unknown name, a wrong number of arguments or a cycle, in any definition, used or not.
void checkNames(const Library& library);

} // namespace lw::constraints
