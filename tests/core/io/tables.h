#pragma once

#include "core/io/tables/table.h"

namespace lw::test {

/// The header, then each row: columns parted by "|", and a column's several values by "+".
inline QStringList linesOf(const io::Table& table) {
    QStringList lines{table.columns().join(u'|')};
    for (const io::Row& row : table.rows()) {
        QStringList values;
        for (int column = 0; column < table.columns().size(); ++column) {
            values << row.all(column).join(u'+');
        }
        lines << values.join(u'|');
    }
    return lines;
}

inline bool isIdOrText(const QString& name) {
    return name == u"id" || name == u"text";
}

} // namespace lw::test
