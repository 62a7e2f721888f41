#pragma once

#include "core/base/standing.h"
#include "core/lists/rows.h"

#include <QColor>

/// This file defines the look: the spacing, the palettes, and the colours that carry meaning. Colours follow the
/// application's palette, so a widget asks for them when it paints, or again on QEvent::PaletteChange.
namespace lw::views {

namespace spacing {
constexpr int small = 4;
constexpr int medium = 8;
constexpr int large = 16;
} // namespace spacing

enum class Theme : quint8 { System, Light, Dark };

void applyTheme(Theme theme);
bool isDark();

using lists::Mark, lists::markLabel, lists::markOf;

/// Returns a mark's colour. Each mark also has a shape; see markIcon().
QColor markColor(Mark mark);
/// Returns the one colour that marks what is chosen or can be clicked.
QColor accentColor();

/// Returns the colour of a score from 0 to 1, on a ramp that starts near the background and moves evenly in lightness.
QColor scoreColor(double score);
/// Returns the colour of secondary text.
QColor mutedColor();
/// Returns the colour of borders and grid lines.
QColor lineColor();
/// Returns a mix of the background and the colour, from the background at strength 0 to the colour at 1.
QColor tint(const QColor& color, double strength);

} // namespace lw::views
