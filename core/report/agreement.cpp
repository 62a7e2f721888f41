#include "core/report/report.h"

#include <map>

namespace lw::report {
namespace {

/// Maps each person to their entry.
using OwnVerdicts = QMap<QString, store::SharedDecision>;

/// Returns for each subject the last entry that each person made without another person's verdict before them. An entry
/// names the one that it replaced, also after a merge, so whoever settles a disagreement does not count again.
QHash<store::Subject, OwnVerdicts> independentEntries(const store::History& history) {
    QHash<QUuid, QStringList> heardBy;
    QHash<store::Subject, OwnVerdicts> entries;
    for (const store::SharedDecision& entry : history.entries()) {
        if (!entry->judgement.importedFrom.isEmpty() && !heardBy.contains(entry->supersedes)) {
            continue;
        }
        QStringList heard = heardBy.value(entry->supersedes);
        if (entry->judgement.importedFrom.isEmpty() && (heard.isEmpty() || heard == QStringList{entry->author})) {
            entries[entry->subject].insert(entry->author, entry);
        }
        if (entry->judgement.verdict != Verdict::Undecided && !heard.contains(entry->author)) {
            heard << entry->author;
        }
        heardBy.insert(entry->uuid, heard);
    }
    return entries;
}

struct Agreement {
    qint64 subjects = 0;
    qint64 agreed = 0;
    qint64 sameVerdict = 0;
    qint64 acceptedByFirst = 0;
    qint64 acceptedBySecond = 0;

    void add(const analyses::DecisionPolicy& policy, const store::Decision& first, const store::Decision& second) {
        ++subjects;
        agreed += policy.agree(first.subject, first.judgement, second.judgement) ? 1 : 0;
        sameVerdict += first.judgement.verdict == second.judgement.verdict ? 1 : 0;
        acceptedByFirst += first.judgement.verdict == Verdict::Accepted ? 1 : 0;
        acceptedBySecond += second.judgement.verdict == Verdict::Accepted ? 1 : 0;
    }

    /// Cohen's kappa is not defined if both always gave one and the same verdict.
    QString kappa() const {
        const qint64 byChance =
            acceptedByFirst * acceptedBySecond + (subjects - acceptedByFirst) * (subjects - acceptedBySecond);
        const qint64 room = subjects * subjects - byChance;
        return room == 0 ? QStringLiteral("–")
                         : analyses::scoreText(double(sameVerdict * subjects - byChance) / double(room));
    }
};

/// Leaves out those who only added a note, or cleared their verdict.
QList<store::SharedDecision> verdictsAmong(const OwnVerdicts& entries, const store::History& history) {
    return filtered<QList<store::SharedDecision>>(entries, [&](const store::SharedDecision& entry) {
        const store::SharedDecision origin =
            analyses::policyOf(entry->subject.analysis).originOfVerdict(history, entry);
        return entry->judgement.verdict != Verdict::Undecided && origin->judgement.importedFrom.isEmpty();
    });
}

} // namespace

Block agreementTable(const store::ProjectState& state) {
    std::map<std::array<QString, 3>, Agreement> tallies;
    const QHash<store::Subject, OwnVerdicts> all = independentEntries(*state.history);
    for (const auto& [subject, entries] : all.asKeyValueRange()) {
        const analyses::DecisionPolicy& policy = analyses::policyOf(subject.analysis);
        if (entries.size() < 2 || policy.isDormant(state, subject)) {
            continue;
        }
        const QList<store::SharedDecision> verdicts = verdictsAmong(entries, *state.history);
        for (qsizetype at = 0; const store::SharedDecision& first : verdicts) {
            for (const store::SharedDecision& second : verdicts.mid(++at)) {
                if (policy.judgedTheSame(first->judgement, second->judgement)) {
                    tallies[{subject.analysis, first->author, second->author}].add(policy, *first, *second);
                }
            }
        }
    }
    constexpr auto number = Column::Style::Number;
    Block table{.title = Tr::tr("Agreement between reviewers"),
                .text = Tr::tr("Only what both judged in the same wording counts, as they judged it before seeing "
                               "each other's verdict. Cohen's kappa is 1 if they always accept and reject alike, and 0 "
                               "if they do so no more often than by chance."),
                .columns = {{Tr::tr("Reviewers"), 9},
                            {Tr::tr("Analysis"), 6},
                            {Tr::tr("Judged by both"), 6, number},
                            {Tr::tr("Agreed"), 5, number},
                            {Tr::tr("Agreement"), 6, number},
                            {Tr::tr("Kappa"), 5, number}}};
    for (const auto& [who, tally] : tallies) {
        // Rounded down, so that 100% means every time.
        table.rows.append({{Tr::tr("%1 and %2").arg(who[1], who[2])},
                           {analyses::outlineOf(who[0]).title},
                           {QString::number(tally.subjects)},
                           {QString::number(tally.agreed)},
                           {Tr::tr("%1%").arg(100 * tally.agreed / tally.subjects)},
                           {tally.kappa()}});
    }
    return table;
}

} // namespace lw::report
