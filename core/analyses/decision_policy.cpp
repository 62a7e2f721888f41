#include "core/analyses/decision_policy.h"

#include <QJsonArray>

namespace lw::analyses {

QString verdictLabel(Verdict verdict) {
    switch (verdict) {
    case Verdict::Accepted:
        return Tr::tr("Accepted");
    case Verdict::Rejected:
        return Tr::tr("Rejected");
    default:
        return Tr::tr("Undecided");
    }
}

Judgement asDisputed(Judgement judgement) {
    judgement.verdict = Verdict::Undecided;
    judgement.detail.insert(u"disputed", true);
    judgement.importedFrom.clear();
    return judgement;
}

bool isDisputed(const Judgement& judgement) {
    return judgement.verdict == Verdict::Undecided && judgement.detail.contains(u"disputed");
}

QString verdictLabel(const Judgement& judgement) {
    return isDisputed(judgement) ? Tr::tr("Disputed") : verdictLabel(judgement.verdict);
}

SharedDecision DecisionPolicy::originOfVerdict(const History& history, const SharedDecision& latest) const {
    SharedDecision origin = latest;
    const std::vector<SharedDecision> trail = history.trail(latest->subject, history.entries().size());
    for (const SharedDecision& entry : std::span(std::ranges::find(trail, latest), trail.end())) {
        const bool isRestored = origin->cause != Decision::Cause::Decided;
        const bool isAlike = entry == latest || (entry->judgement.fingerprint == latest->judgement.fingerprint &&
                                                 agree(latest->subject, entry->judgement, latest->judgement));
        if (entry != origin && !isRestored &&
            (!isAlike || entry->judgement.note == origin->judgement.note || origin->supersedes != entry->uuid)) {
            break;
        }
        origin = isAlike ? entry : origin;
    }
    return origin;
}

QString DecisionPolicy::withMovement(const QString& words, const Decision& entry) {
    for (const auto& [key, ofPair, ofRecords] :
         {std::tuple(movements::to, Tr::tr("moved to %1 and %2"), Tr::tr("moved to %1")),
          {movements::from, Tr::tr("moved from %1 and %2"), Tr::tr("moved from %1")},
          {movements::yieldedTo, Tr::tr("replaced by the decision on %1 and %2"), QString()}}) {
        if (const QJsonValue ids = entry.judgement.detail.value(key); !ids.isUndefined()) {
            return Tr::tr("%1 (%2)").arg(words, ids.isArray() ? ofPair.arg(ids[0].toString(), ids[1].toString())
                                                              : ofRecords.arg(ids.toString()));
        }
    }
    return words;
}

DecisionPolicy::Movement DecisionPolicy::movementOf(const History& history, const Decision& entry) {
    constexpr std::size_t mostLater = 1000;
    const auto isMovement = [](const Decision& each) {
        return each.judgement.detail.contains(movements::to) || each.judgement.detail.contains(movements::from) ||
               each.judgement.detail.contains(movements::yieldedTo);
    };
    const std::vector<SharedDecision> trail = history.trail(entry.subject, mostLater);
    const auto own = std::ranges::find_if(trail, [&](const SharedDecision& each) { return each->uuid == entry.uuid; });
    return {.isClearing = isMovement(entry) && !entry.judgement.detail.contains(movements::from),
            .isRenumberedSince = std::any_of(trail.begin(), own, [&](const SharedDecision& each) {
                return isMovement(*each) || (isMovement(entry) && each->cause == Decision::Cause::Undone);
            })};
}

} // namespace lw::analyses
