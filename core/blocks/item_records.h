#pragma once

#include "core/base/progress.h"
#include "core/blocks/json_lines.h"
#include "core/requirements/item.h"

#include <span>

namespace lw::blocks {

/// One line for each item, with all that a ranking or a scope can ask of it. Throws Error.
void writeItemRecords(const QString& path, std::span<const requirements::Item> items, const Progress& progress);
/// Throws Error.
requirements::Item itemOf(const JsonLine& record);

} // namespace lw::blocks
