#include "core/analyses/requirements/review/doubts.h"

#include "core/analyses/requirements/review/review.h"
#include "core/base/passwords.h"
#include "core/base/shortened.h"

namespace lw::analyses {
namespace {

bool isFirstEnd(const requirements::ItemKey& end, const requirements::ItemKey& other) {
    return std::tie(end.source, end.id) <= std::tie(other.source, other.id);
}

QString lastRemovalBetween(const Ends& ends, const store::Baselines& baselines) {
    QString last;
    for (const store::ListedLink* link : baselines.removedBetween(ends.from, ends.to)) {
        last = baselines.placeOf(link->turns.last()) > baselines.placeOf(last) ? link->turns.last() : last;
    }
    return last;
}

/// A decision that has no record of the attributes was made on the version that the project had at its time.
AttributeHashes judgedAttributes(const LinkDecision& decision, const StoredItem& row, const ItemStore& store) {
    const Ends& ends = decision.ends;
    const bool isFirst = isFirstEnd(row.item.key, row.item.key == ends.from ? ends.to : ends.from);
    const QString recorded = partOf(decision.entry->judgement.fingerprint,
                                    isFirst ? FingerprintPart::FirstAttributes : FingerprintPart::SecondAttributes);
    if (!recorded.isEmpty()) {
        return AttributeHashes(recorded);
    }
    const auto judged = std::ranges::find_if(row.earlier, [&](const store::EarlierVersion& version) {
        const store::Baseline* baseline = store.baselines().find(version.replacedBy);
        return baseline && baseline->time > decision.decided->time;
    });
    return AttributeHashes(judged == row.earlier.end() ? row.item : judged->item);
}

QList<requirements::Item> formerVersionsOf(const StoredItem& row) {
    QList<requirements::Item> versions = mapped(row.earlier, &store::EarlierVersion::item);
    return row.asImported ? versions << *row.asImported : versions;
}

void addDoubtsOnEnd(QList<Doubt>& doubts, const AttributeHashes& judged, const StoredItem& row, const Watch& watch) {
    const AttributeHashes now(row.item);
    if (judged.text() == now.text()) {
        return;
    }
    if (row.item.isRemoved() && judged.of(requirements::ownFields::removed).isEmpty()) {
        // An item that is struck out has lost its wording too.
        doubts.removeIf([&](const Doubt& doubt) { return doubt.item == row.item.key; });
        doubts.append({.kind = Doubt::Kind::EndRemoved, .item = row.item.key});
        return;
    }
    QStringList names = attributesOf(row.item).keys() << requirements::ownFields::removed;
    for (const requirements::Item& version :
         judged.hasOthersThan(names) ? formerVersionsOf(row) : QList<requirements::Item>()) {
        names << attributesOf(version).keys();
    }
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        if (judged.of(name) != now.of(name) && name != requirements::ownFields::removed && watch.watches(name)) {
            doubts.append({.kind = Doubt::Kind::Attribute, .item = row.item.key, .attribute = name});
        }
    }
    if (judged.hasOthersThan(names)) {
        doubts.append({.kind = Doubt::Kind::Attribute, .item = row.item.key});
    }
}

/// A link that is no trace link is doubted only while it rests on the file alone.
void addRemovedLinks(QList<Doubt>& doubts, const LinkDecision& decision, const store::Baselines& baselines,
                     const Watch& watch) {
    const QString removal = lastRemovalBetween(decision.ends, baselines);
    if (removal.isEmpty() || removal == partOf(decision.entry->judgement.fingerprint, FingerprintPart::Removal)) {
        return;
    }
    for (const Link& link : decision.standingLinks()) {
        if ((watch.follows(link.type) || decision.detail.imported) && isRemovedUpstream(link, baselines)) {
            doubts.append({.kind = Doubt::Kind::LinkRemoved, .link = link});
        }
    }
}

QString quotedValue(const QString& value) {
    constexpr qsizetype longest = 80;
    // Once an address is cut short, nothing shows that part of it is a password.
    return Tr::tr("\"%1\"").arg(value.size() > longest ? shortened(withoutPasswords(value), longest) : value);
}

QString sentenceOnAttribute(const ItemStore& store, const LinkDecision& decision, const Doubt& doubt) {
    const QString label = store.live()->labelOf(doubt.item);
    const StoredItem* row = store.find(doubt.item);
    if (!row || doubt.attribute.isEmpty()) {
        return Tr::tr("%1 has lost an attribute.").arg(label);
    }
    const AttributeHashes judged = judgedAttributes(decision, *row, store);
    const QString now = attributesOf(row->item).value(doubt.attribute);
    if (judged.of(doubt.attribute).isEmpty()) {
        return Tr::tr("The %1 of %2 was set to %3.").arg(doubt.attribute, label, quotedValue(now));
    }
    if (now.isEmpty()) {
        return Tr::tr("The %1 of %2 was cleared.").arg(doubt.attribute, label);
    }
    for (const requirements::Item& version : formerVersionsOf(*row)) {
        if (const AttributeHashes hashes(version); hashes.of(doubt.attribute) == judged.of(doubt.attribute)) {
            return Tr::tr("The %1 of %2 changed from %3 to %4.")
                .arg(doubt.attribute, label, quotedValue(attributesOf(version).value(doubt.attribute)),
                     quotedValue(now));
        }
    }
    return Tr::tr("The %1 of %2 changed to %3.").arg(doubt.attribute, label, quotedValue(now));
}

} // namespace

QList<Doubt> doubtsOn(const LinkDecision& decision, const requirements::Item& from, const requirements::Item& to,
                      const ItemStore* store, const Watch& watch) {
    const QString& judged = decision.entry->judgement.fingerprint;
    const bool traces =
        std::ranges::any_of(decision.standingLinks(), [&](const Link& link) { return watch.follows(link.type); });
    QList<Doubt> doubts;
    if (decision.verdict() == Verdict::Undecided && !traces) {
        return doubts;
    }
    if (judged == doubtfulFingerprint()) {
        return {Doubt()};
    }
    for (const auto& [item, other] : {std::pair(&from, &to), std::pair(&to, &from)}) {
        if (textChanged(judged, fingerprintOf({item->key, other->key}, item, nullptr))) {
            doubts.append({.kind = Doubt::Kind::Wording, .item = item->key});
        }
        if (const StoredItem* row = store && traces ? store->find(item->key) : nullptr) {
            addDoubtsOnEnd(doubts, judgedAttributes(decision, *row, *store), *row, watch);
        }
    }
    // That a link has gone with its end is no news.
    if (store && !from.isRemoved() && !to.isRemoved()) {
        addRemovedLinks(doubts, decision, store->baselines(), watch);
    }
    return doubts;
}

QStringList sentencesOf(const ItemStore& store, const LinkDecision& decision) {
    const requirements::ItemSet& items = *store.live();
    return mapped(decision.doubts, [&](const Doubt& doubt) {
        switch (doubt.kind) {
        case Doubt::Kind::Wording:
            return Tr::tr("%1 was reworded after this was decided.").arg(items.labelOf(doubt.item));
        case Doubt::Kind::Attribute:
            return sentenceOnAttribute(store, decision, doubt);
        case Doubt::Kind::EndRemoved:
            return Tr::tr("%1 was removed upstream.").arg(items.labelOf(doubt.item));
        case Doubt::Kind::LinkRemoved:
            return Tr::tr("The link \"%1\" was removed upstream.").arg(doubt.link.sentence(&items));
        default:
            return Tr::tr("This decision may have been made on other items that had these ids.");
        }
    });
}

QString wholeFingerprintOf(const Ends& ends, const requirements::Item* from, const requirements::Item* to,
                           const store::Baselines& baselines) {
    QStringList parts{fingerprintOf(ends, from, to)};
    if (!isFirstEnd(ends.from, ends.to)) {
        std::swap(from, to);
    }
    for (const requirements::Item* item : {from, to}) {
        parts << (item ? AttributeHashes(*item).text() : QString());
    }
    return (parts << lastRemovalBetween(ends, baselines)).join(u'/');
}

bool isRemovedUpstream(const Link& link, const store::Baselines& baselines) {
    return std::ranges::any_of(baselines.removedBetween(link.ends.from, link.ends.to), [&](const auto* removed) {
        return removed->identity() == store::ListedLink{link.ends.from, link.ends.to, link.type}.identity();
    });
}

QString baselineInForce(const store::Baselines& baselines, const Ends& ends) {
    const store::Baseline* first = baselines.lastOf(ends.from.source);
    const store::Baseline* second = baselines.lastOf(ends.to.source);
    const store::Baseline* later = !first || (second && second > first) ? second : first;
    return later ? later->id : QString();
}

const store::Baseline* baselineOf(const ItemStore& store, const LinkDecision& decision) {
    const store::Baseline* recorded = store.baselines().find(decision.detail.baseline);
    return recorded ? recorded : store.baselines().inForceAt(decision.decided->time);
}

} // namespace lw::analyses
