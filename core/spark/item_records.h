#pragma once

#include "core/base/progress.h"
#include "core/engines/requirements/item.h"
#include "core/spark/json_lines.h"

#include <span>

namespace lw::spark {

/// One line for each item, with all that a ranking or a scope can ask of it. Throws Error.
void writeItemRecords(const QString& path, std::span<const requirements::Item> items, const Progress& progress);
/// Throws Error.
requirements::Item itemOf(const JsonLine& record);

/// Whether the item is among those that "from" or "to" of the settings picks, as all are if that is not set.
bool isPicked(const requirements::Item& item, const QVariantMap& settings, const QString& key);
/// A hash of what the item's scores depend on, and of its place in the settings' scope.
QString fingerprintOf(const requirements::Item& item, const QVariantMap& settings);

} // namespace lw::spark
