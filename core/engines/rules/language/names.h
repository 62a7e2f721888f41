#pragma once

#include "core/engines/rules/language/syntax.h"

namespace lw::rules {

/// Throws Error at an unknown name, a wrong number of arguments or a cycle, in any definition, used or not.
void checkNames(const Library& library);
/// Does the same for an expression outside the library, in which the given variables are known.
void checkNames(const Library& library, const Syntax& syntax, const QStringList& variables);

/// Returns the advice for someone who writes null.
QString hintAtEmpty();

} // namespace lw::rules
