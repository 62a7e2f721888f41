#include "views/widgets/table/list_cursor.h"

namespace lw::views {

CursorPlaces locate(const ListCursor& cursor, const Rows& rows, const lists::Arranged& arranged) {
    // A view slows with the square of its selection's ranges, so a selection that sorting has scattered is given up.
    constexpr std::size_t mostSpans = 500;
    CursorPlaces places;
    const auto findCurrent = [&](const auto& range, const auto& identityOf) {
        if (const auto found = std::ranges::find(range, cursor.current, identityOf); found != range.end()) {
            places.current = quint32(found - range.begin());
        }
    };
    if (cursor.isOnHeading) {
        findCurrent(arranged.groups, &lists::Group::identity);
    } else if (cursor.current) {
        findCurrent(arranged.order, [&](quint32 row) { return rows.identity(row); });
    }
    const std::size_t count = cursor.selected.isEmpty() || !arranged.groups.empty() ? 0 : arranged.order.size();
    for (quint32 place = 0; place < count && places.selected.size() <= mostSpans; ++place) {
        if (!cursor.selected.contains(rows.identity(arranged.order[place]))) {
            continue;
        }
        if (places.selected.empty() || places.selected.back().end != place) {
            places.selected.push_back({place, place});
        }
        ++places.selected.back().end;
    }
    if (places.selected.size() > mostSpans) {
        places.selected.clear();
    }
    return places;
}

} // namespace lw::views
