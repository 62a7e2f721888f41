#include "core/project/requirements/moved_findings.h"

#include "core/base/tr.h"
#include "core/project/constraints/own_finding.h"
#include "core/project/requirements/link_decision.h"

namespace lw::project {
namespace {

/// An item's key is its source and id. A link's is those of one end, its type, and those of the other.
constexpr qsizetype keyOfLinkSize = 5;
constexpr qsizetype secondEndAt = 3;

struct RenamedFinding {
    OwnFinding finding;
    /// As recordsLabel() will give them.
    QStringList records;
    bool hasMoved = false;
    bool isGuess = false;
};

RenamedFinding renamedFinding(OwnFinding finding, const ItemStore& items, const NewIds& ids,
                              const QSet<requirements::ItemKey>& guesses) {
    RenamedFinding renamed{.finding = std::move(finding)};
    for (OwnFinding::Part& part : renamed.finding.parts) {
        const StoredItem* item = items.find({part.key.value(0), part.key.value(1)});
        for (qsizetype at = 0; at + 1 < part.key.size(); at += secondEndAt) {
            const requirements::ItemKey key{part.key[at], part.key[at + 1]};
            part.key[at + 1] = ids.value(key, key.id);
            renamed.hasMoved = renamed.hasMoved || ids.contains(key);
            renamed.isGuess = renamed.isGuess || guesses.contains(key);
        }
        const QStringList words = part.key.size() == keyOfLinkSize
                                      ? QStringList{part.key[1], part.key[2], part.key.last()}
                                      : QStringList{part.key.value(1), item ? item->item.title() : QString()};
        renamed.records << Tr::tr("%1: %2").arg(part.variable, words.join(u' ').trimmed());
    }
    return renamed;
}

} // namespace

MovedDecisions findingsFollowing(const ProjectState& state, const NewIds& ids,
                                 const QSet<requirements::ItemKey>& guesses) {
    MovedDecisions moved;
    std::vector<Decision> clearings;
    QSet<Subject> filled;
    for (const SharedDecision& entry : state.history->entries()) {
        const Judgement& judgement = entry->judgement;
        if (!judgement.detail.contains("keys") || state.history->current(entry->subject) != entry ||
            (judgement.verdict == Verdict::Undecided && judgement.note.isEmpty())) {
            continue;
        }
        const RenamedFinding renamed = renamedFinding(OwnFinding::keptIn(judgement.detail), *state.items, ids, guesses);
        if (!renamed.hasMoved) {
            continue;
        }
        Decision followed{renamed.finding.subject(), judgement, entry->author, entry->time};
        renamed.finding.keepIn(followed.judgement.detail);
        followed.judgement.detail.insert("records", renamed.records.join("; "));
        followed.judgement.detail.insert(movements::from, judgement.detail["records"]);
        if (renamed.isGuess && judgement.verdict != Verdict::Undecided) {
            followed.judgement.fingerprint = doubtfulFingerprint();
        }
        filled.insert(followed.subject);
        moved.decisions.push_back(std::move(followed));

        QJsonObject left = judgement.detail;
        left.remove(movements::from);
        left.insert(movements::to, renamed.records.join("; "));
        clearings.push_back({entry->subject, {.detail = left}});
    }
    moved.count = std::ssize(moved.decisions);
    std::ranges::copy_if(clearings, std::back_inserter(moved.decisions),
                         [&](const Decision& clearing) { return !filled.contains(clearing.subject); });
    return moved;
}

} // namespace lw::project
