#pragma once

#include "core/analyses/trace/link_words.h"
#include "core/base/tr.h"

namespace lw::analyses {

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
    graphs::Link linkIn(const Labelling& labelling) const;
    quint64 identity() const;
    bool operator==(const TracedItem&) const = default;
};

/// Links of nodes or edges. Each attribute is an optional column, in which a link has the values of both versions.
class LinkRows : public Rows {
public:
    /// The items may have been listed under an earlier labelling of the same run.
    LinkRows(std::shared_ptr<const std::vector<TracedItem>> items, SharedLabelling labelling);

    const TracedItem& at(qsizetype row) const { return (*m_items)[std::size_t(row)]; }
    const SharedLabelling& labelling() const { return m_labelling; }

    QList<lists::Column> columns() const override;
    qsizetype count() const override { return std::ssize(*m_items); }
    QString counted(qint64 rows) const override { return Tr::plural("%Ln {link|links}", rows); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override { return at(row).identity(); }
    Mark mark(qsizetype row) const override;
    Remark remark(qsizetype row) const override;
    Reader reader(int column) const override;
    Reader wordReader() const override;

private:
    Reader changeReader() const;

    std::shared_ptr<const std::vector<TracedItem>> m_items;
    SharedLabelling m_labelling;
    QStringList m_attributes;
};

} // namespace lw::analyses
