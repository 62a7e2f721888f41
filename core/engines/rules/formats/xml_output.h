#pragma once

#include "core/engines/rules/rule.h"

namespace lw::rules {

/// The element as it stands in its file: indented by one level, and ending in a line end.
QString xmlOf(const Rule& rule);
QString xmlOf(const Pattern& pattern);

/// The text with the element added as the root's last child; the rest stays as it was typed. Blank text gets a root.
QString withElement(const QString& text, const QString& root, const QString& element);

} // namespace lw::rules
