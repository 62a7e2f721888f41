#include "core/analyses/rf2/release_decisions.h"

#include "core/engines/rf2/validation.h"
#include "core/store/decision_edits.h"

namespace lw::analyses {
namespace {

constexpr int hexadecimal = 16;

Subject pinSubject(const rf2::Diff& diff, const rf2::Pin& pin) {
    return ReleaseSubject{scopeOf(diff), ReleaseSubject::Kind::Pin, pin.source, pin}.stored();
}

/// Whether two pairings claim the same group or row.
bool contradict(const rf2::Release& previous, const rf2::Pin& one, const rf2::Pin& other) {
    if (!one.together || !other.together || one.isOfRows() != other.isOfRows() || one == other) {
        return false;
    }
    if (!one.isOfRows()) {
        return one.currentGroup == other.currentGroup || one.previousGroup == other.previousGroup;
    }
    const rf2::RowIndex first = previous.find(one.previousId);
    const rf2::RowIndex second = previous.find(other.previousId);
    return first == second || (first != rf2::noRow && second != rf2::noRow && one.currentGroup == other.currentGroup &&
                               previous[first].hasTripleOf(previous[second]));
}

std::vector<Decision> withdrawals(const rf2::Diff& diff, const History& history, rf2::Sctid source,
                                  const std::function<bool(const rf2::Pin&)>& goes) {
    rf2::Review review = reviewIn(history, scopeOf(diff));
    std::vector<Decision> decisions;
    for (const rf2::Pin& pin : review.pins[source]) {
        if (goes(pin)) {
            const Subject subject = pinSubject(diff, pin);
            decisions.push_back({.subject = subject, .judgement = {.detail = history.judgementOn(subject).detail}});
        }
    }
    return decisions;
}

Edit reviseChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources,
                   std::function<void(rf2::Sctid, Judgement&)> revise) {
    return {[diff, sources = std::move(sources), revise = std::move(revise)](Draft& draft) {
        std::vector<Decision> decisions;
        for (const rf2::Sctid source : sources) {
            const Subject subject = changeSubject(*diff, source);
            const Judgement before = draft.state.history->judgementOn(subject);
            Judgement after = before;
            revise(source, after);
            if (after != before) {
                after.detail.insert(labelDetail, diff->nameOf(source));
                decisions.push_back({.subject = subject, .judgement = after});
            }
        }
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

} // namespace

QString scopeOf(const rf2::Release& previous) {
    return toText(previous.ownDate);
}

QString scopeOf(const rf2::Diff& diff) {
    return diff.isComparison ? scopeOf(diff.previous()) + "-compared" : scopeOf(diff.previous());
}

Subject changeSubject(const rf2::Diff& diff, rf2::Sctid source) {
    return ReleaseSubject{.scope = scopeOf(diff), .source = source}.stored();
}

Subject waiverSubject(const rf2::Diff& diff, const rf2::Finding& finding) {
    return ReleaseSubject{.scope = scopeOf(diff), .kind = ReleaseSubject::Kind::Waiver, .finding = keyOf(diff, finding)}
        .stored();
}

rf2::Review reviewIn(const History& history, const QString& scope) {
    using enum ReleaseSubject::Kind;
    rf2::Review review;
    const std::vector<SharedDecision> entries = history.standingIn(releaseName);
    for (const SharedDecision& entry : std::views::reverse(entries)) {
        ReleaseSubject about = ReleaseSubject::of(entry->subject);
        const Judgement& said = entry->judgement;
        if (about.scope != scope) {
            continue;
        }
        if (about.kind == Change) {
            review.concepts[about.source] = {said.verdict, said.note,
                                             said.fingerprint.toULongLong(nullptr, hexadecimal)};
        } else if (about.kind == Pin && said.verdict != Verdict::Undecided) {
            about.pin.together = said.verdict == Verdict::Accepted;
            review.pins[about.source].push_back(about.pin);
        } else if (about.kind == Waiver && said.verdict == Verdict::Accepted) {
            review.waivers.insert(about.finding, said.note);
        }
    }
    return review;
}

Edit decideChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, Verdict verdict) {
    return reviseChanges(diff, std::move(sources), [diff, verdict](rf2::Sctid source, Judgement& judgement) {
        const quint64 digest = contentDigest(*diff, source);
        judgement.verdict = verdict;
        judgement.fingerprint = verdict == Verdict::Undecided ? QString() : QString::number(digest, hexadecimal);
        keepJudgedRows(judgement, *diff, source);
    });
}

Edit noteChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, const QString& note) {
    return reviseChanges(diff, std::move(sources), [note](rf2::Sctid, Judgement& judgement) { judgement.note = note; });
}

Edit addPin(const rf2::SharedDiff& diff, const rf2::Pin& pin, const QString& label) {
    return {[diff, pin, label](Draft& draft) {
        const auto goes = [&](const rf2::Pin& other) { return contradict(diff->previous(), pin, other); };
        std::vector<Decision> decisions = withdrawals(*diff, *draft.state.history, pin.source, goes);
        decisions.push_back({.subject = pinSubject(*diff, pin),
                             .judgement = {.verdict = pin.together ? Verdict::Accepted : Verdict::Rejected,
                                           .detail = {{labelDetail, diff->nameOf(pin.source) + ": " + label}}}});
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

Edit withdrawPins(const rf2::SharedDiff& diff, rf2::Sctid source) {
    return {[diff, source](Draft& draft) {
        const auto all = [](const rf2::Pin&) { return true; };
        return store::recordDecisions(withdrawals(*diff, *draft.state.history, source, all)).apply(draft);
    }};
}

Edit waiveFindings(const rf2::SharedDiff& diff, std::vector<rf2::Finding> findings, const QString& note) {
    return {[diff, findings = std::move(findings), note](Draft& draft) {
        std::vector<Decision> decisions;
        QSet<Subject> seen;
        for (const rf2::Finding& finding : findings) {
            const Subject subject = waiverSubject(*diff, finding);
            if (!finding.isError || seen.contains(subject) || draft.state.history->judgementOn(subject).note == note) {
                continue;
            }
            seen.insert(subject);
            const QString label = nameOf(finding.check).label + u' ' + diff->nameOf(finding.source);
            decisions.push_back({.subject = subject,
                                 .judgement = {.verdict = note.isEmpty() ? Verdict::Undecided : Verdict::Accepted,
                                               .detail = {{labelDetail, label.trimmed()}},
                                               .note = note}});
        }
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

} // namespace lw::analyses
