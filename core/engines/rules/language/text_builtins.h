#pragma once

#include "core/engines/rules/data/values.h"
#include "core/engines/rules/language/builtins.h"

namespace lw::rules {

/// The built-in functions of text. They count in code points, and give an absent value for missing text.
std::vector<Builtin> textBuiltins();

} // namespace lw::rules
