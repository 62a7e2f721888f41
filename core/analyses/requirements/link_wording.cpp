#include "core/analyses/requirements/link_wording.h"

#include "core/analyses/requirements/id_changes.h"
#include "core/analyses/requirements/link_decision.h"
#include "core/base/tr.h"

namespace lw::analyses {
namespace {

QString namedItem(const store::ProjectState& state, const requirements::ItemKey& key) {
    constexpr qsizetype longestTitle = 60;
    const store::StoredItem* row = state.items->find(key);
    if (!row) {
        return Tr::tr("%1 (not in the project)").arg(key.id);
    }
    if (row->deleted) {
        return Tr::tr("%1 (deleted)").arg(key.id);
    }
    const requirements::ItemSet& live = *state.items->live();
    const QString title = row->item.title();
    return Tr::tr("%1 “%2”").arg(live.label(*live.find(key)),
                                 title.size() > longestTitle ? title.left(longestTitle) + u'…' : title);
}

QString namedPair(const store::ProjectState& state, const store::Subject& subject) {
    const Ends ends = endsOf(subject);
    return Tr::tr("%1 and %2").arg(namedItem(state, ends.from), namedItem(state, ends.to));
}

QString judgedLinks(const store::Decision& decision) {
    const LinkDetail detail = linkDetailOf(decision.subject, decision.judgement);
    const Verdict verdict = decision.judgement.verdict;
    QString judged = detail.links.isEmpty() ? verdictLabel(verdict)
                                            : Tr::tr("%1: %2").arg(verdictLabel(verdict), sentencesOf(detail.links));
    if (const QString movement = movementOf(decision); !movement.isEmpty()) {
        judged = Tr::tr("%1 (%2)").arg(judged, movement);
    }
    return detail.others.isEmpty() ? judged : Tr::tr("%1 (beside %2)").arg(judged, sentencesOf(detail.others));
}

} // namespace

Wording linkWording() {
    return {.analysis = requirementsAnalysis, .subject = namedPair, .judgement = judgedLinks};
}

} // namespace lw::analyses
