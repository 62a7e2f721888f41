#pragma once

#include "views/widgets/theme.h"

#include <QIcon>

namespace lw::views {

/// Returns an icon from resources/icons, which is drawn at any size in the palette's text colour or in a mark's colour.
QIcon icon(const QString& name, Mark color = Mark::None);
/// Returns the mark's shape in its colour, or a null icon for an undecided result.
QIcon markIcon(Mark mark);

} // namespace lw::views
