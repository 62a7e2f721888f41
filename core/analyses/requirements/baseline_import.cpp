#include "core/analyses/requirements/baseline_import.h"

#include "core/analyses/requirements/review.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace lw::analyses {
namespace {

using store::ListedLink;

/// Follows the listed links through one import.
class LinkListing {
public:
    explicit LinkListing(std::vector<ListedLink> known) : links(std::move(known)) {
        for (std::size_t at = 0; at < links.size(); ++at) {
            m_places.insert(links[at].identity(), at);
        }
    }

    /// A project that is older than its baselines knows where its links came from only by the names of their files.
    void addOlderLinks(const ProjectState& state, const QString& source) {
        for (const SharedDecision& entry : state.history->entries()) {
            const QFileInfo file(entry->judgement.importedFrom);
            const bool isExport =
                file.completeBaseName() == source || file.suffix().startsWith(u"reqif", Qt::CaseInsensitive);
            if (!isExport || entry->subject.analysis != requirementsName ||
                entry->judgement.verdict != Verdict::Accepted) {
                continue;
            }
            for (const Link& link : linkDetailOf(entry->subject, entry->judgement).links) {
                if (link.ends.from.source == source && link.ends.to.source == source) {
                    placeOf(link, source, {});
                }
            }
        }
    }

    /// Returns the origin of the earlier list of links that has most of these, or an empty string.
    QString earlierListOf(const std::vector<Link>& listed) const {
        QMap<QString, qsizetype> shared;
        for (const Link& link : listed) {
            const auto place = m_places.constFind(ListedLink{link.ends.from, link.ends.to, link.type}.identity());
            if (place != m_places.cend() && links[*place].origin.startsWith(u'/')) {
                ++shared[links[*place].origin];
            }
        }
        return shared.isEmpty() ? QString() : std::max_element(shared.cbegin(), shared.cend()).key();
    }

    /// An export of items takes a link over from whatever listed it before. A mere list has no say about an export's.
    void list(const Link& link, const QString& origin, const QString& baseline) {
        const std::size_t place = placeOf(link, origin, baseline);
        ListedLink& known = links[place];
        if (!origin.startsWith(u'/') || known.origin.startsWith(u'/')) {
            known.origin = origin;
            if (known.isRemoved()) {
                known.turns << baseline;
            }
        }
        m_listed.insert(place);
        m_types.insert(link.type.name());
    }

    /// Returns the links of this origin that the file lacks. A table may just lack the column for a type of link.
    std::vector<ListedLink*> lacking(const QString& origin, bool listsAllTypes) {
        std::vector<ListedLink*> found;
        for (std::size_t at = 0; at < links.size(); ++at) {
            if (links[at].origin == origin && !links[at].isRemoved() && !m_listed.contains(at) &&
                (listsAllTypes || m_types.contains(links[at].type.name()))) {
                found.push_back(&links[at]);
            }
        }
        return found;
    }

    std::vector<ListedLink> links;

private:
    std::size_t placeOf(const Link& link, const QString& origin, const QString& baseline) {
        ListedLink added{link.ends.from, link.ends.to, link.type, origin, {baseline}};
        const QString identity = added.identity();
        if (!m_places.contains(identity)) {
            m_places.insert(identity, links.size());
            links.push_back(std::move(added));
        }
        return m_places.value(identity);
    }

    QHash<QString, std::size_t> m_places;
    QSet<std::size_t> m_listed;
    QSet<QString> m_types;
};

QString sourceOfBaseline(const Import& import) {
    return import.contents.items.empty() ? QString() : import.source;
}

std::vector<ListedLink> listedLinksAfter(const ProjectState& state, const Import& import, const ItemImport& items,
                                         const LinkImport& links, ImportSummary& summary) {
    const store::Baselines& before = state.items->baselines();
    LinkListing listing(before.links());
    QString origin = sourceOfBaseline(import);
    const bool isList = origin.isEmpty();
    if (isList) {
        origin = listing.earlierListOf(links.listed);
        summary.isUpdate = !origin.isEmpty();
        // Two reviewers' lists share most of their links too, so a list is complete only if the analyst says so.
        summary.isComplete = import.isComplete.value_or(false);
        origin = summary.isUpdate ? origin : u'/' + import.fileName;
    } else if (summary.isUpdate && !before.lastOf(origin)) {
        listing.addOlderLinks(state, origin);
    }
    for (const Link& link : links.listed) {
        listing.list(link, origin, items.baseline());
    }
    if (!summary.isComplete) {
        for (ListedLink& link : listing.links) {
            if (link.isRemoved() && link.turns.last() == items.retracted()) {
                link.turns << items.baseline();
            }
        }
        return std::move(listing.links);
    }
    for (ListedLink* link : listing.lacking(origin, isList || import.contents.listsAllLinks)) {
        // A tracker's export of the open issues lacks the duplicates among the closed ones, which still are such.
        const auto isUnknown = [&](const requirements::ItemKey& end) {
            const requirements::Item* item = items.itemAt(end);
            return items.passesOver(end) || (item && item->isRemoved() && !mayTrace(link->type));
        };
        if (!isUnknown(link->from) && !isUnknown(link->to)) {
            link->turns << items.baseline();
            ++summary.removedLinks;
        }
    }
    return std::move(listing.links);
}

} // namespace

Parameter completeParameter() {
    return {.key = "complete",
            .label = Tr::tr("Complete export"),
            .help = Tr::tr("The file is a complete export, so the items and links that it lacks are marked as removed "
                           "upstream. By default, that is so if it has most of its source's items."),
            .byDefault = false};
}

Parameter partialParameter() {
    return {.key = "partial",
            .help = Tr::tr("The file is only an extract, so the items and links that it lacks stay as they are."),
            .byDefault = false};
}

Parameter baselineNameParameter() {
    return {.key = "baseline",
            .label = Tr::tr("Name of the baseline"),
            .help = Tr::tr("Each import is remembered as a baseline. Without this name, it goes by that of its file."),
            .byDefault = QString()};
}

QString idOfBaseline(const store::Baselines& baselines, const Import& import) {
    constexpr qsizetype keptBytes = 8;
    const QString content = import.checksum.isEmpty() ? QUuid::createUuid().toString() : import.checksum;
    for (int repeat = 0;; ++repeat) {
        const QString identity = QStringList{sourceOfBaseline(import), content, QString::number(repeat)}.join(QChar(0));
        const QString id = QString::fromLatin1(
            QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).left(keptBytes).toHex());
        if (!baselines.find(id)) {
            return id;
        }
    }
}

store::SharedBaselines baselinesAfter(const ProjectState& state, const Import& import, const ItemImport& items,
                                      const LinkImport& links, const QString& author, ImportSummary& summary) {
    const store::SharedBaselines& before = state.items->sharedBaselines();
    std::vector<ListedLink> listed = listedLinksAfter(state, import, items, links, summary);
    std::vector<store::Baseline> all = before->all();
    const QString source = sourceOfBaseline(import);
    const auto last = std::find_if(all.rbegin(), all.rend(), [&](const store::Baseline& each) {
        return each.source == source && (!source.isEmpty() || each.checksum == import.checksum);
    });
    if (last != all.rend() && last->checksum == import.checksum && items.rows().empty() && links.decisions.empty() &&
        listed == before->links()) {
        if (import.baselineName.isEmpty()) {
            return before;
        }
        last->name = import.baselineName;
    } else {
        all.push_back({.id = items.baseline(),
                       .name = import.baselineName,
                       .source = source,
                       .file = import.fileName,
                       .checksum = import.checksum,
                       .time = QDateTime::currentMSecsSinceEpoch(),
                       .author = author,
                       .batch = import.batch.isEmpty() ? items.baseline() : import.batch,
                       .itemCount = std::ranges::count(import.contents.items, false, &requirements::Item::isHeading),
                       .linkCount = std::ssize(links.listed),
                       .isComplete = summary.isComplete,
                       .isUpdate = summary.isUpdate});
    }
    return std::make_shared<const store::Baselines>(std::move(all), std::move(listed));
}

store::EarlierVersion versionReplaced(const StoredItem& row, const QString& baseline) {
    store::EarlierVersion version{.replacedBy = baseline, .item = row.asImported.value_or(row.item)};
    version.item.key = {};
    return version;
}

requirements::Item withoutOutline(requirements::Item item) {
    item.fields.removeIf([](const requirements::Field& field) {
        return field.name == requirements::ownFields::section || field.name == requirements::ownFields::heading;
    });
    return item;
}

QStringList woven(const QStringList& base, const QStringList& other, Start start) {
    const QSet<QString> known(base.begin(), base.end());
    QStringList leading;
    QHash<QString, QStringList> following;
    std::optional<QString> anchor;
    for (const QString& element : other) {
        if (known.contains(element)) {
            anchor = element;
        } else {
            (anchor ? following[*anchor] : leading) << element;
        }
    }
    QStringList all;
    for (const QString& element : base) {
        all << element << following.value(element);
    }
    return start == Start::First ? leading + all : all + leading;
}

} // namespace lw::analyses
