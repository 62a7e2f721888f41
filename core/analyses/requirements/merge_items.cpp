#include "core/analyses/requirements/judged_wordings.h"
#include "core/analyses/requirements/requirements_analysis.h"
#include "core/analyses/requirements/withheld_words.h"

namespace lw::analyses {
namespace {

/// A pack's items have lost their passwords, which is no edit.
bool areAlike(const requirements::Item& one, const requirements::Item& other) {
    return one == other || maskedItem(one) == maskedItem(other);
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
    return theirs;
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

} // namespace

void mergeItems(Merging& merging) {
    refuseOtherSourceName(*merging.mine.items, merging);
    refuseOtherNumbering(*merging.mine.items, merging);
    std::vector<StoredItem> taken;
    qsizetype arrivals = 0;
    qsizetype edits = 0;
    for (const StoredItem& theirs : merging.theirs.items->rows()) {
        merging.progress.checkpoint();
        const requirements::ItemKey& key = theirs.item.key;
        const StoredItem* mine = merging.mine.items->find(key);
        if (!mine) {
            taken.push_back(theirs);
            ++arrivals;
            continue;
        }
        const bool alike = mine->withheld || theirs.withheld || areAlike(mine->item, theirs.item);
        if ((alike && mine->deleted == theirs.deleted) || isEditOf(*mine, theirs)) {
            continue;
        }
        if (isEditOf(theirs, *mine)) {
            taken.push_back(inPlaceOf(*mine, theirs));
            ++edits;
        } else if (merging.settle({.kind = Disagreement::Kind::Item,
                                   .subject = Tr::tr("%1 of %2").arg(key.id, key.source),
                                   .mine = describeRow(*mine),
                                   .theirs = describeRow(theirs)},
                                  {key.source, key.id, contentOfItem(mine->item), contentOfItem(theirs.item),
                                   QString::number(int(mine->deleted)), QString::number(int(theirs.deleted))}) ==
                   Keep::Theirs) {
            taken.push_back(inPlaceOf(*mine, theirs));
        }
    }
    merging.count(Tr::plural("The other copy has %Ln new {item|items}.", arrivals), arrivals);
    merging.count(Tr::plural("%Ln {item was|items were} edited only in the other copy.", edits), edits);
    merging.edits.push_back(putItems(std::move(taken)));
}

} // namespace lw::analyses
