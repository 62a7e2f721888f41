#include "views/clusters/cluster_rows.h"

namespace lw::views {

namespace {

enum ClusterColumn : quint8 {
    SizeColumn,
    CandidatesColumn,
    FirstIdColumn,
    KeptIdColumn,
    KeptTitleColumn,
    NotesColumn,
    OwnClusterColumns
};

} // namespace

ClusterRows::ClusterRows(std::shared_ptr<const analyses::ClusterList> list, const Filter& passes,
                         const std::optional<requirements::ItemKey>& kept)
    : m_list(std::move(list)), m_items(m_list->review->items()) {
    const analyses::Review& review = *m_list->review;
    for (const auto& decision : review.decisions()) {
        if (const QString& note = decision->entry->judgement.note; decision->pair && !note.isEmpty()) {
            m_notes.insert(qsizetype(decision->pair->first), &note);
            m_notes.insert(qsizetype(decision->pair->second), &note);
        }
    }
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
    QList<Column> all{{"size", Tr::tr("Items"), Column::Kind::Count,
                       Tr::tr("How many items accepted links have joined in this cluster.")},
                      {"could_join", Tr::tr("Proposals"), Column::Kind::Count,
                       Tr::tr("How many other items and clusters are proposed to join it.")},
                      {.key = "first", .title = Tr::tr("First item"), .isOptional = true},
                      {"keep", Tr::tr("To keep"), Column::Kind::Short, Tr::tr("The item that stands for the cluster.")},
                      {"title", Tr::tr("Title"), Column::Kind::Long, Tr::tr("The title of the item to keep.")},
                      lists::noteColumn()};
    m_items.appendAsFields(all);
    return all;
}

QVariant ClusterRows::cell(qsizetype row, int column) const {
    switch (column) {
    case SizeColumn:
        return at(row).size;
    case CandidatesColumn:
        return at(row).candidates;
    case FirstIdColumn:
        return m_items.items()->label(members(row).front());
    case KeptIdColumn:
        return m_items.items()->label(at(row).kept);
    case KeptTitleColumn:
        return (*m_items.items())[at(row).kept].title();
    default:
        return joinedValues(row, column);
    }
}

quint64 ClusterRows::identity(qsizetype row) const {
    return m_list->review->items()->identity(members(row).front());
}

Rows::Reader ClusterRows::ofMembers(Reader read) const {
    return [this, read = std::move(read)](qsizetype row, const Visit& visit) {
        std::ranges::for_each(members(row), [&](requirements::ItemIndex member) { read(qsizetype(member), visit); });
    };
}

Rows::Reader ClusterRows::reader(int column) const {
    if (column != NotesColumn) {
        return column < OwnClusterColumns ? Rows::reader(column)
                                          : ofMembers(m_items.reader(column - OwnClusterColumns));
    }
    return ofMembers(
        [this](qsizetype item, const Visit& visit) { std::ranges::for_each(m_notes.values(item), visit); });
}

Rows::Reader ClusterRows::wordReader() const {
    return [items = ofMembers(m_items.wordReader()), notes = reader(NotesColumn)](qsizetype row, const Visit& visit) {
        items(row, visit);
        notes(row, visit);
    };
}

bool haveSameRows(const Rows* shown, const Rows& other) {
    return shown && shown->count() == other.count() &&
           std::ranges::all_of(std::views::iota(qsizetype(0), other.count()),
                               [&](qsizetype row) { return shown->identity(row) == other.identity(row); });
}

} // namespace lw::views
