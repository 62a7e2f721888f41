#pragma once

#include "views/widgets/table/row_model.h"

namespace lw::views {

/// Names what is current and selected in a list, so that it can be found in a later list.
struct ListCursor {
    /// This is the identity of the current row or, if a heading is current, of its group.
    std::optional<quint64> current;
    bool isOnHeading = false;
    /// This holds the selected rows' identities. It is empty unless several rows of an ungrouped list are selected.
    QSet<quint64> selected;

    bool operator==(const ListCursor&) const = default;
};

/// Says where a cursor lies in an arranged list.
struct CursorPlaces {
    /// This is the place of the current row or, for a heading, the number of its group.
    std::optional<quint32> current;
    std::vector<RowModel::Span> selected;
};

/// Finds the cursor in a list. It looks at every row, so for a long list it belongs in the background.
CursorPlaces locate(const ListCursor& cursor, const Rows& rows, const lists::Arranged& arranged);

} // namespace lw::views
