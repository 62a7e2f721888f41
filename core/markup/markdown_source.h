#pragma once

#include "core/markup/blocks.h"

namespace lw::markup {

/// Returns Markdown in a form that md4c reads as GitHub does. Each line of the file ends in a line feed, and a carriage
/// return is a blank line that was added.
QByteArray preparedMarkdown(QByteArray source);

/// Returns the rows of a table that is drawn with +---+, which is a mere paragraph to CommonMark. Any other block comes
/// back as it is.
std::vector<Block> withDrawnTableRead(Block block);

} // namespace lw::markup
