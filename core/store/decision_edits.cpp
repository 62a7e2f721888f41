#include "core/store/decision_edits.h"

#include <QDateTime>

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

} // namespace lw::store
