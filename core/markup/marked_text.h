#pragma once

#include "core/base/error.h"
#include "core/io/input/plain_text.h"

/// Turns markup and documents into plain text.
namespace lw::markup {

/// Says what is known of the markup in a file's texts.
enum class Syntax : quint8 {
    /// Each text has the markup that it shows, if any.
    Unknown,
    /// The same, but entities count even in a text without tags.
    Html,
    /// A text that is not HTML is Jira's wiki markup.
    Wiki,
    Plain,
};

/// Returns whether the text is HTML from its first character to its last.
bool isWholeHtml(const QString& text);

/// Returns the text without its HTML or wiki markup. Code stays, and a text without markup comes back as it is. Throws
/// Error past the limits on HTML.
io::PlainText plainOf(const QString& text, Syntax syntax, const Location& location);

/// Returns whether the second text is the first without its markup, apart from white space. It is false if struck text
/// or a power makes them say different things.
bool readsAs(const QString& marked, const QString& plain);

} // namespace lw::markup
