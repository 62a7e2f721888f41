#include "core/store/baselines.h"

#include "core/store/database.h"

#include <algorithm>

namespace lw::store {

QString ListedLink::identity() const {
    QStringList ends{from.source + QChar(0) + from.id, to.source + QChar(0) + to.id};
    if (type.mergesClusters() || !type.hasDirection()) {
        ends.sort();
    }
    return (ends << type.name()).join(QChar(0));
}

Baselines::Baselines(std::vector<Baseline> all, std::vector<ListedLink> links)
    : m_all(std::move(all)), m_links(std::move(links)) {
    for (qsizetype at = 0; at < std::ssize(m_all); ++at) {
        m_places.insert(m_all[at].id, at);
    }
    for (std::size_t at = 0; at < m_links.size(); ++at) {
        if (m_links[at].isRemoved()) {
            m_removedByStart[m_links[at].from] << at;
        }
    }
}

SharedBaselines Baselines::load(const Database& database) {
    std::vector<Baseline> all;
    Statement row = database.prepare("SELECT id, name, source, file, checksum, time, author, batch, items, links, "
                                     "is_complete, is_update FROM baselines ORDER BY position");
    for (row.run(); row.next();) {
        all.push_back({.id = row.text(0),
                       .name = row.text(1),
                       .source = row.text(2),
                       .file = row.text(3),
                       .checksum = row.text(4),
                       .time = row.value(5).toLongLong(),
                       .author = row.text(6),
                       .batch = row.text(7),
                       .itemCount = row.value(8).toLongLong(),
                       .linkCount = row.value(9).toLongLong(),
                       .isComplete = row.value(10).toBool(),
                       .isUpdate = row.value(11).toBool()});
    }
    std::vector<ListedLink> links;
    Statement link = database.prepare(
        "SELECT from_source, from_id, to_source, to_id, type, origin, turns FROM listed_links ORDER BY position");
    for (link.run(); link.next();) {
        links.push_back({.from = {link.text(0), link.text(1)},
                         .to = {link.text(2), link.text(3)},
                         .type = requirements::LinkType(link.text(4)),
                         .origin = link.text(5),
                         .turns = link.text(6).split(u',')});
    }
    return std::make_shared<const Baselines>(std::move(all), std::move(links));
}

void Baselines::store(const Database& database, const Baselines& stored) const {
    database.run("DELETE FROM baselines");
    Statement insert = database.prepare("INSERT INTO baselines VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Baseline& each : m_all) {
        insert.run({each.id, each.name, each.source, each.file, each.checksum, each.time, each.author, each.batch,
                    each.itemCount, each.linkCount, int(each.isComplete), int(each.isUpdate)});
    }
    database.run("DELETE FROM listed_links WHERE position >= ?", {qint64(m_links.size())});
    Statement replace = database.prepare("INSERT OR REPLACE INTO listed_links VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    for (std::size_t at = 0; at < m_links.size(); ++at) {
        if (const ListedLink& link = m_links[at]; at >= stored.m_links.size() || link != stored.m_links[at]) {
            replace.run({qint64(at), link.from.source, link.from.id, link.to.source, link.to.id, link.type.name(),
                         link.origin, link.turns.join(u',')});
        }
    }
}

const Baseline* Baselines::find(const QString& id) const {
    const qsizetype place = placeOf(id);
    return place < 0 ? nullptr : &m_all[place];
}

const Baseline* Baselines::inForceAt(qint64 time) const {
    const auto found =
        std::find_if(m_all.rbegin(), m_all.rend(), [&](const Baseline& each) { return each.time <= time; });
    return found == m_all.rend() ? nullptr : &*found;
}

const Baseline* Baselines::lastOf(const QString& source) const {
    const auto found =
        std::find_if(m_all.rbegin(), m_all.rend(), [&](const Baseline& each) { return each.source == source; });
    return found == m_all.rend() ? nullptr : &*found;
}

QStringList Baselines::lastImport() const {
    const auto last =
        std::find_if(m_all.rbegin(), m_all.rend(), [](const Baseline& each) { return !each.source.isEmpty(); });
    QStringList ids;
    for (auto each = last; each != m_all.rend() && each->batch == last->batch; ++each) {
        if (!each->source.isEmpty()) {
            ids << each->id;
        }
    }
    return ids;
}

QList<const ListedLink*> Baselines::removedBetween(const requirements::ItemKey& one,
                                                   const requirements::ItemKey& other) const {
    QList<const ListedLink*> found;
    for (const auto& [from, to] : {std::pair(&one, &other), std::pair(&other, &one)}) {
        for (const std::size_t match : m_removedByStart.value(*from)) {
            if (m_links[match].to == *to) {
                found << &m_links[match];
            }
        }
    }
    return found;
}

} // namespace lw::store
