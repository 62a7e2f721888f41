#include "core/analyses/requirements/id_changes.h"

#include "core/analyses/bridges/moved_findings.h"
#include "core/analyses/requirements/link_edits.h"
#include "core/analyses/rules/rules_setup.h"
#include "core/base/tr.h"
#include "core/store/decision_edits.h"

#include <QJsonArray>
#include <QSet>

namespace lw::analyses {
namespace {

Ends renamed(Ends ends, const store::NewIds& ids) {
    for (requirements::ItemKey* key : {&ends.from, &ends.to}) {
        key->id = ids.value(*key, key->id);
    }
    return ends;
}

bool saysNothing(const store::Judgement& judgement) {
    return judgement.verdict == Verdict::Undecided && judgement.note.isEmpty() && judgement.fingerprint.isEmpty() &&
           !judgement.detail.contains("others");
}

store::Decision followed(const store::Decision& entry, const store::NewIds& ids,
                         const QSet<requirements::ItemKey>& guesses) {
    const Ends before = endsOf(entry.subject);
    store::Decision moved{subjectOf(renamed(before, ids)), entry.judgement, entry.author, entry.time};
    LinkDetail detail = linkDetailOf(entry.subject, entry.judgement);
    for (QList<Link>* links : {&detail.links, &detail.others}) {
        for (Link& link : *links) {
            link.ends = renamed(link.ends, ids);
        }
    }
    moved.judgement.detail = toDetail(detail);
    if (renamed(before, ids) != before) {
        moved.judgement.detail.insert(movements::from, QJsonArray{before.from.id, before.to.id});
    }
    if (endsOf(moved.subject) != renamed(before, ids)) {
        moved.judgement.fingerprint = swappedFingerprint(entry.judgement.fingerprint);
    }
    if (entry.judgement.verdict != Verdict::Undecided &&
        (guesses.contains(before.from) || guesses.contains(before.to))) {
        moved.judgement.fingerprint = doubtfulFingerprint();
    }
    return moved;
}

/// A link may have been waiting for an item with the very id that another now gets. Of what then meets on one pair, the
/// analyst's verdict counts most, and next that on items which were there.
std::pair<bool, int> claimOf(const store::Decision& entry, const store::NewIds& ids) {
    const Ends ends = endsOf(entry.subject);
    return {entry.judgement.verdict != Verdict::Undecided && !linkDetailOf(entry.subject, entry.judgement).imported,
            int(ids.contains(ends.from)) + int(ids.contains(ends.to))};
}

/// Keeps of a decision that gives way what does not contradict the one that stands.
void absorb(store::Decision& standing, const store::Decision& yielding) {
    LinkDetail detail = linkDetailOf(standing.subject, standing.judgement);
    const LinkDetail other = linkDetailOf(yielding.subject, yielding.judgement);
    for (const Link& link :
         yielding.judgement.verdict == Verdict::Accepted ? other.links + other.others : other.others) {
        const auto isOfItsKind = [&](const Link& known) { return known.type.isKindOf(link.type); };
        if (!link.type.mergesClusters() && std::ranges::none_of(detail.links + detail.others, isOfItsKind)) {
            detail.others << link;
            standing.judgement.detail.insert("others", toDetail(detail).value("others"));
        }
    }
    if (QString& note = standing.judgement.note; !note.contains(yielding.judgement.note)) {
        note = (note + u'\n' + yielding.judgement.note).trimmed();
    }
}

/// What stands, by the pair that it is to be on. The pairs are in the order of the history.
struct Claims {
    std::vector<store::Subject> targets;
    QHash<store::Subject, QList<store::SharedDecision>> claimants;
};

Claims claimsOf(const store::History& history, const store::NewIds& ids) {
    std::vector<store::Subject> targets;
    QHash<store::Subject, QList<store::SharedDecision>> claimants;
    for (const store::SharedDecision& entry : history.entries()) {
        if (entry->subject.analysis == requirementsAnalysis && history.current(entry->subject) == entry &&
            !saysNothing(entry->judgement)) {
            const store::Subject target = subjectOf(renamed(endsOf(entry->subject), ids));
            if (claimants[target].isEmpty()) {
                targets.push_back(target);
            }
            claimants[target] << entry;
        }
    }
    return {std::move(targets), std::move(claimants)};
}

} // namespace

MovedDecisions decisionsFollowing(const store::History& history, const store::NewIds& ids,
                                  const QSet<requirements::ItemKey>& guesses) {
    const auto [targets, claimants] = claimsOf(history, ids);
    const auto moves = [&](const store::SharedDecision& entry) { return claimOf(*entry, ids).second > 0; };
    MovedDecisions moved;
    std::vector<store::Decision> clearings;
    QSet<store::Subject> filled;
    for (const store::Subject& target : targets) {
        const QList<store::SharedDecision> all = claimants.value(target);
        const Ends ends = endsOf(target);
        const store::SharedDecision best =
            ends.from == ends.to
                ? nullptr
                : std::ranges::max(all, {}, [&](const store::SharedDecision& entry) { return claimOf(*entry, ids); });
        if (best && std::ranges::any_of(all, moves)) {
            filled.insert(target);
            moved.decisions.push_back(followed(*best, ids, guesses));
            moved.count += moves(best) ? 1 : 0;
        }
        for (const store::SharedDecision& entry : all) {
            moved.yielded += entry == best ? 0 : 1;
            if (best && entry != best) {
                absorb(moved.decisions.back(), followed(*entry, ids, {}));
            }
            if (moves(entry)) {
                const Ends after = renamed(endsOf(entry->subject), ids);
                clearings.push_back({entry->subject,
                                     {.detail = {{entry == best ? movements::to : movements::yieldedTo,
                                                  QJsonArray{after.from.id, after.to.id}}}}});
            }
        }
    }
    std::ranges::copy_if(clearings, std::back_inserter(moved.decisions),
                         [&](const store::Decision& clearing) { return !filled.contains(clearing.subject); });
    return moved;
}

store::Edit changeIds(store::NewIds ids, QSet<requirements::ItemKey> guesses) {
    return {[ids = std::move(ids), guesses = std::move(guesses)](store::Draft& draft) {
        return store::inSequence(
                   {store::renameItems(ids),
                    store::recordDecisions(decisionsFollowing(*draft.state.history, ids, guesses).decisions),
                    store::recordDecisions(findingsFollowing(draft.state, ids, guesses).decisions)})
            .apply(draft);
    }};
}

QString movementOf(const store::Decision& decision) {
    for (const auto& [key, words] : {std::pair(movements::to, Tr::tr("moved to %1 and %2")),
                                     {movements::from, Tr::tr("moved from %1 and %2")},
                                     {movements::yieldedTo, Tr::tr("given up for the decision on %1 and %2")}}) {
        if (const QJsonValue ids = decision.judgement.detail.value(key); ids.isArray()) {
            return words.arg(ids[0].toString(), ids[1].toString());
        }
    }
    for (const auto& [key, words] :
         {std::pair(movements::to, Tr::tr("moved to %1")), {movements::from, Tr::tr("moved from %1")}}) {
        if (const QJsonValue records = decision.judgement.detail.value(key); records.isString()) {
            return words.arg(records.toString());
        }
    }
    return {};
}

QString formerSubjectOf(const store::ProjectState& state, const store::Decision& entry) {
    constexpr std::size_t mostLater = 1000;
    const bool isOfFinding = entry.subject.analysis == rulesAnalysis && entry.judgement.detail.contains("keys");
    if (entry.subject.analysis != requirementsAnalysis && !isOfFinding) {
        return {};
    }
    const auto isMovement = [](const store::Decision& each) {
        return each.judgement.detail.contains(movements::to) || each.judgement.detail.contains(movements::from) ||
               each.judgement.detail.contains(movements::yieldedTo);
    };
    const bool isClearing = isMovement(entry) && !entry.judgement.detail.contains(movements::from);
    // Whether the trail has a change of ids since, be it made or taken back.
    const std::vector<store::SharedDecision> trail = state.history->trail(entry.subject, mostLater);
    const auto own =
        std::ranges::find_if(trail, [&](const store::SharedDecision& each) { return each->uuid == entry.uuid; });
    const bool wasRenumbered = std::any_of(trail.begin(), own, [&](const store::SharedDecision& each) {
        return isMovement(*each) || (isMovement(entry) && each->cause == store::Decision::Cause::Undone);
    });
    if (!isClearing && !wasRenumbered) {
        return {};
    }
    if (isOfFinding) {
        const QJsonObject& detail = entry.judgement.detail;
        const QJsonObject present = state.history->judgementOn(entry.subject).detail;
        const bool isAsThen = !present.contains(movements::to) && present["records"] == detail["records"];
        return !isClearing && isAsThen
                   ? QString()
                   : Tr::tr("%1 · %2, as numbered then").arg(detail["rule"].toString(), detail["records"].toString());
    }
    const Ends ends = endsOf(entry.subject);
    if (!isClearing && entry.judgement.fingerprint == fingerprintIn(*state.items, ends)) {
        return {};
    }
    return Tr::tr("%1 and %2, as numbered then").arg(ends.from.id, ends.to.id);
}

} // namespace lw::analyses
