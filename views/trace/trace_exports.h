#pragma once

#include "core/analyses/trace/labelling.h"
#include "views/widgets/export_choice.h"

namespace lw::views {

/// What a trace can leave as, apart from its list and pictures. The labelling may be null. A perturbed copy is made at
/// the highest level of the sweep in the settings.
/// When an export starts, `tell` gets what it will leave out, or an empty text.
QList<ExportChoice> traceExports(const analyses::SharedLabelling& labelling, const QVariantMap& settings,
                                 const std::function<void(const QString&)>& tell);

} // namespace lw::views
