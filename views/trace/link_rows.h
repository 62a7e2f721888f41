#pragma once

#include "core/analyses/trace/labelling.h"
#include "views/widgets/count_bar.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// The tab's own counts, in their order. Requirements have their changes in place of Matched and Modified.
enum class LinkFilter : quint8 { Matched, Modified, Unchanged, Reworded, Renumbered, Edited, Removed, Added, Wrong };

/// A node or edge of one graph. Whatever link it is part of can be looked up under any labelling.
struct TracedItem {
    graphs::Kind kind = graphs::Kind::Node;
    graphs::Side side = graphs::Side::Original;
    graphs::Index item = 0;
    /// Set for a link that was rejected: then it is always that link, to this node or to none.
    std::optional<graphs::NodeIndex> rejected;

    /// The link's original item, or else its perturbed one.
    static TracedItem of(graphs::Kind kind, const graphs::Link& link);
    static TracedItem ofRejected(const graphs::Link& node);
    graphs::Link linkIn(const analyses::Labelling& labelling) const;
    quint64 identity() const;
    bool operator==(const TracedItem&) const = default;
};

struct LinkListing {
    /// Least certain first, and among equals the changes. Rejected links come in the order of their verdicts.
    std::shared_ptr<const std::vector<TracedItem>> items;
    qint64 all = 0;
    ReviewCounts review;
    QList<qint64> counts = QList<qint64>(int(LinkFilter::Wrong) + 1);
};

LinkListing listLinks(const analyses::Labelling& labelling, graphs::Kind kind, Stage stage,
                      std::optional<LinkFilter> filter);

class LinkRows : public Rows {
public:
    /// The items may have been listed under an earlier labelling of the same run.
    LinkRows(std::shared_ptr<const std::vector<TracedItem>> items, analyses::SharedLabelling labelling)
        : m_items(std::move(items)), m_labelling(std::move(labelling)) {}

    const TracedItem& at(qsizetype row) const { return (*m_items)[std::size_t(row)]; }
    const analyses::SharedLabelling& labelling() const { return m_labelling; }

    QList<Column> columns() const override;
    qsizetype count() const override { return std::ssize(*m_items); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return at(row).identity(); }
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;

private:
    std::shared_ptr<const std::vector<TracedItem>> m_items;
    analyses::SharedLabelling m_labelling;
};

} // namespace lw::views
