#include "core/analyses/rf2/project_ledger.h"
#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/rf2/ids/id_source.h"
#include "core/store/database.h"

#include <QSet>

namespace lw::analyses {
namespace {

using rf2::IssuedId;

/// Runs the ledger's own edits within a step.
ProjectLedger ledgerIn(Draft& draft) {
    return ProjectLedger([&draft](const Edit& edit) { edit.apply(draft); });
}

/// A list has another path on another computer.
QString familyOf(const IssuedId& entry) {
    return entry.source.startsWith(u"list:") ? QStringLiteral("list") : entry.source;
}

QString keyOfEntry(const IssuedId& entry) {
    return QStringList{familyOf(entry), toText(entry.id), entry.triple, entry.request.toString()}.join(u'|');
}

/// A rehearsal's ids never meet those of a service.
QString keyOfId(const IssuedId& entry) {
    return toText(entry.id) + u'|' + (rf2::namesService(entry.source) ? entry.source : QString());
}

QString keyOfTriple(const IssuedId& entry) {
    return QStringList{familyOf(entry), QString::number(quint32(entry.space)), entry.triple}.join(u'|');
}

/// Those that the other side lacks.
std::vector<IssuedId> onlyIn(std::vector<IssuedId> side, const std::vector<IssuedId>& other) {
    const auto known = mapped<QSet<QString>>(other, [&](const IssuedId& entry) { return keyOfEntry(entry); });
    std::erase_if(side, [&](const IssuedId& entry) { return known.contains(keyOfEntry(entry)); });
    return side;
}

/// Taking it back gives the other ledger. Both keep what has been issued besides them.
Edit rewriteLedger(std::vector<IssuedId> entries, std::vector<IssuedId> other) {
    return {[entries = std::move(entries), other = std::move(other)](Draft& draft) {
        ProjectLedger ledger = ledgerIn(draft);
        const std::vector<IssuedId> since = onlyIn(onlyIn(ledger.entries(), entries), other);
        draft.database.run("DELETE FROM issued_ids");
        ledger.record(entries);
        ledger.record(since);
        return entries == other ? Edit() : rewriteLedger(other, entries);
    }};
}

Keep settleIds(Merging& merging, const QString& subject, const IssuedId& mine, const IssuedId& theirs) {
    const auto describe = [](const IssuedId& entry) {
        return Tr::tr("%1 for the relationship %2, from %3").arg(toText(entry.id), entry.triple, entry.source);
    };
    return merging.settle(
        {.kind = Disagreement::Kind::IssuedId, .subject = subject, .mine = describe(mine), .theirs = describe(theirs)},
        {keyOfEntry(mine), keyOfEntry(theirs)});
}

std::vector<IssuedId> issuedIdsIn(const Database& database) {
    ProjectState unused;
    Draft draft{.database = database, .state = unused, .progress = Progress()};
    return ledgerIn(draft).entries();
}

} // namespace

void mergeIssuedIds(Merging& merging) {
    const std::vector<IssuedId> mine = issuedIdsIn(merging.myFile);
    const std::vector<IssuedId> theirs = issuedIdsIn(Database(merging.theirs.path));
    const std::vector<IssuedId> arrivals = onlyIn(theirs, mine);
    QHash<QString, IssuedId> byId;
    QHash<QString, IssuedId> byTriple;
    for (const IssuedId& entry : onlyIn(mine, theirs)) {
        if (entry.id != rf2::Sctid::None) {
            byId.insert(keyOfId(entry), entry);
            byTriple.insert(keyOfTriple(entry), entry);
        }
    }
    // A triple with several ids gets the latest, so those that lose go first. They stay taken.
    std::vector<IssuedId> first;
    std::vector<IssuedId> last;
    QSet<QString> yielded;
    std::vector<IssuedId> withoutClashes = mine;
    for (const IssuedId& entry : arrivals) {
        merging.progress.checkpoint();
        const bool hasId = entry.id != rf2::Sctid::None;
        const IssuedId sameId = hasId ? byId.value(keyOfId(entry)) : IssuedId();
        const IssuedId sameTriple = hasId ? byTriple.value(keyOfTriple(entry)) : IssuedId();
        const bool idClashes = sameId.id != rf2::Sctid::None && sameId.triple != entry.triple;
        const bool tripleClashes = sameTriple.id != rf2::Sctid::None && sameTriple.id != entry.id;
        const bool comesFirst = tripleClashes && settleIds(merging, Tr::tr("One relationship has two ids"), sameTriple,
                                                           entry) == Keep::Mine;
        if (idClashes) {
            if (settleIds(merging, Tr::tr("One id is given to two relationships"), sameId, entry) == Keep::Mine) {
                continue;
            }
            yielded.insert(keyOfEntry(sameId));
        }
        (comesFirst ? first : last).push_back(entry);
        if (!idClashes && !tripleClashes) {
            withoutClashes.push_back(entry);
        }
    }
    const qsizetype added = std::ssize(withoutClashes) - std::ssize(mine);
    merging.count(Tr::plural("The other copy has %Ln new {entry|entries} in its ledger of issued ids.", added), added);
    if (first.empty() && last.empty()) {
        return;
    }
    std::ranges::copy_if(mine, std::back_inserter(first),
                         [&](const IssuedId& entry) { return !yielded.contains(keyOfEntry(entry)); });
    first.insert(first.end(), last.begin(), last.end());
    merging.edits.push_back(rewriteLedger(std::move(first), std::move(withoutClashes)));
}

} // namespace lw::analyses
