#include "core/analyses/requirements/review/link_edits.h"

#include "core/analyses/requirements/review/doubts.h"
#include "core/analyses/requirements/review/set_direction.h"
#include "core/store/decision_edits.h"

namespace lw::analyses {
namespace {

/// Moves the imported links that the proposal is not about out of the verdict's reach. Choosing another type
/// for the pair leaves the file's trace links standing too.
void setOthersAside(LinkDetail& detail, const Proposal& proposal, bool choosesType) {
    const auto isOther = [&](const Link& link) {
        const requirements::LinkType& type = proposal.link.type;
        const bool isMeant = choosesType ? link.type.isKindOf(type) : answerAlike(link.type, type);
        return !isMeant && !link.type.mergesClusters();
    };
    std::ranges::copy_if(detail.links, std::back_inserter(detail.others), isOther);
    detail.links.removeIf(isOther);
}

Decision decisionOn(const ProjectState& state, const Proposal& proposal, Verdict verdict, bool keepAcceptedLinks) {
    const Subject subject = subjectOf(proposal.link.ends);
    const Judgement before = state.history->judgementOn(subject);
    LinkDetail detail = linkDetailOf(subject, before);
    if (detail.imported && before.verdict == Verdict::Accepted && !proposal.onAllLinks) {
        setOthersAside(detail, proposal, !keepAcceptedLinks);
    }
    const store::Baselines& baselines = state.items->baselines();
    const bool losesOthers =
        detail.others.removeIf([&](const Link& link) { return isRemovedUpstream(link, baselines); }) > 0;
    const bool confirms = before.verdict == verdict && !detail.links.isEmpty();
    if (verdict == Verdict::Undecided) {
        detail = {.others = detail.others};
    } else if (detail.links.isEmpty() || (verdict == Verdict::Accepted && !(confirms && keepAcceptedLinks))) {
        detail.links = {proposal.link};
        detail.others.removeAll(proposal.link);
    }
    if (!confirms && verdict != Verdict::Undecided && proposal.score) {
        detail.score = proposal.score->ranking;
        detail.textScore = proposal.score->text;
    }
    detail.separates = verdict == Verdict::Rejected && (proposal.separates || (confirms && detail.separates));
    detail.imported = false;
    const QString seen = proposal.fingerprint ? *proposal.fingerprint : fingerprintIn(*state.items, proposal.link.ends);
    const bool traces =
        std::ranges::any_of((verdict == Verdict::Accepted ? detail.links : QList<Link>()) + detail.others,
                            [](const Link& link) { return mayTrace(link.type); });
    Judgement after{.verdict = verdict,
                    .detail = toDetail(detail),
                    .fingerprint = traces ? seen : wordingsOf(seen),
                    .note = before.note};
    const bool stillUndecided = verdict == Verdict::Undecided && before.verdict == verdict && !losesOthers;
    const bool repeats = confirms && before.detail == after.detail && before.fingerprint == after.fingerprint;
    detail.baseline = verdict == Verdict::Undecided ? QString() : baselineInForce(baselines, proposal.link.ends);
    after.detail = toDetail(detail);
    return {.subject = subject, .judgement = stillUndecided || repeats ? before : after};
}

Edit decideEach(std::vector<Proposal> proposals, Verdict verdict, bool keepAcceptedLinks) {
    return {[proposals = std::move(proposals), verdict, keepAcceptedLinks](Draft& draft) {
        std::vector<Decision> decisions;
        for (const Proposal& proposal : proposals) {
            draft.progress.checkpoint();
            decisions.push_back(decisionOn(draft.state, proposal, verdict, keepAcceptedLinks));
        }
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

} // namespace

Edit decideLinks(std::vector<Proposal> proposals, Verdict verdict) {
    return decideEach(std::move(proposals), verdict, true);
}

Edit acceptAs(const Proposal& proposal) {
    return acceptEachAs({proposal});
}

Edit acceptEachAs(std::vector<Proposal> proposals) {
    return decideEach(std::move(proposals), Verdict::Accepted, false);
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
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

QString fingerprintIn(const ItemStore& items, const Ends& ends) {
    const StoredItem* from = items.find(ends.from);
    const StoredItem* to = items.find(ends.to);
    return wholeFingerprintOf(ends, from ? &from->item : nullptr, to ? &to->item : nullptr, items.baselines());
}

bool isSuspectIn(const ProjectState& state, const Ends& ends) {
    const Judgement judgement = state.history->judgementOn(subjectOf(ends));
    return judgement.verdict != Verdict::Undecided &&
           textChanged(judgement.fingerprint, fingerprintIn(*state.items, ends));
}

} // namespace lw::analyses
