#include "core/base/tr.h"
#include "core/engines/rules/java/java_functions.h"

namespace lw::rules {

std::shared_ptr<const ForeignFunctions> loadJavaClass(const QString& path, bool /*asMatchers*/) {
    throw Error({path},
                Tr::tr("needs Java, but this copy of Linkwright was built without Java support. Install a JDK, such as "
                       "default-jdk-headless, and rebuild Linkwright, or write the functions in a .fn file."));
}

} // namespace lw::rules
