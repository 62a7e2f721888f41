#include "core/analyses/requirements/import/import_plan.h"

#include "core/analyses/requirements/import/baseline_import.h"
#include "core/analyses/requirements/import/former_ids.h"
#include "core/analyses/requirements/import/item_import.h"
#include "core/analyses/requirements/review/judged_wordings.h"
#include "core/analyses/requirements/review/set_direction.h"
#include "core/markup/marked_text.h"
#include "core/store/decision_edits.h"

namespace lw::analyses {
namespace {

QSet<QString> wordsOf(const requirements::Item& item) {
    const QStringList words = (item.name + u' ' + item.text).toCaseFolded().simplified().split(u' ');
    return {words.begin(), words.end()};
}

/// The same name, the same text apart from markup, or more than half of their words in common.
bool sameWording(const requirements::Item& first, const requirements::Item& second) {
    if ((!first.name.isEmpty() && first.name == second.name) || (!first.text.isEmpty() && first.text == second.text)) {
        return true;
    }
    const auto [own, others] = std::pair(wordsOf(first), wordsOf(second));
    return (own & others).size() * 2 > (own | others).size() ||
           (!second.text.isEmpty() && markup::readsAs(first.text, second.text));
}

/// A third of the shorter wording is in the other too.
bool isFaintlyAlike(const requirements::Item& first, const requirements::Item& second) {
    const auto bare = [](const QSet<QString>& words) {
        return mapped<QSet<QString>>(
            words, [](QString word) { return word.removeIf([](QChar sign) { return sign.isPunct(); }); });
    };
    const auto [own, others] = std::pair(bare(wordsOf(first)), bare(wordsOf(second)));
    return (own & others).size() * 3 >= std::min(own.size(), others.size());
}

store::NewIds newIdsOf(const Import& import) {
    store::NewIds ids;
    for (const auto* changes : {&import.renumbering.moves, &import.renumbering.setAside}) {
        for (const IdChange& change : *changes) {
            ids.insert({import.source, change.from}, change.to);
        }
    }
    return ids;
}

QSet<requirements::ItemKey> guessesOf(const Import& import) {
    QSet<requirements::ItemKey> keys;
    for (const IdChange& move : import.renumbering.moves) {
        if (move.isGuess) {
            keys.insert({import.source, move.from});
        }
    }
    return keys;
}

MovedDecisions allFollowing(const ProjectState& state, const Import& import) {
    MovedDecisions moved = decisionsFollowing(*state.history, newIdsOf(import), guessesOf(import));
    if (const auto& follow = import.renumbering.othersFollowing) {
        const MovedDecisions others = follow(state, newIdsOf(import), guessesOf(import));
        std::ranges::copy(others.decisions, std::back_inserter(moved.decisions));
        moved.count += others.count;
    }
    return moved;
}

/// The file as it would read under the project's present ids, where it changes just what it will after renumbering.
/// An id that is given up, and not to another of the project's items, is marked so that it names none.
Import underPresentIds(Import import, const store::NewIds& ids) {
    QHash<QString, QString> present;
    for (auto entry = ids.cbegin(); entry != ids.cend(); ++entry) {
        present.insert(entry.key().id, entry.key().id + QChar(0));
    }
    for (const IdChange& move : std::exchange(import.renumbering, {}).moves) {
        present.insert(move.to, move.from);
    }
    for (requirements::Item& item : import.contents.items) {
        item.key.id = present.value(item.key.id, item.key.id);
    }
    import.contents.struckOut =
        mapped<QSet<QString>>(import.contents.struckOut, [&](const QString& id) { return present.value(id, id); });
    for (requirements::LinkRecord& link : import.contents.links) {
        link.from = present.value(link.from, link.from);
        link.to = present.value(link.to, link.to);
    }
    return import;
}

/// A list may have named an item by the id that people use before the item came. Returns the identifiers of such items.
store::NewIds awaitedIds(const ItemImport& items) {
    store::NewIds ids;
    QSet<requirements::ItemKey> shared;
    for (const StoredItem& row : items.rows()) {
        const requirements::ItemKey awaited{row.item.key.source, row.item.field(requirements::ownFields::foreignId)};
        if (!awaited.id.isEmpty() && !items.before().find(row.item.key) && !items.itemAt(awaited)) {
            if (ids.contains(awaited)) {
                shared.insert(awaited);
            }
            ids.insert(awaited, row.item.key.id);
        }
    }
    ids.removeIf([&](const store::NewIds::iterator& entry) { return shared.contains(entry.key()); });
    return ids;
}

/// A specification may be imported before the one that it refines, so that its links wait in its own source. Returns
/// the ends that this source has brought. A bare number is too likely to mean something else there.
store::NewKeys arrivalsIn(const ItemStore& store, const QString& source) {
    store::NewKeys keys;
    for (const store::ListedLink& link : store.baselines().links()) {
        for (const requirements::ItemKey& end : {link.from, link.to}) {
            if (end.source != source && !store.find(end) && store.find({source, end.id}) && isTraceType(link.type) &&
                std::ranges::any_of(end.id, [](QChar sign) { return sign.isLetter(); })) {
                keys.insert(end, {source, end.id});
            }
        }
    }
    return keys;
}

ImportSummary summarizeRenumbered(const ProjectState& state, const Import& import, const Progress& progress) {
    const store::NewIds ids = newIdsOf(import);
    const Import present = underPresentIds(import, ids);
    ImportSummary summary = summarize(state, present, progress);
    QHash<QString, QString> formerIds;
    for (const IdChange& move : import.renumbering.moves) {
        if (!move.isUnseen) {
            formerIds.insert(move.to, move.shownFrom);
        }
    }
    summary.renumberedItems = formerIds.size();
    summary.reidentifiedItems = std::ssize(import.renumbering.moves) - formerIds.size();
    summary.itemsSetAside = std::ssize(import.renumbering.setAside);
    const QSet<requirements::ItemKey> guesses = guessesOf(import);
    const MovedDecisions moved = allFollowing(state, import);
    summary.guessedItems = guesses.size();
    summary.followingDecisions = moved.count;
    summary.yieldingDecisions = moved.yielded;
    const QHash<QString, QString> changes = std::exchange(summary.changes, {});
    for (std::size_t at = 0; at < present.contents.items.size(); ++at) {
        const QString& id = import.contents.items[at].key.id;
        const QString& presentId = present.contents.items[at].key.id;
        QString change = changes.value(presentId);
        const bool isGuess = guesses.contains({import.source, presentId});
        if ((formerIds.contains(id) || presentId.endsWith(QChar(0))) && (isGuess || !change.isEmpty())) {
            summary.toCheck.insert(id);
        }
        if (presentId.endsWith(QChar(0))) {
            change = Tr::tr("new, id reused");
        } else if (formerIds.contains(id)) {
            const QString was = (isGuess ? Tr::tr("perhaps %1") : Tr::tr("was %1")).arg(formerIds[id]);
            change = change.isEmpty() ? was : Tr::tr("%1; changed %2").arg(was, change);
        }
        if (!change.isEmpty()) {
            summary.changes.insert(id, change);
        }
    }
    return summary;
}

} // namespace

std::optional<QString> sourceOf(const ItemStore& store, std::span<const requirements::Item> items,
                                const QString& namesake) {
    std::optional<QString> best;
    std::pair<qsizetype, bool> bestAgreeing;
    for (const QString& source : store.sources()) {
        qsizetype shared = 0;
        qsizetype agreeing = 0;
        bool hasBenefit = false;
        for (const requirements::Item& item : items) {
            if (const StoredItem* old = store.find({.source = source, .id = item.key.id})) {
                const bool agrees = sameWording(old->item, item) || holdsNameElsewhere(old->item, item);
                ++shared;
                agreeing += agrees ? 1 : 0;
                hasBenefit = hasBenefit || (!agrees && source == namesake && isFaintlyAlike(old->item, item));
            }
        }
        if (const std::pair found(agreeing, hasBenefit);
            (agreeing + (hasBenefit ? 1 : 0)) * 4 >= shared * 3 && found > bestAgreeing) {
            best = source;
            bestAgreeing = found;
        }
    }
    return best;
}

QString unusedSource(const QStringList& taken, const QString& name) {
    QString unused = name;
    for (int number = 2; taken.contains(unused, Qt::CaseInsensitive); ++number) {
        unused = QStringLiteral("%1-%2").arg(name, QString::number(number));
    }
    return unused;
}

ImportSummary summarize(const ProjectState& state, const Import& import, const Progress& progress) {
    if (!import.renumbering.isEmpty()) {
        return summarizeRenumbered(state, import, progress);
    }
    ImportSummary summary;
    const ItemImport items(state, import, summary, progress);
    const LinkImport links = decisionsOfLinks(*state.history, import, items, summary, progress);
    const store::SharedBaselines baselines = baselinesAfter(state, import, items, links, {}, summary);
    summary.decisionsToLookAt = items.countNewSuspects(state, baselines);
    return summary;
}

Edit importContents(std::shared_ptr<const Import> import) {
    return {[import = std::move(import)](Draft& draft) {
        Steps steps(draft);
        if (!import->renumbering.isEmpty()) {
            steps.apply(store::inSequence({store::renameItems(newIdsOf(*import)),
                                           recordDecisions(allFollowing(draft.state, *import).decisions)}));
        }
        ImportSummary summary;
        const ItemImport items(draft.state, *import, summary, draft.progress);
        steps.apply(recordDecisions(items.carriedDecisions(*draft.state.history)));
        if (const store::NewIds awaited = awaitedIds(items); !awaited.isEmpty()) {
            steps.apply(recordDecisions(decisionsFollowing(*draft.state.history, awaited, {}).decisions));
        }
        LinkImport links = decisionsOfLinks(*draft.state.history, *import, items, summary, draft.progress);
        const store::SharedBaselines baselines =
            baselinesAfter(draft.state, *import, items, links, draft.author, summary);
        steps.apply(store::inSequence(
            {storeBaselines(baselines), putItems(items.rows()), recordDecisions(std::move(links.decisions))}));
        if (const store::NewKeys arrived = arrivalsIn(*draft.state.items, import->source); !arrived.isEmpty()) {
            steps.apply(recordDecisions(decisionsFollowingKeys(*draft.state.history, arrived, {}).decisions));
            steps.apply(storeBaselines(withMovedEnds(draft.state.items->baselines(), arrived)));
        }
        return steps.reversal();
    }};
}

} // namespace lw::analyses
