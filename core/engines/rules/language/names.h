#pragma once

#include "core/engines/rules/language/syntax.h"

namespace lw::rules {

/// Throws Error at an unknown name, a wrong number of arguments or a cycle, in any definition, used or not.
void checkNames(const Library& library);

} // namespace lw::rules
