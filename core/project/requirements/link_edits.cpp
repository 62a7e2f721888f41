#include "core/project/requirements/link_edits.h"

#include "core/project/decision_edits.h"
#include "core/project/requirements/item_store.h"

namespace lw::project {
namespace {

Decision decisionOn(const ProjectState& state, const Proposal& proposal, Verdict verdict, bool keepAcceptedLinks) {
    const Subject subject = subjectOf(proposal.link.ends);
    const Judgement before = state.history->judgementOn(subject);
    Judgement after{
        .verdict = verdict, .fingerprint = fingerprintIn(*state.items, proposal.link.ends), .note = before.note};
    if (verdict != Verdict::Undecided) {
        LinkDetail detail = linkDetailOf(subject, before);
        if (before.verdict != verdict) {
            detail.score = proposal.score;
        }
        if (detail.links.isEmpty() ||
            (verdict == Verdict::Accepted && !(keepAcceptedLinks && before.verdict == verdict))) {
            detail.links = {proposal.link};
        }
        after.detail = toDetail(detail);
    }
    const bool saysNothingNew =
        before.verdict == verdict &&
        (verdict == Verdict::Undecided || (before.detail == after.detail && before.fingerprint == after.fingerprint));
    return {.subject = subject, .judgement = saysNothingNew ? before : after};
}

} // namespace

Edit decideLinks(std::vector<Proposal> proposals, Verdict verdict) {
    return {[proposals = std::move(proposals), verdict](Draft& draft) {
        std::vector<Decision> decisions;
        for (const Proposal& proposal : proposals) {
            draft.progress.checkpoint();
            decisions.push_back(decisionOn(draft.state, proposal, verdict, true));
        }
        return recordDecisions(std::move(decisions)).apply(draft);
    }};
}

Edit acceptAs(const Proposal& proposal) {
    return {[proposal](Draft& draft) {
        return recordDecisions({decisionOn(draft.state, proposal, Verdict::Accepted, false)}).apply(draft);
    }};
}

Edit noteLinks(std::vector<Ends> pairs, const QString& note) {
    return {[pairs = std::move(pairs), note](Draft& draft) {
        std::vector<Decision> decisions;
        for (const Ends& ends : pairs) {
            const Subject subject = subjectOf(ends);
            Judgement judgement = draft.state.history->judgementOn(subject);
            if (judgement.note != note) {
                judgement.note = note;
                judgement.importedFrom.clear();
                decisions.push_back({.subject = subject, .judgement = std::move(judgement)});
            }
        }
        return recordDecisions(std::move(decisions)).apply(draft);
    }};
}

QString fingerprintIn(const ItemStore& items, const Ends& ends) {
    const StoredItem* from = items.find(ends.from);
    const StoredItem* to = items.find(ends.to);
    return fingerprintOf(ends, from ? &from->item : nullptr, to ? &to->item : nullptr);
}

} // namespace lw::project
