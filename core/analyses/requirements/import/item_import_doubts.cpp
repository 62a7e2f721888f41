#include "core/analyses/requirements/import/item_import.h"
#include "core/analyses/requirements/review/judged_wordings.h"
#include "core/analyses/requirements/review/review.h"

namespace lw::analyses {

QString ItemImport::fingerprint(const Link& link, Verdict verdict) const {
    const auto [from, to] = std::pair(itemAt(link.ends.from), itemAt(link.ends.to));
    return verdict == Verdict::Accepted && mayTrace(link.type) ? wholeFingerprintOf(link.ends, from, to, {})
                                                               : fingerprintOf(link.ends, from, to);
}

qsizetype ItemImport::countNewSuspects(const ProjectState& state, const store::SharedBaselines& baselines) const {
    if (state.history->entries().empty() || baselines == m_store.sharedBaselines()) {
        return 0;
    }
    std::vector<StoredItem> rows = m_store.rows();
    for (StoredItem& row : rows) {
        if (const auto planned = m_rowOf.constFind(row.item.key); planned != m_rowOf.cend()) {
            row = m_rows[*planned];
        }
    }
    const ItemStore after(std::move(rows), baselines);
    const Watch watch = Watch::of(state.settings.value(requirementsName));
    return std::ranges::count_if(Review::of(state)->decisions(), [&](const auto& decision) {
        if (!decision->pair || isToReview(decision->standing())) {
            return false;
        }
        LinkDecision carried = *decision;
        const auto entry = std::make_shared<Decision>(*decision->entry);
        entry->judgement.fingerprint = carriedFingerprint(*entry);
        carried.entry = entry;
        return !doubtsOn(carried, *itemAt(carried.ends.from), *itemAt(carried.ends.to), &after, watch).isEmpty();
    });
}

QString ItemImport::carriedFingerprint(const Decision& decision) const {
    const Ends ends = endsOf(decision.subject);
    QStringList halves = decision.judgement.fingerprint.split(u'/');
    for (const auto& [side, key] : {std::pair(0, ends.from), std::pair(1, ends.to)}) {
        const StoredItem* old = m_madePlain.contains(key) ? m_store.find(key) : nullptr;
        if (old && halves.value(side) == hashOfWording(old->item)) {
            halves[side] = hashOfWording(*itemAt(key));
        }
    }
    return halves.join(u'/');
}

std::vector<Decision> ItemImport::carriedDecisions(const History& history) const {
    std::vector<Decision> carried;
    if (m_madePlain.isEmpty()) {
        return carried;
    }
    for (const SharedDecision& entry : history.standingIn(requirementsName)) {
        if (const QString fingerprint = carriedFingerprint(*entry); fingerprint != entry->judgement.fingerprint) {
            carried.push_back({.subject = entry->subject,
                               .judgement = entry->judgement,
                               .author = entry->author,
                               .time = entry->time});
            carried.back().judgement.fingerprint = fingerprint;
        }
    }
    return carried;
}

} // namespace lw::analyses
