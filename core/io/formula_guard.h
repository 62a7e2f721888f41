#pragma once

#include <QStringView>

namespace lw::io {

/// Whether the text needs a leading apostrophe in a CSV file, lest a spreadsheet run it as a formula. Apostrophes
/// already there are looked past, so that taking one off again always gives the text back.
inline bool needsFormulaGuard(QStringView text) {
    for (const QChar letter : text) {
        if (letter != u'\'') {
            return letter == u'=' || letter == u'+' || letter == u'-' || letter == u'@' || letter == u'\t' ||
                   letter == u'\r';
        }
    }
    return false;
}

} // namespace lw::io
