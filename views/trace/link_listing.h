#pragma once

#include "core/analyses/trace/labelling.h"
#include "core/analyses/trace/link_rows.h"
#include "views/widgets/cell_text.h"
#include "views/widgets/count_bar.h"

namespace lw::views {

/// The tab's own counts, in their order. Requirements are reworded and renumbered, and nodes moved, renamed and
/// rewired.
enum class LinkFilter : quint8 {
    Unchanged,
    Moved,
    Renamed,
    Rewired,
    Reworded,
    Renumbered,
    Edited,
    Removed,
    Added,
    Wrong
};

struct LinkListing {
    /// They are in the order of rankOf(). Rejected links come in the order of their verdicts.
    std::shared_ptr<const std::vector<analyses::TracedItem>> items;

    ReviewCounts review;
    QList<qint64> counts = QList<qint64>(int(LinkFilter::Wrong) + 1);
};

LinkListing listLinks(const analyses::Labelling& labelling, graphs::Kind kind, Stage stage,
                      std::optional<LinkFilter> filter);

} // namespace lw::views
