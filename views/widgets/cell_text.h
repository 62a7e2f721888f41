#pragma once

#include "core/lists/rows.h"

#include <QFontMetrics>

namespace lw::views {

using lists::Column, lists::Remark, lists::RowOrder, lists::Rows, lists::SharedRows;

/// Returns a cell as the screen shows it: on one line, with numbers and times as the locale spells them.
QString cellText(const QVariant& value, Column::Kind kind);

/// Says how much a text has in common with others, counted in letters from its start.
struct Likeness {
    /// Many texts of the column share this many first letters with it.
    qsizetype opening = 0;
    /// The text that it is compared with shares this many first letters with it.
    qsizetype shared = 0;
};

/// Shortens a text to the width by leaving out what it has in common with others, so that what sets it apart stays.
QString cutWhereAlike(const QString& text, Likeness likeness, const QFontMetrics& metrics, int width);

} // namespace lw::views
