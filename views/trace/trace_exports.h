#pragma once

#include "core/project/graphs/labelling.h"
#include "views/widgets/export_choice.h"

namespace lw::views {

/// What a trace can leave as, apart from its list and pictures. The labelling may be null. A perturbed copy is made at
/// the highest level of the sweep in the settings.
QList<ExportChoice> traceExports(const project::SharedLabelling& labelling, const QVariantMap& settings);

} // namespace lw::views
