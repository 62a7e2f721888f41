#pragma once

#include "core/analyses/requirements/cluster_list.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// Some of a list's clusters, each named after its first member.
class ClusterRows : public Rows {
public:
    /// In the order of the tab's headline counts. A cluster is at a stage of the review if one of its links is.
    enum class Kind : quint8 { All, ToReview, Accepted, Rejected, AnotherLook, Several };

    /// `kept` is an item whose cluster is listed whatever its kind, so that it does not vanish while being worked on.
    ClusterRows(std::shared_ptr<const analyses::ClusterList> list, Kind kind,
                const std::optional<requirements::ItemKey>& kept);

    static bool isOfKind(const analyses::ClusterEntry& entry, Kind kind);
    const analyses::ClusterEntry& at(qsizetype row) const { return m_entries[row]; }
    const requirements::Item& firstMember(qsizetype row) const;
    /// The identity of the row that holds the item, if it is live.
    std::optional<quint64> identityFor(const requirements::ItemKey& key) const;

    QList<Column> columns() const override;
    qsizetype count() const override { return std::ssize(m_entries); }
    QVariant cell(qsizetype row, int column) const override;
    quint64 identity(qsizetype row) const override;
    /// A cluster meets a term if any member does.
    Test testFor(const FilterTerm& term, const Progress& progress) const override;

private:
    std::span<const requirements::ItemIndex> members(qsizetype row) const;

    std::shared_ptr<const analyses::ClusterList> m_list;
    std::vector<analyses::ClusterEntry> m_entries;
};

} // namespace lw::views
