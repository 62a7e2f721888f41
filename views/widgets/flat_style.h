#pragma once

namespace lw::views {

/// Gives the application its style, which draws flat controls and takes every colour from the palette.
void applyStyle();

} // namespace lw::views
