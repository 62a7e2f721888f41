#pragma once

#include "core/project/project_state.h"
#include "core/requirements/formats/import.h"

/// A project remembers which column the analyst said is which, for the next file that has the same columns.
namespace lw::project {

/// The section of the settings that holds them.
constexpr QLatin1String mappingsSection("requirements/mappings");

/// Names the document's set of columns.
QString layoutOf(const requirements::Document& document);

QVariantMap rememberedMapping(const ProjectState& state, const QString& layout);

/// The section's values with this mapping among them.
QVariantMap withMapping(const ProjectState& state, const QString& layout, const QVariantMap& mapping);

} // namespace lw::project
