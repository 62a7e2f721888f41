#pragma once

#include "core/base/parameter.h"
#include "core/engines/graphs/comparison.h"

namespace lw::spark {

/// "top".
Parameter crossTopParameter();

/// Does the whole of the job `cross` on this machine, and writes its candidates as one file. Throws Error.
void writeCrossProduct(const QString& path, const graphs::Comparison& comparison, const QVariantMap& settings,
                       const Progress& progress);

} // namespace lw::spark
