#include "core/analyses/requirements/import/baseline_import.h"
#include "core/analyses/requirements/merge_baselines.h"
#include "core/analyses/requirements/requirements_analysis.h"
#include "core/analyses/requirements/review/judged_wordings.h"
#include "core/analyses/requirements/review/withheld_words.h"

namespace lw::analyses {
namespace {

/// A pack's items have lost their passwords, which is no edit.
bool areAlike(const requirements::Item& one, const requirements::Item& other) {
    return one == other || isSameVersion(one, other);
}

/// Whether the one row is the other with an analyst's edit.
bool isEditOf(const StoredItem& edited, const StoredItem& plain) {
    return edited.asImported && !edited.withheld && !plain.asImported && edited.deleted == plain.deleted &&
           areAlike(withWordsFrom(plain.item, *edited.asImported), plain.item);
}

/// Their row, without losing the words that their pack withholds and mine has.
StoredItem inPlaceOf(const StoredItem& mine, StoredItem theirs) {
    if (theirs.withheld || (!mine.withheld && areAlike(mine.item, theirs.item))) {
        StoredItem own = mine;
        own.deleted = theirs.deleted;
        return own;
    }
    if (theirs.asImported) {
        theirs.asImported = withWordsFrom(mine.asImported.value_or(mine.item), *theirs.asImported);
    }
    theirs.earlier = withWordsOf(mine, theirs.earlier);
    return theirs;
}

/// Returns my row with what only their equal row knows: its outline, and versions that came and went.
StoredItem withOutlineOf(const StoredItem& theirs, StoredItem mine) {
    if (mine.withheld || theirs.withheld) {
        return mine;
    }
    if (mine.item != theirs.item && !mine.asImported && withoutOutline(mine.item) == mine.item) {
        for (const QLatin1String name : {requirements::ownFields::section, requirements::ownFields::heading}) {
            if (const QString value = theirs.item.field(name); !value.isEmpty()) {
                mine.item.fields.append({name, value});
            }
        }
    }
    if (theirs.earlier.size() > mine.earlier.size()) {
        mine.earlier = withWordsOf(mine, theirs.earlier);
    }
    return mine;
}

/// Untranslated, so that it also serves to know the row again.
QString contentOfItem(const requirements::Item& item) {
    QStringList lines{item.name, item.text};
    if (item.createdAt) {
        lines << QDateTime::fromMSecsSinceEpoch(*item.createdAt).toUTC().toString(Qt::ISODateWithMs);
    }
    lines << item.components.join(", ");
    for (const requirements::Field& field : item.fields) {
        lines << field.name + ": " + field.value;
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString describeRow(const StoredItem& row) {
    return ((row.deleted ? Tr::tr("Deleted") + u'\n' : QString()) + contentOfItem(row.item)).trimmed();
}

/// An item keeps its position when it follows a renumbering. Under two ids it would come in twice, and the decisions of
/// one side would be about the wrong items.
void refuseOtherNumbering(const ItemStore& mine, const Merging& merging) {
    const auto isWordedAs = [](const StoredItem* row, const StoredItem& other) {
        return row && row->item.name == other.item.name && row->item.text == other.item.text;
    };
    for (const StoredItem& other : merging.theirs.items->rows()) {
        const auto own = std::ranges::lower_bound(mine.rows(), other.position, {}, &StoredItem::position);
        const requirements::ItemKey& key = other.item.key;
        if (own != mine.rows().end() && own->position == other.position && own->item.key.source == key.source &&
            !own->deleted && !other.deleted && isWordedAs(&*own, other) && own->item.key.id != key.id &&
            !isWordedAs(mine.find(key), other) && !isWordedAs(merging.theirs.items->find(own->item.key), other)) {
            throw Error({merging.theirPath},
                        Tr::tr("uses different ids for the items of %1: your %2 is its %3. Import the newer export "
                               "into the copy that lacks it, following the renumbered items, and then merge again.")
                            .arg(key.source, own->item.key.id, key.id));
        }
    }
}

/// One export that each side has imported under a name of its own would come in twice.
void refuseOtherSourceName(const ItemStore& mine, const Merging& merging) {
    const ItemStore& other = *merging.theirs.items;
    for (const QString& source : other.live()->sources()) {
        if (mine.sources().contains(source)) {
            continue;
        }
        const auto items = filtered<std::vector<requirements::Item>>(
            other.live()->all(), [&](const requirements::Item& item) { return item.key.source == source; });
        if (const auto own = sourceOf(mine, items); own && !other.sources().contains(*own)) {
            throw Error({merging.theirPath},
                        Tr::tr("has your source %1 under the name %2, so its items would be added twice. Export its "
                               "decisions and links, and import that file instead.")
                            .arg(*own, source));
        }
    }
}

/// Returns the sources of which their copy has imported a later export than mine.
QStringList sourcesNewerInTheirs(const Merging& merging, const store::Baselines& merged) {
    return filtered<QStringList>(merging.theirs.items->sources(), [&](const QString& source) {
        const store::Baseline* last = merged.lastOf(source);
        return last && !merging.mine.items->baselines().find(last->id);
    });
}

class ItemMerge {
public:
    explicit ItemMerge(Merging& merging)
        : m_merging(merging),
          m_baselines(mergedBaselines(merging.mine.items->baselines(), merging.theirs.items->baselines())),
          m_newerSources(sourcesNewerInTheirs(merging, *m_baselines)) {}

    void run() {
        std::vector<StoredItem> taken;
        for (const StoredItem& theirs : m_merging.theirs.items->rows()) {
            m_merging.progress.checkpoint();
            const StoredItem* mine = m_merging.mine.items->find(theirs.item.key);
            StoredItem row = mine ? outcomeOf(*mine, theirs) : theirs;
            m_arrivals += mine || theirs.item.isHeading() ? 0 : 1;
            if (mine) {
                row.position = mine->position;
                row.place = m_newerSources.contains(row.item.key.source) ? theirs.place : mine->place;
                row.addedBy = mine->addedBy;
            }
            if (!mine || row != *mine) {
                taken.push_back(std::move(row));
            }
        }
        const store::Baselines& own = m_merging.mine.items->baselines();
        const qsizetype baselines = std::ssize(m_baselines->all()) - std::ssize(own.all());
        const qsizetype named = std::ranges::count_if(
            own.all(), [this](const store::Baseline& each) { return *m_baselines->find(each.id) != each; });
        m_merging.count(Tr::plural("The other copy has %Ln new {item|items}.", m_arrivals), m_arrivals);
        m_merging.count(Tr::plural("%Ln {item was|items were} edited only in the other copy.", m_edits), m_edits);
        m_merging.count(Tr::plural("The other copy has %Ln further {baseline|baselines}.", baselines), baselines);
        m_merging.count(Tr::plural("Your colleague has named %Ln of your baselines.", named), named);
        m_merging.count(Tr::plural("%Ln {item is|items are} updated from your colleague's newer export.", m_updates),
                        m_updates);
        if (m_outdated > 0) {
            m_merging.preview.lines << Tr::plural(
                "%Ln {item stays as it is|items stay as they are}, because your colleague has an older export.",
                m_outdated);
        }
        m_merging.edits.push_back(storeBaselines(m_baselines));
        m_merging.edits.push_back(putItems(std::move(taken)));
    }

private:
    StoredItem outcomeOf(const StoredItem& mine, const StoredItem& theirs) {
        const int counted = mine.item.isHeading() || theirs.item.isHeading() ? 0 : 1;
        const bool alike = mine.withheld || theirs.withheld || areAlike(mine.item, theirs.item);
        if (alike && mine.deleted == theirs.deleted) {
            return withOutlineOf(theirs, mine);
        }
        if (isEditOf(mine, theirs)) {
            return mine;
        }
        if (isEditOf(theirs, mine)) {
            m_edits += counted;
            return inPlaceOf(mine, theirs);
        }
        if (supersedes(mine, theirs, *m_baselines)) {
            m_outdated += counted;
            return mine;
        }
        if (supersedes(theirs, mine, *m_baselines)) {
            m_updates += counted;
            return inPlaceOf(mine, theirs);
        }
        const requirements::ItemKey& key = mine.item.key;
        const Keep keep = m_merging.settle({.kind = Disagreement::Kind::Item,
                                            .subject = Tr::tr("%1 of %2").arg(shownIdOf(key), key.source),
                                            .mine = describeRow(mine),
                                            .theirs = describeRow(theirs)},
                                           {key.source, key.id, contentOfItem(mine.item), contentOfItem(theirs.item),
                                            QString::number(int(mine.deleted)), QString::number(int(theirs.deleted))});
        return keep == Keep::Theirs ? inPlaceOf(mine, theirs) : mine;
    }

    QString shownIdOf(const requirements::ItemKey& key) const {
        const QString label = m_merging.mine.items->live()->labelOf(key);
        return label.startsWith(key.source + u':') ? label.mid(key.source.size() + 1) : label;
    }

    Merging& m_merging;
    store::SharedBaselines m_baselines;
    QStringList m_newerSources;
    qsizetype m_arrivals = 0;
    qsizetype m_edits = 0;
    qsizetype m_updates = 0;
    qsizetype m_outdated = 0;
};

} // namespace

void mergeItems(Merging& merging) {
    refuseOtherSourceName(*merging.mine.items, merging);
    refuseOtherNumbering(*merging.mine.items, merging);
    ItemMerge(merging).run();
}

} // namespace lw::analyses
