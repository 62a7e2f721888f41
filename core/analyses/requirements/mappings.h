#pragma once

#include "core/engines/requirements/formats/import.h"
#include "core/store/project_state.h"

/// A project remembers which column the analyst said is which, for the next file that has the same columns.
namespace lw::analyses {

/// The section of the settings that holds them.
constexpr QLatin1String mappingsSection("requirements/mappings");

/// Names the document's set of columns.
QString layoutOf(const requirements::Document& document);

QVariantMap rememberedMapping(const store::ProjectState& state, const QString& layout);

/// The section's values with this mapping among them.
QVariantMap withMapping(const store::ProjectState& state, const QString& layout, const QVariantMap& mapping);

} // namespace lw::analyses
