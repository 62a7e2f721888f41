#pragma once

#include "core/analyses/requirements/clusters/cluster_list.h"
#include "core/analyses/requirements/search/item_rows.h"
#include "views/widgets/cell_text.h"
#include "views/widgets/count_bar.h"

namespace lw::views {

/// Some of a list's clusters, each named after its item to keep.
class ClusterRows : public Rows {
public:
    using Filter = std::function<bool(const analyses::ClusterEntry&)>;

    /// `kept` is an item whose cluster is listed whatever the filter says, so that it does not vanish while being
    /// worked on.
    ClusterRows(std::shared_ptr<const analyses::ClusterList> list, const Filter& passes,
                const std::optional<requirements::ItemKey>& kept);

    /// A cluster is at a stage of the review if one of its links or proposals is.
    static bool isAt(Stage stage, const analyses::ClusterEntry& entry);
    const analyses::ClusterEntry& at(qsizetype row) const { return m_entries[row]; }
    const requirements::Item& firstMember(qsizetype row) const;
    /// The identity of the row that holds the item, if it is live.
    std::optional<quint64> identityFor(const requirements::ItemKey& key) const;

    QList<Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_entries); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override;
    /// A cluster has the values of all its members, and the notes on their links.
    Reader reader(int column) const override;
    Reader wordReader() const override;

private:
    std::span<const requirements::ItemIndex> members(qsizetype row) const;
    Reader ofMembers(Reader read) const;

    std::shared_ptr<const analyses::ClusterList> m_list;
    std::vector<analyses::ClusterEntry> m_entries;
    analyses::ItemRows m_items;
    /// The notes on the links of each item, by its place.
    QMultiHash<qsizetype, const QString*> m_notes;
};

/// Returns whether the shown list, which may be null, has the rows of the other in the same order.
bool haveSameRows(const Rows* shown, const Rows& other);

} // namespace lw::views
