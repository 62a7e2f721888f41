#pragma once

#include "core/io/input/plain_text.h"
#include "core/io/input/xml.h"

#include <QRegularExpression>

namespace lw::markup {

/// Returns HTML as plain text. Blocks and breaks become lines, the cells of a table are separated by tabs, and other
/// white space collapses as in a browser, unless the style keeps it. What only looks like a tag, as in List<String>,
/// stays. Throws Error past the limits on nesting and tags.
io::PlainText plainOfHtml(const QString& html, const Location& location, io::TextStyle style = {});

/// Does the same for the XHTML from the start tag at which the reader stands to its end tag.
io::PlainText readXhtml(io::XmlReader& xml);

/// Matches a start or end tag. The first group is the slash of an end tag, and the second is the name.
const QRegularExpression& htmlTag();

} // namespace lw::markup
