#pragma once

#include "core/base/parameter.h"

#include <algorithm>

/// Reading settings by a list of parameters.
namespace lw {

/// Parameter::valueIn() of the one with this key, which must be among them.
inline QVariant settingOf(const Parameters& parameters, const QString& key, const QVariantMap& settings) {
    return std::ranges::find(parameters, key, &Parameter::key)->valueIn(settings);
}

/// The parameters of every row of a table of methods. A key may occur more than once.
template <typename Methods>
Parameters parametersOfAll(const Methods& methods) {
    Parameters parameters;
    for (const auto& method : methods) {
        parameters += method.parameters;
    }
    return parameters;
}

} // namespace lw
