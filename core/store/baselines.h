#pragma once

#include "core/engines/requirements/item.h"
#include "core/engines/requirements/link_type.h"

#include <memory>
#include <vector>

namespace lw::store {

class Database;

/// A baseline records one import of items or links.
struct Baseline {
    /// The id is the same in every copy of the project that has imported the same file into the same source.
    QString id;
    /// The analyst chooses the name, which may be empty.
    QString name;
    /// This is empty for a list of links.
    QString source;
    /// This is the file's name without its folder.
    QString file;
    /// This is the hash that `b2sum -l 256` prints. It is empty if the file was a pipe.
    QString checksum;
    qint64 time = 0; ///< The time is in milliseconds since 1970, UTC.
    QString author;
    /// The baselines of files or sheets that were imported together have the same batch.
    QString batch;
    qint64 itemCount = 0;
    qint64 linkCount = 0;
    /// This is true if what the file lacked was taken as removed upstream.
    bool isComplete = false;
    /// This is true if the project already had the source, or an earlier version of the list.
    bool isUpdate = false;

    bool operator==(const Baseline&) const = default;
    const QString& title() const { return name.isEmpty() ? file : name; }
};

/// Describes a link that an imported file has listed, whatever the analyst has decided about it.
struct ListedLink {
    requirements::ItemKey from;
    requirements::ItemKey to;
    requirements::LinkType type;
    /// This is the source whose exports list the link, or the name of a list of links after a slash.
    QString origin;
    /// These are the baselines at which the link came, went, came again, and so on. The first is empty if the link is
    /// older than all baselines.
    QStringList turns;

    bool operator==(const ListedLink&) const = default;
    bool isRemoved() const { return turns.size() % 2 == 0; }
    /// Returns a text that is the same for the same link. Trackers list a link without a direction from both its ends.
    QString identity() const;
};

/// Holds a project's baselines, oldest first, and the links that their files have listed. It is immutable.
class Baselines {
public:
    Baselines() = default;
    Baselines(std::vector<Baseline> all, std::vector<ListedLink> links);
    static std::shared_ptr<const Baselines> load(const Database& database);
    /// Writes what differs from the baselines that the file has.
    void store(const Database& database, const Baselines& stored) const;

    const std::vector<Baseline>& all() const { return m_all; }
    const std::vector<ListedLink>& links() const { return m_links; }
    /// Returns the baseline's place in all(), or -1.
    qsizetype placeOf(const QString& id) const { return m_places.value(id, -1); }
    /// Each of these three returns null if there is no such baseline.
    const Baseline* find(const QString& id) const;
    const Baseline* inForceAt(qint64 time) const;
    const Baseline* lastOf(const QString& source) const;
    /// Returns the ids of the baselines that belong to the last import of items.
    QStringList lastImport() const;
    /// Returns the links between the two items, in either direction, that were removed upstream.
    QList<const ListedLink*> removedBetween(const requirements::ItemKey& one, const requirements::ItemKey& other) const;

private:
    std::vector<Baseline> m_all;
    std::vector<ListedLink> m_links;
    QHash<QString, qsizetype> m_places;
    QHash<requirements::ItemKey, QList<std::size_t>> m_removedByStart;
};

using SharedBaselines = std::shared_ptr<const Baselines>;

} // namespace lw::store
