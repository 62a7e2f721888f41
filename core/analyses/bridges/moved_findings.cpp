#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/requirements/review/link_decision.h"
#include "core/analyses/rules/own_finding.h"
#include "core/analyses/rules/rules_setup.h"

namespace lw::analyses {
namespace {

struct RenamedFinding {
    OwnFinding finding;
    /// As RecordLabels will give it.
    QString records;
    bool hasMoved = false;
    bool isGuess = false;
};

RenamedFinding renamedFinding(OwnFinding finding, const ItemStore& items, const store::NewIds& ids,
                              const QSet<requirements::ItemKey>& guesses) {
    constexpr qsizetype secondEndAt = 3;
    RenamedFinding renamed{.finding = std::move(finding)};
    QHash<QStringList, QString> titles;
    for (OwnFinding::Part& part : renamed.finding.parts) {
        const StoredItem* item = items.find({part.key.value(0), part.key.value(1)});
        for (qsizetype at = 0; at + 1 < part.key.size(); at += secondEndAt) {
            const requirements::ItemKey key{part.key[at], part.key[at + 1]};
            part.key[at + 1] = ids.value(key, key.id);
            renamed.hasMoved = renamed.hasMoved || ids.contains(key);
            renamed.isGuess = renamed.isGuess || guesses.contains(key);
        }
        titles.insert(part.key, item ? item->item.title() : QString());
    }
    renamed.records = renamed.finding.label([&](const QStringList& key) { return titles.value(key); });
    return renamed;
}

} // namespace

MovedDecisions findingsFollowing(const ProjectState& state, const store::NewIds& ids,
                                 const QSet<requirements::ItemKey>& guesses) {
    MovedDecisions moved;
    std::vector<Decision> clearings;
    QSet<Subject> filled;
    for (const SharedDecision& entry : state.history->standingIn(rulesName)) {
        const Judgement& judgement = entry->judgement;
        if (!judgement.detail.contains("keys") ||
            (judgement.verdict == Verdict::Undecided && judgement.note.isEmpty())) {
            continue;
        }
        const OwnFinding judged = OwnFinding::keptIn(judgement.detail);
        const RenamedFinding renamed = renamedFinding(judged, *state.items, ids, guesses);
        if (!renamed.hasMoved) {
            continue;
        }
        Decision followed{renamed.finding.subject(), judgement, entry->author, entry->time};
        renamed.finding.keepIn(followed.judgement.detail);
        followed.judgement.detail.insert("records", renamed.records);
        followed.judgement.detail.insert(movements::from, judged.label());
        if (renamed.isGuess && judgement.verdict != Verdict::Undecided) {
            followed.judgement.fingerprint = doubtfulFingerprint();
        }
        filled.insert(followed.subject);
        moved.decisions.push_back(std::move(followed));

        QJsonObject left = judgement.detail;
        left.remove(movements::from);
        left.insert(movements::to, renamed.finding.label());
        clearings.push_back({entry->subject, {.detail = left}});
    }
    moved.count = std::ssize(moved.decisions);
    std::ranges::copy_if(clearings, std::back_inserter(moved.decisions),
                         [&](const Decision& clearing) { return !filled.contains(clearing.subject); });
    return moved;
}

} // namespace lw::analyses
