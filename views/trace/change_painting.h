#pragma once

#include "views/trace/change_scene.h"

class QPainter;
class QPalette;

namespace lw::views {

/// Names the units that stand out. Either may be none.
struct ChangeFocus {
    /// It gets a ring.
    graphs::Index chosen = graphs::none;
    /// The ties of all others are faded.
    graphs::Index pointedAt = graphs::none;
};

/// Paints the scene in the painter's font, and a legend of the changes that it has in the line below its canvas.
void paintChanges(QPainter& painter, const ChangeScene& scene, const ChangeFocus& focus, const QPalette& palette);

} // namespace lw::views
