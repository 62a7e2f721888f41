#pragma once

#include "core/io/xml.h"

namespace lw::requirements {

/// At a start tag: the XHTML up to its end tag as plain text. Blocks and breaks become lines, the cells of a table are
/// parted by tabs, and other white space collapses as in a browser.
QString readXhtmlText(io::XmlReader& xml);

} // namespace lw::requirements
