#include "core/store/decision_edits.h"

#include "core/analyses/requirements/id_changes.h"
#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QSet>

namespace lw::store {

Edit recordDecisions(std::vector<Decision> decisions) {
    return {[decisions = std::move(decisions)](Draft& draft) {
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        std::vector<Decision> changes;
        std::vector<Decision> reversals;
        for (Decision decision : decisions) {
            Judgement before = draft.state.history->judgementOn(decision.subject);
            if (before == decision.judgement) {
                continue;
            }
            const bool undoing = decision.cause == Decision::Cause::Undone;
            reversals.push_back({.subject = decision.subject,
                                 .judgement = std::move(before),
                                 .cause = undoing ? Decision::Cause::Redone : Decision::Cause::Undone});
            decision.author = decision.author.isEmpty() ? draft.author : decision.author;
            decision.time = decision.time == 0 ? now : decision.time;
            decision.uuid = QUuid();
            changes.push_back(std::move(decision));
        }
        if (changes.empty()) {
            return Edit();
        }
        draft.state.history = draft.state.history->append(draft.database, std::move(changes), draft.progress);
        return recordDecisions(std::move(reversals));
    }};
}

Edit restoreDecisions(const std::vector<SharedDecision>& entries) {
    std::vector<Decision> decisions;
    QSet<Subject> seen;
    for (const SharedDecision& entry : entries) {
        if (!seen.contains(entry->subject)) {
            seen.insert(entry->subject);
            decisions.push_back({.subject = entry->subject, .judgement = entry->judgement});
            decisions.back().judgement.importedFrom.clear();
        }
    }
    return {[entries, decisions = std::move(decisions)](Draft& draft) {
        for (const SharedDecision& entry : entries) {
            if (const QString former = analyses::formerSubjectOf(draft.state, *entry); !former.isEmpty()) {
                throw Error(Tr::tr("This entry is about %1. Decide on the items under their present ids.").arg(former));
            }
        }
        return recordDecisions(decisions).apply(draft);
    }};
}

} // namespace lw::store
