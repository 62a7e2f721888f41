#pragma once

#include "views/widgets/theme.h"

#include <QIcon>

namespace lw::views {

/// One of resources/icons, drawn at any size in the palette's text colour, or in a mark's.
QIcon icon(const QString& name, Mark color = Mark::None);
/// The mark's shape in its colour; none for an undecided result.
QIcon markIcon(Mark mark);

} // namespace lw::views
