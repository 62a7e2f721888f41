#pragma once

#include "core/base/standing.h"

#include <QColor>

/// The one look: spacing, palettes, and the colours that carry meaning. Colours follow the application's palette, so a
/// widget asks for them when it paints, or again on QEvent::PaletteChange.
namespace lw::views {

namespace spacing {
constexpr int small = 4;
constexpr int medium = 8;
constexpr int large = 16;
} // namespace spacing

enum class Theme : quint8 { System, Light, Dark };

/// Sets the application's style, which takes every colour from the palette.
void applyStyle();
void applyTheme(Theme theme);
bool isDark();

/// Where a result stands with the analyst. Each has a colour and a shape. Settled is undecided, but made moot by other
/// decisions.
enum class Mark : quint8 { None, Open, Accepted, Rejected, Suspect, Settled };

Mark markOf(Standing standing);
QString markLabel(Mark mark);
QColor markColor(Mark mark);

/// The ramp for scores from 0 to 1, which starts near the background and moves evenly in lightness.
QColor scoreColor(double score);
/// For secondary text.
QColor mutedColor();
/// For borders and grid lines.
QColor lineColor();
/// So much of the way from the background to the colour.
QColor tint(const QColor& color, double strength);

} // namespace lw::views
