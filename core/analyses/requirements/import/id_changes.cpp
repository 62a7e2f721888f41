#include "core/analyses/requirements/import/id_changes.h"

#include "core/analyses/requirements/review/link_edits.h"

#include <QJsonArray>

namespace lw::analyses {
namespace {

Ends renamed(const Ends& ends, const store::NewKeys& ids) {
    return {ids.value(ends.from, ends.from), ids.value(ends.to, ends.to)};
}

bool saysNothing(const Judgement& judgement) {
    return judgement.verdict == Verdict::Undecided && judgement.note.isEmpty() && judgement.fingerprint.isEmpty() &&
           !judgement.detail.contains("others");
}

Decision followed(const Decision& entry, const store::NewKeys& ids, const QSet<requirements::ItemKey>& guesses) {
    const Ends before = endsOf(entry.subject);
    Decision moved{withEnds(entry.subject, renamed(before, ids)), entry.judgement, entry.author, entry.time};
    LinkDetail detail = linkDetailOf(entry.subject, entry.judgement);
    for (QList<Link>* links : {&detail.links, &detail.others}) {
        for (Link& link : *links) {
            link.ends = renamed(link.ends, ids);
        }
    }
    moved.judgement.detail = toDetail(detail);
    if (isDisputed(entry.judgement)) {
        moved.judgement = asDisputed(moved.judgement);
    }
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
std::pair<bool, int> claimOf(const Decision& entry, const store::NewKeys& ids) {
    const Ends ends = endsOf(entry.subject);
    return {entry.judgement.verdict != Verdict::Undecided && !linkDetailOf(entry.subject, entry.judgement).imported,
            int(ids.contains(ends.from)) + int(ids.contains(ends.to))};
}

/// Keeps of a decision that gives way what does not contradict the one that stands.
void absorb(Decision& standing, const Decision& yielding) {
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
    std::vector<Subject> targets;
    QHash<Subject, QList<SharedDecision>> claimants;
};

Claims claimsOf(const History& history, const store::NewKeys& ids) {
    std::vector<Subject> targets;
    QHash<Subject, QList<SharedDecision>> claimants;
    for (const SharedDecision& entry : history.standingIn(requirementsName)) {
        if (!saysNothing(entry->judgement)) {
            const Subject target = withEnds(entry->subject, renamed(endsOf(entry->subject), ids));
            if (claimants[target].isEmpty()) {
                targets.push_back(target);
            }
            claimants[target] << entry;
        }
    }
    return {std::move(targets), std::move(claimants)};
}

} // namespace

MovedDecisions decisionsFollowingKeys(const History& history, const store::NewKeys& ids,
                                      const QSet<requirements::ItemKey>& guesses) {
    const auto [targets, claimants] = claimsOf(history, ids);
    const auto moves = [&](const SharedDecision& entry) { return claimOf(*entry, ids).second > 0; };
    MovedDecisions moved;
    std::vector<Decision> clearings;
    QSet<Subject> filled;
    for (const Subject& target : targets) {
        const QList<SharedDecision> all = claimants.value(target);
        const Ends ends = endsOf(target);
        const SharedDecision best =
            ends.from == ends.to && !isOfOneItem(target)
                ? nullptr
                : std::ranges::max(all, {}, [&](const SharedDecision& entry) { return claimOf(*entry, ids); });
        if (best && std::ranges::any_of(all, moves)) {
            filled.insert(target);
            moved.decisions.push_back(followed(*best, ids, guesses));
            moved.count += moves(best) ? 1 : 0;
        }
        for (const SharedDecision& entry : all) {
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
                         [&](const Decision& clearing) { return !filled.contains(clearing.subject); });
    return moved;
}

MovedDecisions decisionsFollowing(const History& history, const store::NewIds& ids,
                                  const QSet<requirements::ItemKey>& guesses) {
    return decisionsFollowingKeys(history, store::asNewKeys(ids), guesses);
}

} // namespace lw::analyses
