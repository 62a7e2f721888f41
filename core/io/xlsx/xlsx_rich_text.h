#pragma once

#include "core/io/input/plain_text.h"

namespace lw::io {

class XmlReader;

/// Reads the font or the run properties that have just started.
TextStyle readFont(XmlReader& xml);

/// Holds a shared or inline string as it reads in an ordinary cell, and in a cell whose font is struck out. A run with
/// properties of its own does not take the cell's font.
struct RichText {
    /// Reads the string that has just started, without its phonetic guides.
    static RichText read(XmlReader& xml);
    static RichText ofPlain(const QString& text);

    /// Returns whether it is what ofPlain() makes of its text.
    bool isPlain() const { return !usual.effects.any() && inStruckCell.text.isEmpty(); }

    PlainText usual;
    PlainText inStruckCell;
};

/// The format writes a character that XML cannot hold as _x000D_. This undoes that.
QString withoutEscapes(const QString& text);

} // namespace lw::io
