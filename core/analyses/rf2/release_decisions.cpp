#include "core/analyses/rf2/release_decisions.h"

#include "core/analyses/rf2/judged_rows.h"
#include "core/engines/rf2/validation.h"
#include "core/store/decision_edits.h"

#include <QSet>

#include <ranges>

namespace lw::analyses {
namespace {

constexpr int hexadecimal = 16;

store::Subject pinSubject(const rf2::Diff& diff, const rf2::Pin& pin) {
    const QStringList parts{scopeOf(diff),
                            "pin",
                            toText(pin.source),
                            QString::number(quint64(pin.currentGroup), hexadecimal),
                            QString::number(quint64(pin.previousGroup), hexadecimal),
                            toText(pin.previousId)};
    return {releaseAnalysis, parts.join(u'/')};
}

rf2::Pin pinIn(const QStringList& parts, Verdict verdict) {
    return {.source = rf2::parseSctid(parts.value(2)),
            .currentGroup = rf2::GroupKey(parts.value(3).toULongLong(nullptr, hexadecimal)),
            .previousGroup = rf2::GroupKey(parts.value(4).toULongLong(nullptr, hexadecimal)),
            .previousId = rf2::parseSctid(parts.value(5)),
            .together = verdict == Verdict::Accepted};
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

std::vector<store::Decision> withdrawals(const rf2::Diff& diff, const store::History& history, rf2::Sctid source,
                                         const std::function<bool(const rf2::Pin&)>& goes) {
    rf2::Review review = reviewIn(history, scopeOf(diff));
    std::vector<store::Decision> decisions;
    for (const rf2::Pin& pin : review.pins[source]) {
        if (goes(pin)) {
            const store::Subject subject = pinSubject(diff, pin);
            decisions.push_back({.subject = subject, .judgement = {.detail = history.judgementOn(subject).detail}});
        }
    }
    return decisions;
}

store::Edit reviseChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources,
                          std::function<void(rf2::Sctid, store::Judgement&)> revise) {
    return {[diff, sources = std::move(sources), revise = std::move(revise)](store::Draft& draft) {
        std::vector<store::Decision> decisions;
        for (const rf2::Sctid source : sources) {
            const store::Subject subject = changeSubject(*diff, source);
            const store::Judgement before = draft.state.history->judgementOn(subject);
            store::Judgement after = before;
            revise(source, after);
            if (after != before) {
                after.detail.insert("label", diff->nameOf(source));
                decisions.push_back({.subject = subject, .judgement = after});
            }
        }
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

} // namespace

QString scopeOf(const rf2::Release& previous) {
    return toText(previous.date);
}

QString scopeOf(const rf2::Diff& diff) {
    return diff.isComparison ? scopeOf(diff.previous()) + "-compared" : scopeOf(diff.previous());
}

store::Subject changeSubject(const rf2::Diff& diff, rf2::Sctid source) {
    return changeSubject(scopeOf(diff), source);
}

store::Subject changeSubject(const QString& scope, rf2::Sctid source) {
    return {releaseAnalysis, scope + "/change/" + toText(source)};
}

store::Subject waiverSubject(const rf2::Diff& diff, const rf2::Finding& finding) {
    return {releaseAnalysis, scopeOf(diff) + "/waiver/" + keyOf(diff, finding)};
}

rf2::Sctid conceptOf(const store::Subject& subject) {
    const QStringList parts = subject.key.split(u'/');
    return rf2::parseSctid(parts.value(parts.value(1) == u"waiver" ? 3 : 2));
}

rf2::Review reviewIn(const store::History& history, const QString& scope) {
    rf2::Review review;
    for (const store::SharedDecision& entry : std::views::reverse(history.entries())) {
        if (entry->subject.analysis != releaseAnalysis || history.current(entry->subject) != entry) {
            continue;
        }
        const QStringList parts = entry->subject.key.split(u'/');
        const store::Judgement& said = entry->judgement;
        if (parts.front() != scope) {
            continue;
        }
        if (parts.value(1) == u"change") {
            review.concepts[rf2::parseSctid(parts.value(2))] = {.verdict = said.verdict,
                                                                .note = said.note,
                                                                .digest =
                                                                    said.fingerprint.toULongLong(nullptr, hexadecimal)};
        } else if (parts.value(1) == u"pin" && said.verdict != Verdict::Undecided) {
            const rf2::Pin pin = pinIn(parts, said.verdict);
            review.pins[pin.source].push_back(pin);
        } else if (parts.value(1) == u"waiver" && said.verdict == Verdict::Accepted) {
            review.waivers.insert(parts.mid(2).join(u'/'), said.note);
        }
    }
    return review;
}

store::Edit decideChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, Verdict verdict) {
    return reviseChanges(diff, std::move(sources), [diff, verdict](rf2::Sctid source, store::Judgement& judgement) {
        const quint64 digest = contentDigest(*diff, source);
        judgement.verdict = verdict;
        judgement.fingerprint = verdict == Verdict::Undecided ? QString() : QString::number(digest, hexadecimal);
        keepJudgedRows(judgement, *diff, source);
    });
}

store::Edit noteChanges(const rf2::SharedDiff& diff, std::vector<rf2::Sctid> sources, const QString& note) {
    return reviseChanges(diff, std::move(sources),
                         [note](rf2::Sctid, store::Judgement& judgement) { judgement.note = note; });
}

store::Edit addPin(const rf2::SharedDiff& diff, const rf2::Pin& pin, const QString& label) {
    return {[diff, pin, label](store::Draft& draft) {
        const auto goes = [&](const rf2::Pin& other) { return contradict(diff->previous(), pin, other); };
        std::vector<store::Decision> decisions = withdrawals(*diff, *draft.state.history, pin.source, goes);
        decisions.push_back({.subject = pinSubject(*diff, pin),
                             .judgement = {.verdict = pin.together ? Verdict::Accepted : Verdict::Rejected,
                                           .detail = labelDetail(diff->nameOf(pin.source) + ": " + label)}});
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

store::Edit withdrawPins(const rf2::SharedDiff& diff, rf2::Sctid source) {
    return {[diff, source](store::Draft& draft) {
        const auto all = [](const rf2::Pin&) { return true; };
        return store::recordDecisions(withdrawals(*diff, *draft.state.history, source, all)).apply(draft);
    }};
}

store::Edit waiveFindings(const rf2::SharedDiff& diff, std::vector<rf2::Finding> findings, const QString& note) {
    return {[diff, findings = std::move(findings), note](store::Draft& draft) {
        std::vector<store::Decision> decisions;
        QSet<store::Subject> seen;
        for (const rf2::Finding& finding : findings) {
            const store::Subject subject = waiverSubject(*diff, finding);
            if (!finding.isError || seen.contains(subject) || draft.state.history->judgementOn(subject).note == note) {
                continue;
            }
            seen.insert(subject);
            const QString label = nameOf(finding.check).label + u' ' + diff->nameOf(finding.source);
            decisions.push_back({.subject = subject,
                                 .judgement = {.verdict = note.isEmpty() ? Verdict::Undecided : Verdict::Accepted,
                                               .detail = labelDetail(label.trimmed()),
                                               .note = note}});
        }
        return store::recordDecisions(std::move(decisions)).apply(draft);
    }};
}

} // namespace lw::analyses
