#include "core/analyses/requirements/review/excuses.h"

#include "core/analyses/requirements/review/doubts.h"
#include "core/analyses/requirements/review/link_edits.h"
#include "core/store/decision_edits.h"

namespace lw::analyses {
namespace {

constexpr QLatin1String excusedFrom("excusedFrom");

} // namespace

Subject excuseSubject(const requirements::ItemKey& item, const QString& otherSet) {
    return subjectOf(item, {{excusedFrom, otherSet.toCaseFolded()}});
}

bool isExcuse(const Subject& subject) {
    return questionOf(subject).contains(excusedFrom);
}

QString otherSetOf(const Subject& excuse) {
    return questionOf(excuse).value(excusedFrom).toString();
}

Edit excuse(std::vector<requirements::ItemKey> items, const QString& otherSet, const QString& reason,
            std::shared_ptr<const ItemStore> seen) {
    return {[items = std::move(items), otherSet, reason = reason.trimmed(), seen = std::move(seen)](Draft& draft) {
        if (reason.isEmpty()) {
            throw Error(Tr::tr("An excuse needs a reason."));
        }
        std::vector<Decision> decisions;
        for (const requirements::ItemKey& item : items) {
            draft.progress.checkpoint();
            const LinkDetail detail{.baseline = baselineInForce(seen->baselines(), {item, item})};
            decisions.push_back({.subject = excuseSubject(item, otherSet),
                                 .judgement = {.verdict = Verdict::Accepted,
                                               .detail = toDetail(detail),
                                               .fingerprint = fingerprintIn(*seen, {item, item}),
                                               .note = reason}});
        }
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

Edit withdrawExcuses(std::vector<requirements::ItemKey> items, const QString& otherSet) {
    return {[items = std::move(items), otherSet](Draft& draft) {
        const auto withdrawal = [&](const requirements::ItemKey& item) {
            return Decision{.subject = excuseSubject(item, otherSet)};
        };
        return store::recordDecisions(mapped<std::vector<Decision>>(items, withdrawal)).apply(draft);
    }};
}

QString excuseLabel(const Decision& entry) {
    if (entry.judgement.verdict != Verdict::Accepted) {
        return Tr::tr("Not excused");
    }
    const QString otherSet = otherSetOf(entry.subject);
    return otherSet.isEmpty() ? Tr::tr("Excused") : Tr::tr("Excused from a link to %1").arg(otherSet);
}

} // namespace lw::analyses
