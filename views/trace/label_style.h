#pragma once

#include "core/analyses/trace/labelling.h"
#include "core/analyses/trace/link_words.h"
#include "views/widgets/theme.h"
class QPainter;

namespace lw::views {

/// Grey, amber, vermilion and blue, which stay apart under the common kinds of colour blindness.
QColor labelColor(graphs::Label label);
/// A circle, a diamond, a cross or a plus in the label's colour.
void paintLabelShape(QPainter& painter, graphs::Label label, const QPointF& centre, double radius);

/// The changes that are labels too look like those. Moved is a purple triangle, renamed a green square and rewired a
/// teal ring.
QColor changeColor(graphs::Change change);
void paintChangeShape(QPainter& painter, graphs::Change change, const QPointF& centre, double radius);

} // namespace lw::views
