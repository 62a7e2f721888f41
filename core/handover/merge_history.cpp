#include "core/analyses/registry/history_table.h"
#include "core/analyses/registry/registry.h"
#include "core/base/parallel.h"
#include "core/handover/merge.h"
#include "core/store/database.h"
#include "core/store/decision_edits.h"

#include <QLocale>

namespace lw::handover {
namespace {

store::Edit appendEntries(std::vector<store::Decision> entries, store::Draft& draft);

store::Edit removeEntries(std::vector<store::SharedDecision> entries, store::SharedHistory earlier) {
    return {[entries = std::move(entries), earlier = std::move(earlier)](store::Draft& draft) {
        store::Statement remove = draft.database.prepare("DELETE FROM decisions WHERE uuid = ?");
        std::vector<store::Decision> before;
        QSet<store::Subject> seen;
        for (const store::SharedDecision& entry : entries) {
            remove.run({entry->uuid.toString(QUuid::WithoutBraces)});
            if (!seen.contains(entry->subject)) {
                seen.insert(entry->subject);
                before.push_back({.subject = entry->subject,
                                  .judgement = earlier->judgementOn(entry->subject),
                                  .cause = store::Decision::Cause::Undone});
            }
        }
        draft.state.history = store::History::load(draft.database);
        // A decision that was made and undone since has left an entry that repeats the colleague's.
        store::recordDecisions(std::move(before)).apply(draft);
        return store::Edit{[entries](store::Draft& again) {
            const auto valueOf = [](const store::SharedDecision& entry) { return *entry; };
            return appendEntries(mapped<std::vector<store::Decision>>(entries, valueOf), again);
        }};
    }};
}

/// Adds the entries and returns the edit that removes them. An entry without a UUID is new. If it also lacks a time, it
/// is the analyst's, made now.
store::Edit appendEntries(std::vector<store::Decision> entries, store::Draft& draft) {
    const store::SharedHistory earlier = draft.state.history;
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    for (store::Decision& entry : entries) {
        if (entry.uuid.isNull() && entry.time == 0) {
            entry.author = draft.author;
            entry.time = now;
        }
    }
    draft.state.history = earlier->append(draft.database, std::move(entries), draft.progress);
    const std::vector<store::SharedDecision>& all = draft.state.history->entries();
    return removeEntries({all.begin() + std::ssize(earlier->entries()), all.end()}, earlier);
}

/// Adds the entries of a colleague who may have seen only a pack's masked items.
store::Edit addArrivals(std::vector<store::Decision> entries, store::ProjectState mine) {
    return {[entries = std::move(entries), mine = std::move(mine)](store::Draft& draft) {
        std::vector<store::Decision> adjusted = entries;
        draft.progress.begin(Tr::tr("Saving decisions"), std::ssize(entries));
        parallelFor(adjusted.size(), 1024, draft.progress, [&](const Chunk& chunk) {
            for (store::Decision& entry : std::span(adjusted).subspan(chunk.begin, chunk.end - chunk.begin)) {
                entry.judgement = analyses::policyOf(entry.subject.analysis).withPrivate(mine, entry);
            }
        });
        return appendEntries(std::move(adjusted), draft);
    }};
}

bool agree(const store::Subject& subject, const store::Judgement& one, const store::Judgement& other) {
    return analyses::policyOf(subject.analysis).agree(subject, one, other);
}

QStringList claimsOf(const store::Subject& subject) {
    QStringList claims = analyses::policyOf(subject.analysis).claimsOf(subject);
    std::ranges::for_each(claims, [&](QString& claim) { claim.prepend(subject.analysis + u' '); });
    return claims;
}

/// The entry that first had the note which stands on the subject.
store::SharedDecision originOfNote(const store::History& history, const store::Subject& subject) {
    const std::vector<store::SharedDecision> trail = history.trail(subject, history.entries().size());
    const auto hasOtherNote = [&](const store::SharedDecision& entry) {
        return entry->judgement.note != trail.front()->judgement.note;
    };
    return *std::prev(std::ranges::find_if(trail, hasOtherNote));
}

QString joinedNote(const QString& base, const QString& mine, const QString& theirs) {
    if (mine == base || theirs == base) {
        return mine == base ? theirs : mine;
    }
    if (theirs.contains(mine) || mine.contains(theirs)) {
        return theirs.contains(mine) ? theirs : mine;
    }
    QStringList lines = mine.split(u'\n');
    const QStringList own = lines;
    std::ranges::copy_if(theirs.split(u'\n'), std::back_inserter(lines),
                         [&](const QString& line) { return !own.contains(line); });
    return lines.join(u'\n');
}

QString withReason(const QString& note, const QString& reason) {
    return reason.isEmpty() ? note : (note + u'\n' + reason).trimmed();
}

QString describeEntry(const store::ProjectState& state, const store::Decision& entry) {
    const QString time = QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry.time), QLocale::ShortFormat);
    QStringList lines{analyses::judgementLabel(entry, &state), Tr::tr("%1, %2").arg(entry.author, time),
                      analyses::causeLabel(entry),
                      entry.judgement.note.isEmpty() ? QString() : Tr::tr("Note: %1").arg(entry.judgement.note)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QSet<QUuid> uuidsOf(const store::History& history) {
    return mapped<QSet<QUuid>>(history.entries(), [](const store::SharedDecision& entry) { return entry->uuid; });
}

/// Whoever has an entry in their history has seen it. So a standing entry that the other side lacks is news to it, and
/// two such entries on one subject were made apart from each other.
class HistoryMerge {
public:
    explicit HistoryMerge(Merging& merging)
        : m_merging(merging), m_mine(*merging.mine.history), m_theirs(*merging.theirs.history),
          m_myUuids(uuidsOf(m_mine)), m_theirUuids(uuidsOf(m_theirs)) {}

    void run() {
        std::vector<store::Decision> entries;
        QHash<store::Subject, store::SharedDecision> lastArrival;
        for (const store::SharedDecision& entry : m_theirs.entries()) {
            m_merging.progress.checkpoint();
            if (!m_myUuids.contains(entry->uuid)) {
                entries.push_back(*entry);
                lastArrival.insert(entry->subject, entry);
                if (!m_outcomes.contains(entry->subject)) {
                    m_subjects << entry->subject;
                    m_outcomes.insert(entry->subject, outcomeOf(entry->subject));
                }
            }
        }
        if (entries.empty()) {
            return;
        }
        m_merging.count(Tr::plural("The other copy has %Ln new history {entry|entries}.", std::ssize(entries)),
                        std::ssize(entries));
        countNews();
        settleRivalPins();
        for (const store::Subject& subject : std::as_const(m_subjects)) {
            addOutcome(entries, subject, lastArrival.value(subject));
        }
        m_merging.edits.push_back(addArrivals(std::move(entries), m_merging.mine));
    }

private:
    struct Settlement {
        store::SharedDecision from;
        store::Judgement judgement;
        bool isChosen = false;
        QString reason;
    };

    struct Choice {
        Keep keep = Keep::Mine;
        QString reason;
    };

    /// The last entry on a subject stands, so an outcome that differs from it needs an entry of its own. A note from
    /// the other side gets a further one, so that verdict and note each keep their author and time.
    void addOutcome(std::vector<store::Decision>& entries, const store::Subject& subject,
                    const store::SharedDecision& last) const {
        Settlement outcome = m_outcomes.value(subject);
        outcome.judgement.note = withReason(outcome.judgement.note, outcome.reason);
        const bool isMine = outcome.from == m_mine.current(subject);
        store::Decision verdict{.subject = subject, .judgement = outcome.judgement};
        verdict.judgement.note = withReason(outcome.from->judgement.note, outcome.reason);
        if (outcome.isChosen) {
            entries.push_back(verdict);
        } else if (outcome.judgement != last->judgement) {
            // Whoever only added a note to my verdict has not given it.
            const store::SharedDecision given =
                analyses::policyOf(subject.analysis).originOfVerdict(isMine ? m_mine : m_theirs, outcome.from);
            entries.push_back({subject, given->judgement, given->author, given->time});
            if (given != outcome.from) {
                entries.push_back({subject, verdict.judgement, outcome.from->author, outcome.from->time});
            }
        }
        if (outcome.judgement.note != verdict.judgement.note) {
            const store::SharedDecision noted = originOfNote(isMine ? m_theirs : m_mine, subject);
            entries.push_back({subject, outcome.judgement, noted->author, noted->time});
            entries.back().judgement.importedFrom = noted->judgement.importedFrom;
        }
    }

    void countNews() {
        QMap<QString, qsizetype> verdicts;
        qsizetype overruled = 0;
        for (const auto& [subject, outcome] : std::as_const(m_outcomes).asKeyValueRange()) {
            if (const store::Judgement own = m_mine.judgementOn(subject);
                !outcome.isChosen && !agree(subject, own, outcome.judgement)) {
                ++verdicts[subject.analysis];
                overruled += own.verdict == Verdict::Undecided ? 0 : 1;
            }
        }
        for (const auto& [analysis, count] : verdicts.asKeyValueRange()) {
            m_merging.preview.lines << Tr::plural("The other copy has %Ln new {verdict|verdicts} for %1.", count)
                                           .arg(analyses::outlineOf(analysis).title);
        }
        m_merging.count(Tr::plural("Your colleague has seen and changed %Ln of your verdicts.", overruled), overruled);
    }

    static store::Judgement lastShared(const store::History& history, const store::Subject& subject,
                                       const QSet<QUuid>& othersUuids) {
        for (const store::SharedDecision& entry : history.trail(subject, history.entries().size())) {
            if (othersUuids.contains(entry->uuid)) {
                return entry->judgement;
            }
        }
        return {};
    }

    Settlement outcomeOf(const store::Subject& subject) {
        const store::SharedDecision mine = m_mine.current(subject);
        const store::SharedDecision theirs = m_theirs.current(subject);
        if (m_myUuids.contains(theirs->uuid) && mine) {
            return {mine, mine->judgement};
        }
        if (!mine || m_theirUuids.contains(mine->uuid)) {
            return {theirs, theirs->judgement};
        }
        const store::Judgement base = lastShared(m_mine, subject, m_theirUuids);
        const bool hasBase = agree(subject, base, lastShared(m_theirs, subject, m_myUuids));
        store::SharedDecision winner;
        std::optional<Choice> choice;
        if (agree(subject, mine->judgement, theirs->judgement)) {
            winner = fresherOf(mine, theirs);
        } else if (hasBase && agree(subject, mine->judgement, base) && !wasJudgedAgain(*mine, base)) {
            winner = theirs;
        } else if (hasBase && agree(subject, theirs->judgement, base) && !wasJudgedAgain(*theirs, base)) {
            winner = mine;
        } else {
            choice = ask(analyses::subjectLabel(m_merging.mine, subject), *mine, *theirs, false);
            winner = choice->keep == Keep::Theirs ? theirs : mine;
        }
        store::Judgement judgement = winner->judgement;
        if (choice && choice->keep == Keep::Disputed) {
            judgement = disputeBetween(*mine, *theirs).value_or(judgement);
        }
        judgement.note = joinedNote(base.note, mine->judgement.note, theirs->judgement.note);
        return {winner, judgement, choice.has_value(), choice.value_or(Choice()).reason};
    }

    static std::optional<store::Judgement> disputeBetween(const store::Decision& mine, const store::Decision& theirs) {
        return analyses::policyOf(mine.subject.analysis).disputeOf(mine.subject, mine.judgement, theirs.judgement);
    }

    /// A verdict that was confirmed, after another look or against a third person's, is no longer the one both began
    /// with.
    static bool wasJudgedAgain(const store::Decision& entry, const store::Judgement& base) {
        return entry.judgement.verdict != Verdict::Undecided &&
               (entry.judgement.fingerprint != base.fingerprint ||
                (entry.cause == store::Decision::Cause::Decided && entry.judgement.note == base.note));
    }

    /// Of two that agree: a person's before a file's, and else the later if they judged different content.
    static store::SharedDecision fresherOf(const store::SharedDecision& mine, const store::SharedDecision& theirs) {
        if (mine->judgement.importedFrom.isEmpty() != theirs->judgement.importedFrom.isEmpty()) {
            return mine->judgement.importedFrom.isEmpty() ? mine : theirs;
        }
        return mine->judgement.fingerprint != theirs->judgement.fingerprint && mine->time > theirs->time ? mine
                                                                                                         : theirs;
    }

    Choice ask(const QString& about, const store::Decision& mine, const store::Decision& theirs, bool namesSubjects) {
        const auto describe = [&](const store::ProjectState& state, const store::Decision& entry) {
            return (namesSubjects ? analyses::subjectLabel(state, entry.subject) + u'\n' : QString()) +
                   describeEntry(state, entry);
        };
        const std::vector<Disagreement>& listed = m_merging.preview.disagreements;
        const Keep keep = m_merging.settle(
            {.kind = Disagreement::Kind::Decision,
             .subject = about,
             .mine = describe(m_merging.mine, mine),
             .theirs = describe(m_merging.theirs, theirs),
             .parts =
                 analyses::policyOf(mine.subject.analysis).partsInFull(m_merging.mine, m_merging.theirs, mine.subject),
             .mayStayDisputed = !namesSubjects && disputeBetween(mine, theirs)},
            {mine.uuid.toString(), theirs.uuid.toString()});
        return {keep, listed.empty() ? QString() : m_merging.reasons.value(listed.back().id)};
    }

    /// Whether only this side accepts the subject, and the merge may leave it so.
    bool bringsAccepted(const store::History& side, const store::History& other, const store::Subject& subject) const {
        const auto outcome = m_outcomes.constFind(subject);
        return side.judgementOn(subject).verdict == Verdict::Accepted &&
               other.judgementOn(subject).verdict != Verdict::Accepted &&
               (outcome == m_outcomes.cend() ? &side == &m_mine
                                             : outcome->isChosen || outcome->judgement.verdict == Verdict::Accepted);
    }

    /// Two pins of one node or group are different subjects, and still cannot both hold.
    void settleRivalPins() {
        QHash<QString, store::SharedDecision> claimed;
        for (const store::SharedDecision& entry : m_mine.entries()) {
            if (m_mine.current(entry->subject) == entry && bringsAccepted(m_mine, m_theirs, entry->subject)) {
                for (const QString& claim : claimsOf(entry->subject)) {
                    claimed.insert(claim, entry);
                }
            }
        }
        std::vector<std::pair<store::SharedDecision, QString>> losers;
        for (const store::Subject& subject : std::as_const(m_subjects)) {
            const store::SharedDecision theirs = m_theirs.current(subject);
            for (const QString& claim : bringsAccepted(m_theirs, m_mine, subject) ? claimsOf(subject) : QStringList()) {
                if (const store::SharedDecision mine = claimed.value(claim)) {
                    const QString about = Tr::tr("Pairings that exclude each other");
                    const Choice choice = ask(about, *mine, *theirs, true);
                    losers.emplace_back(choice.keep == Keep::Mine ? theirs : mine, choice.reason);
                }
            }
        }
        for (const auto& [loser, reason] : losers) {
            if (!m_outcomes.contains(loser->subject)) {
                m_subjects << loser->subject;
            } else if (m_outcomes[loser->subject].judgement.verdict != Verdict::Accepted) {
                continue;
            }
            m_outcomes.insert(
                loser->subject,
                {loser, {.detail = loser->judgement.detail, .note = loser->judgement.note}, true, reason});
        }
    }

    Merging& m_merging;
    const store::History& m_mine;
    const store::History& m_theirs;
    QSet<QUuid> m_myUuids;
    QSet<QUuid> m_theirUuids;
    /// Those that get a new entry, in the order in which they came.
    QList<store::Subject> m_subjects;
    QHash<store::Subject, Settlement> m_outcomes;
};

} // namespace

void mergeHistories(Merging& merging) {
    HistoryMerge(merging).run();
}

} // namespace lw::handover
