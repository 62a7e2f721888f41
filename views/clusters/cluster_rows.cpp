#include "views/clusters/cluster_rows.h"

#include "views/requirements/item_filter.h"

namespace lw::views {

ClusterRows::ClusterRows(std::shared_ptr<const analyses::ClusterList> list, const Filter& passes,
                         const std::optional<requirements::ItemKey>& kept)
    : m_list(std::move(list)) {
    const analyses::Review& review = *m_list->review;
    const auto keptItem = kept ? review.items()->find(*kept) : std::nullopt;
    std::ranges::copy_if(m_list->entries, std::back_inserter(m_entries), [&](const analyses::ClusterEntry& entry) {
        return passes(entry) || (keptItem && review.clusters().clusterOf(*keptItem) == entry.cluster);
    });
}

bool ClusterRows::isAt(Stage stage, const analyses::ClusterEntry& entry) {
    return stage == Stage::All || countAt(stage, entry.decided) + (stage == Stage::ToReview ? entry.candidates : 0) > 0;
}

std::span<const requirements::ItemIndex> ClusterRows::members(qsizetype row) const {
    return m_list->review->clusters().members(at(row).cluster);
}

const requirements::Item& ClusterRows::firstMember(qsizetype row) const {
    return (*m_list->review->items())[members(row).front()];
}

std::optional<quint64> ClusterRows::identityFor(const requirements::ItemKey& key) const {
    const analyses::Review& review = *m_list->review;
    const auto item = review.items()->find(key);
    if (!item) {
        return std::nullopt;
    }
    return review.items()->identity(review.clusters().members(review.clusters().clusterOf(*item)).front());
}

QList<Column> ClusterRows::columns() const {
    return {{Tr::tr("Size"), Column::Kind::Count, Tr::tr("Items joined by accepted similar or duplicates links.")},
            {Tr::tr("Could join"), Column::Kind::Count,
             Tr::tr("How many other items and clusters a pair in the queue would join it with.")},
            {Tr::tr("Cluster"), Column::Kind::Long, Tr::tr("Its first item.")}};
}

QVariant ClusterRows::cell(qsizetype row, int column) const {
    switch (column) {
    case 0:
        return at(row).size;
    case 1:
        return at(row).candidates;
    default:
        return Tr::tr("%1 %2").arg(m_list->review->items()->label(members(row).front()), firstMember(row).title());
    }
}

quint64 ClusterRows::identity(qsizetype row) const {
    return m_list->review->items()->identity(members(row).front());
}

Rows::Test ClusterRows::testFor(const FilterTerm& term, const Progress& progress) const {
    auto meets = itemsMeeting(*m_list->review->items(), term, progress);
    const QString& word = namesField(term, "note", Tr::tr("Note")) ? term.word : term.whole;
    for (const auto& decision : m_list->review->decisions()) {
        if (decision->pair && decision->entry->judgement.note.contains(word, Qt::CaseInsensitive)) {
            meets[position(decision->pair->first)] = true;
            meets[position(decision->pair->second)] = true;
        }
    }
    return [this, meets = std::move(meets)](qsizetype row) {
        return std::ranges::any_of(members(row),
                                   [&](requirements::ItemIndex member) { return meets[position(member)]; });
    };
}

} // namespace lw::views
