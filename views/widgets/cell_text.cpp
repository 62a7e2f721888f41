#include "views/widgets/parts.h"
#include "views/widgets/rows.h"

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
        return timeText(value.toDateTime().toMSecsSinceEpoch());
    default:
        return value.toString().left(longest).simplified();
    }
}

} // namespace lw::views
