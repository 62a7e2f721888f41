#pragma once

#include "core/base/parameter.h"

namespace lw::cli {

/// Throws Error at a given option that is among those of all methods, but not among those that the chosen one uses.
/// An option that would be ignored is more likely a mistake than a wish.
void refuseOptionsOfOtherMethods(const QVariantMap& given, const Parameters& ofAllMethods, const Parameters& used,
                                 const QString& method);

} // namespace lw::cli
