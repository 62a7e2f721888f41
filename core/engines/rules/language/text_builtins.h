#pragma once

#include "core/engines/rules/data/values.h"
#include "core/engines/rules/language/builtins.h"

namespace lw::rules {

/// The built-in functions of text. They count in code points, and give an absent value for missing text.
std::vector<Builtin> textBuiltins();

/// These two let a rule over data use a field that holds a JSON array as a list. Any other text is its own one item,
/// and has its usual length.
const Builtin& itemsOfField();
const Builtin& lengthOfField();

} // namespace lw::rules
