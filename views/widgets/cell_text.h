#pragma once

#include "views/widgets/rows.h"

namespace lw::views {

/// A cell as the screen shows it: on one line, with numbers and times as the locale spells them.
QString cellText(const QVariant& value, Column::Kind kind);

} // namespace lw::views
