#pragma once

#include <QStringView>

#include <algorithm>

namespace lw::io {

/// Whether the text needs a leading apostrophe in a CSV file, lest a spreadsheet run it as a formula; a plain negative
/// number does not. Apostrophes already there are looked past, so that taking one off again always gives the text back.
inline bool needsFormulaGuard(QStringView text) {
    while (text.startsWith(u'\'')) {
        text = text.sliced(1);
    }
    if (text.startsWith(u'-') && text.size() > 1) {
        return !std::all_of(text.begin() + 1, text.end(),
                            [](QChar sign) { return (sign >= u'0' && sign <= u'9') || sign == u'.'; }) ||
               text.count(u'.') > 1 || text.back() == u'.';
    }
    return !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front());
}

} // namespace lw::io
