#include "core/analyses/requirements/import/baseline_import.h"

#include "core/analyses/requirements/review/review.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace lw::analyses {
namespace {

using store::ListedLink;

/// The origin of a list of verdicts starts with two slashes, since it is no earlier version of any export.
bool isOfVerdicts(const QString& origin) {
    return origin.startsWith(u"//");
}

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

    /// Returns the origin of the earlier list of links that has most of these, or an empty string. Unless the list is
    /// said to be complete, the two must share most of the links of one of them.
    QString earlierListOf(const std::vector<Link>& listed, bool isSaidComplete) const {
        QMap<QString, qsizetype> shared;
        for (const Link& link : listed) {
            const auto place = find(link);
            const QString origin = place ? links[*place].origin : QString();
            if (origin.startsWith(u'/') && (isSaidComplete || !isOfVerdicts(origin))) {
                ++shared[origin];
            }
        }
        if (shared.isEmpty()) {
            return {};
        }
        const auto best = std::max_element(shared.cbegin(), shared.cend());
        const qsizetype size = std::ranges::count_if(
            links, [&](const ListedLink& link) { return link.origin == best.key() && !link.isRemoved(); });
        return isSaidComplete || *best * 2 > std::min(size, qsizetype(listed.size())) ? best.key() : QString();
    }

    /// Returns whether the export has more than half of the links of this origin that pass the test.
    bool hasMostOf(const QString& origin, const std::function<bool(const ListedLink&)>& counts) const {
        qsizetype balance = 0;
        for (std::size_t at = 0; at < links.size(); ++at) {
            if (links[at].origin == origin && !links[at].isRemoved() && counts(links[at])) {
                balance += m_listed.contains(at) ? 1 : -1;
            }
        }
        return balance > 0;
    }

    /// Notes that the export has the link, in this file or in another.
    void note(const Link& link) {
        if (const auto place = find(link)) {
            m_listed.insert(*place);
        }
        m_types.insert(link.type.name());
    }

    /// An export of items takes a link over from whatever listed it before, and a list from its earlier versions and
    /// from lists of verdicts. A mere list has no say about an export's. Returns whether the link comes back.
    bool list(const Link& link, const QString& origin, const QString& baseline, bool isUpdate) {
        const std::size_t place = placeOf(link, origin, baseline);
        m_listed.insert(place);
        m_types.insert(link.type.name());
        ListedLink& known = links[place];
        if (origin.startsWith(u'/') && !known.origin.startsWith(u'/')) {
            return false;
        }
        const bool comesBack = known.isRemoved();
        if (!origin.startsWith(u'/') || isUpdate || comesBack || isOfVerdicts(known.origin)) {
            known.origin = origin;
        }
        if (comesBack) {
            known.turns << baseline;
        }
        return comesBack;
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
    std::optional<std::size_t> find(const Link& link) const {
        const auto place = m_places.constFind(ListedLink{link.ends.from, link.ends.to, link.type}.identity());
        return place == m_places.cend() ? std::nullopt : std::optional(*place);
    }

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

/// Returns the origin of a mere list of links, and says in the summary whether it is an update, and a complete one.
QString originOfList(const LinkListing& listing, const store::Baselines& before, const Import& import,
                     const LinkImport& links, ImportSummary& summary) {
    // Two reviewers' lists share most of their links too, so one of verdicts is complete only if the analyst says so.
    const bool isVerdicts = import.contents.hasVerdicts && import.isComplete != true;
    const QString earlier = isVerdicts ? QString() : listing.earlierListOf(links.listed, import.isComplete == true);
    const auto isOfEarlierBatch = [&](const ListedLink& link) {
        const store::Baseline* first = before.find(link.turns.first());
        return !first || first->batch != import.batch;
    };
    summary.isUpdate = !earlier.isEmpty();
    summary.isComplete =
        import.isComplete.value_or(summary.isUpdate ? listing.hasMostOf(earlier, isOfEarlierBatch) : !isVerdicts);
    return summary.isUpdate ? earlier : (isVerdicts ? "//" : "/") + import.fileName;
}

/// Returns the last baseline of the same file and source, or null.
const store::Baseline* baselineOfSameFile(const store::Baselines& baselines, const Import& import) {
    const auto same = std::find_if(baselines.all().rbegin(), baselines.all().rend(), [&](const store::Baseline& each) {
        return each.source == sourceOfBaseline(import) && !each.checksum.isEmpty() && each.checksum == import.checksum;
    });
    return same == baselines.all().rend() ? nullptr : &*same;
}

void settleLacking(const std::vector<ListedLink*>& lacking, const ItemImport& items, ImportSummary& summary) {
    for (ListedLink* link : lacking) {
        // A tracker's export of the open issues lacks the duplicates among the closed ones, which still are such.
        const auto isUnknown = [&](const requirements::ItemKey& end) {
            const requirements::Item* item = items.itemAt(end);
            return items.passesOver(end) || (item && item->isRemoved() && !mayTrace(link->type));
        };
        if (!summary.isComplete) {
            ++summary.absentLinks;
        } else if (!isUnknown(link->from) && !isUnknown(link->to)) {
            link->turns << items.baseline();
            ++summary.removedLinks;
        }
    }
}

std::vector<ListedLink> listedLinksAfter(const ProjectState& state, const Import& import, const ItemImport& items,
                                         const LinkImport& links, ImportSummary& summary) {
    const store::Baselines& before = state.items->baselines();
    LinkListing listing(before.links());
    QString origin = sourceOfBaseline(import);
    QString retracted = items.retracted();
    const bool isList = origin.isEmpty();
    if (!isList && summary.isUpdate && !before.lastOf(origin)) {
        listing.addOlderLinks(state, origin);
    }
    std::ranges::for_each(links.inOtherParts, [&](const Link& link) { listing.note(link); });
    if (isList) {
        std::ranges::for_each(links.listed, [&](const Link& link) { listing.note(link); });
        origin = originOfList(listing, before, import, links, summary);
        const store::Baseline* same = baselineOfSameFile(before, import);
        retracted = same && import.isComplete == false ? same->id : QString();
    }
    for (const Link& link : links.listed) {
        summary.restoredLinks += listing.list(link, origin, items.baseline(), summary.isUpdate) ? 1 : 0;
    }
    for (ListedLink& link : listing.links) {
        if (link.isRemoved() && link.turns.last() == retracted) {
            link.turns << items.baseline();
            ++summary.restoredLinks;
        }
    }
    if (!items.isFurtherPart() && (summary.isUpdate || import.isComplete == true)) {
        settleLacking(listing.lacking(origin, isList || import.contents.listsAllLinks), items, summary);
    }
    return std::move(listing.links);
}

QString warningOnRollback(const store::Baselines& baselines, const Import& import, const ImportSummary& summary) {
    const store::Baseline* same = baselineOfSameFile(baselines, import);
    if (!same ||
        summary.changedItems + std::ssize(summary.removedItems) + summary.removedLinks + summary.restoredLinks == 0) {
        return {};
    }
    const auto& all = baselines.all();
    const auto later =
        std::find_if(all.rbegin(), all.rend() - baselines.placeOf(same->id), [&](const store::Baseline& each) {
            return each.source == same->source && each.isUpdate && each.batch != same->batch &&
                   each.batch != import.batch;
        });
    if (later == all.rend() - baselines.placeOf(same->id)) {
        return {};
    }
    return Tr::tr("This is the file of the earlier baseline %1, which %2 has superseded. Importing it rolls the "
                  "project back to that older state. To return, import %3 again.")
        .arg(same->title(), later->title(), later->file);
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
    summary.rollback = warningOnRollback(*before, import, summary);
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
