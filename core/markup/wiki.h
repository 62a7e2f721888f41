#pragma once

#include "core/base/error.h"
#include "core/io/input/plain_text.h"

namespace lw::markup {

/// Returns whether the text has something that only Jira's wiki markup has, such as {code} or [label|http://…].
bool showsWikiMarkup(const QString& text);

/// Returns Jira's wiki markup as plain text. Code stays exactly as it is. Throws Error past the limits on HTML.
io::PlainText plainOfWiki(const QString& text, const Location& location);

} // namespace lw::markup
