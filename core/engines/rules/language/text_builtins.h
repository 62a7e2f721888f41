#pragma once

#include "core/engines/rules/language/builtins.h"

namespace lw::rules {

/// The built-in functions of text. They count in code points, and give an absent value for missing text.
std::vector<Builtin> textBuiltins();

/// The text without ASCII white space at its ends.
std::string_view trimmed(std::string_view text);

} // namespace lw::rules
