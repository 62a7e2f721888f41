#pragma once

#include "core/engines/rules/language/specification.h"

namespace lw::rules {

/// The bfunc or mfunc of a .class file, whose code runs in this process. The first call loads the Java of JAVA_HOME,
/// or else that on the PATH. Throws Error if there is none, or if the class cannot be used.
std::shared_ptr<const ForeignFunctions> loadJavaClass(const QString& path, bool asMatchers);

} // namespace lw::rules
