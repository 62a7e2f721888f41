#pragma once

#include "core/lists/filter.h"

#include <span>

namespace lw::lists {

/// How the analyst wants to see a list. Columns are named by their keys, and an empty key stands for none.
struct Arrangement {
    QString filter;
    QString sortKey;
    Qt::SortOrder sortOrder = Qt::AscendingOrder;
    QString groupKey;

    bool isPlain() const { return sortKey.isEmpty() && groupKey.isEmpty() && filter.trimmed().isEmpty(); }
};

/// Rows that have the same values in one column.
struct Group {
    /// It is the same for the same values in a later list.
    quint64 identity = 0;
    /// Its rows stand together in the arranged order, from this place on.
    quint32 begin = 0;
    quint32 size = 0;
};

/// The stretches of time by which moments are grouped.
enum class TimeUnit : quint8 { Year, Month, Day, Hour, Minute, Second };

/// A list's rows as they are to be shown.
struct Arranged {
    RowOrder order;
    /// The largest group comes first. There are none unless the rows are grouped.
    std::vector<Group> groups;
    int groupColumn = -1;
    /// Whether a group stands for a stretch of scores or of time, and not for exact values.
    bool isCoarse = false;
    TimeUnit timeUnit = TimeUnit::Day;
    /// What the filter has to say about values that it could not compare.
    QStringList notes;

    std::span<const quint32> rowsOf(const Group& group) const {
        return std::span(order).subspan(group.begin, group.size);
    }
};

/// Filters, sorts and groups a list. Scores are grouped by tenths, and times by a unit that suits their span. A key
/// that the list lacks is ignored. Throws Error as selectRows() does.
Arranged arrange(const Rows& rows, const Arrangement& arrangement, const Progress& progress);

/// Returns the values that a group's rows share. There are none for the group of rows without a value.
QStringList valuesOf(const Rows& rows, const Arranged& arranged, const Group& group);

} // namespace lw::lists
