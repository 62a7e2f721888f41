#include "views/widgets/cell_text.h"

#include "core/base/tr.h"
#include "views/widgets/parts.h"

#include <QDateTime>

namespace lw::views {

QString cellText(const QVariant& value, Column::Kind kind) {
    constexpr qsizetype longest = 400;
    if (value.isNull()) {
        return {};
    }
    switch (kind) {
    case Column::Kind::Count:
        return countText(value.toLongLong());
    case Column::Kind::Score:
        return scoreText(value.toDouble());
    case Column::Kind::Time:
        return QLocale().toString(value.toDateTime(), Tr::tr("d MMM yyyy") + " hh:mm");
    default:
        return value.toString().left(longest).simplified();
    }
}

QString cutWhereAlike(const QString& text, Likeness likeness, const QFontMetrics& metrics, int width) {

    constexpr QChar ellipsis(u'…');
    if (metrics.horizontalAdvance(text) <= width) {
        return text;
    }
    const auto cut = [&](const QString& part, int room) { return metrics.elidedText(part, Qt::ElideRight, room); };
    const qsizetype start = likeness.opening;
    const QString own = start == 0 ? text : ellipsis + text.sliced(start);
    if (likeness.shared > start && metrics.horizontalAdvance(text.sliced(start, likeness.shared - start)) > width / 2) {
        // The texts differ late. A little of the start still says what they are about.
        const QString rest = cut(text.sliced(likeness.shared), width * 2 / 3);
        const QString head =
            cut(own.chopped(text.size() - likeness.shared) + ellipsis, width - metrics.horizontalAdvance(rest));
        return (head.isEmpty() ? ellipsis : head) + rest;
    }
    if (start == 0) {
        return cut(text, width);
    }
    // Whole words of the opening fill the room that is left.
    const QString head = cut(text.first(start) + ellipsis, width - metrics.horizontalAdvance(text.sliced(start)));
    const qsizetype kept = head.lastIndexOf(u' ') + 1;
    return kept == 0 ? cut(own, width) : head.first(kept) + own;
}

} // namespace lw::views
