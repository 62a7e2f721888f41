#include "app/cli/method_options.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace lw::cli {

void refuseOptionsOfOtherMethods(const QVariantMap& given, const Parameters& ofAllMethods, const Parameters& used,
                                 const QString& method) {
    for (const Parameter& option : ofAllMethods) {
        if (given.contains(option.key) && std::ranges::count(used, option.key, &Parameter::key) == 0) {
            throw Error(Tr::tr("--%1 is not an option of the method %2. Leave it out, or choose another --method.")
                            .arg(option.key, method));
        }
    }
}

} // namespace lw::cli
