#include "core/project/requirements/id_changes.h"

#include "core/base/tr.h"
#include "core/project/decision_edits.h"
#include "core/project/requirements/link_decision.h"

#include <QJsonArray>
#include <QSet>

namespace lw::project {
namespace {

constexpr QLatin1String movedFrom("movedFrom");
constexpr QLatin1String movedTo("movedTo");

Ends renamed(Ends ends, const NewIds& ids) {
    for (requirements::ItemKey* key : {&ends.from, &ends.to}) {
        key->id = ids.value(*key, key->id);
    }
    return ends;
}

bool saysNothing(const Judgement& judgement) {
    return judgement.verdict == Verdict::Undecided && judgement.note.isEmpty() && judgement.fingerprint.isEmpty() &&
           !judgement.detail.contains("others");
}

Decision followed(const Decision& entry, const NewIds& ids) {
    const Ends before = endsOf(entry.subject);
    Decision moved{subjectOf(renamed(before, ids)), entry.judgement, entry.author, entry.time};
    LinkDetail detail = linkDetailOf(entry.subject, entry.judgement);
    for (QList<Link>* links : {&detail.links, &detail.others}) {
        for (Link& link : *links) {
            link.ends = renamed(link.ends, ids);
        }
    }
    moved.judgement.detail = toDetail(detail);
    moved.judgement.detail.insert(movedFrom, QJsonArray{before.from.id, before.to.id});
    if (endsOf(moved.subject) != renamed(before, ids)) {
        moved.judgement.fingerprint = swappedFingerprint(entry.judgement.fingerprint);
    }
    return moved;
}

} // namespace

MovedDecisions decisionsFollowing(const History& history, const NewIds& ids) {
    MovedDecisions moved;
    std::vector<Decision> clearings;
    QSet<Subject> filled;
    for (const SharedDecision& entry : history.entries()) {
        if (entry->subject.analysis != requirementsAnalysis || history.current(entry->subject) != entry ||
            saysNothing(entry->judgement)) {
            continue;
        }
        const Ends before = endsOf(entry->subject);
        const Ends after = renamed(before, ids);
        if (after == before) {
            continue;
        }
        clearings.push_back({entry->subject, {.detail = {{movedTo, QJsonArray{after.from.id, after.to.id}}}}});
        // A link may have been waiting for an item with the very id that another now gets.
        if (after.from != after.to && !filled.contains(subjectOf(after))) {
            filled.insert(subjectOf(after));
            moved.decisions.push_back(followed(*entry, ids));
        }
    }
    moved.count = std::ssize(moved.decisions);
    std::ranges::copy_if(clearings, std::back_inserter(moved.decisions),
                         [&](const Decision& clearing) { return !filled.contains(clearing.subject); });
    return moved;
}

Edit changeIds(NewIds ids) {
    return {[ids = std::move(ids)](Draft& draft) {
        return inSequence({renameItems(ids), recordDecisions(decisionsFollowing(*draft.state.history, ids).decisions)})
            .apply(draft);
    }};
}

QString movementOf(const Decision& decision) {
    const QJsonObject& detail = decision.judgement.detail;
    const bool hasLeft = detail.contains(movedTo);
    const QJsonValue ids = detail[hasLeft ? movedTo : movedFrom];
    if (!ids.isArray()) {
        return {};
    }
    return (hasLeft ? Tr::tr("moved to %1 and %2") : Tr::tr("moved from %1 and %2"))
        .arg(ids[0].toString(), ids[1].toString());
}

} // namespace lw::project
