#pragma once

#include <QString>

namespace lw::io {

class XmlReader;

/// Holds the parts of a font that change what a text means.
struct FontMarks {
    /// Reads the font or the run properties that have just started.
    static FontMarks read(XmlReader& xml);

    bool isStruck = false;
    bool isRaised = false;
};

/// Holds a cell's text without what is struck out, and with powers written as 10^5.
struct CellText {
    QString text;
    bool hadStruck = false;
    bool hadPower = false;
};

/// Holds a shared or inline string as it reads in an ordinary cell, and in a cell whose font is struck out. A run with
/// properties of its own does not take the cell's font.
struct RichText {
    /// Reads the string that has just started, without its phonetic guides.
    static RichText read(XmlReader& xml);
    static RichText ofPlain(const QString& text);

    /// Returns whether it is what ofPlain() makes of its text.
    bool isPlain() const { return !usual.hadStruck && !usual.hadPower && inStruckCell.text.isEmpty(); }

    CellText usual;
    CellText inStruckCell;
};

/// The format writes a character that XML cannot hold as _x000D_. This undoes that.
QString withoutEscapes(const QString& text);

} // namespace lw::io
