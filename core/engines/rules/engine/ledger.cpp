#include "core/engines/rules/engine/ledger.h"

#include "core/base/mapped.h"

namespace lw::rules {

ChangeId idOf(const Change& change, const RulePlan& plan) {
    return {change.context->record->number,
            int(std::ranges::find(plan.patterns, change.pattern) - plan.patterns.begin()), change.adds};
}

bool Ledger::hasRoom() {
    if (qint64(size()) <= m_room.share()) {
        return true;
    }
    if (!m_takenByOthers) {
        m_takenByOthers = m_room.takenBefore(m_turn) - qint64(m_sizeAtStart);
    }
    return *m_takenByOthers + qint64(size()) <= m_room.most();
}

void Ledger::appear(const Link& link, bool violated) {
    const auto [found, isNew] = m_entries.try_emplace({!violated, link});
    Entry& entry = found->second;
    if (isNew) {
        try {
            m_algebra.checkCount(m_entries.size());
            if (!hasRoom()) {
                throw NoRoomForFindings();
            }
        } catch (const std::exception&) {
            // What was found before the limit is still read.
            m_entries.erase(found);
            throw;
        }
        entry = {.finding = {.violated = violated,
                             .momentary = true,
                             .began = *m_instant,
                             .seenAfter = idOf(*m_change, m_plan)},
                 .serial = m_nextSerial++};
        entry.finding.records.reserve(link.size());
        for (const Binding& binding : link) {
            entry.finding.records.push_back({binding.variable, binding.context->record});
        }
        m_new.emplace_back(found);
    }
    entry.finding.ended.reset();
    entry.openedIn = m_moment;
    ++m_openCount;
}

void Ledger::vanish(const Link& link, bool violated) {
    Entry& entry = m_entries.at({!violated, link});
    entry.finding.ended = *m_instant;
    entry.finding.momentary = entry.finding.momentary && entry.openedIn == m_moment;
    --m_openCount;
}

void Ledger::replace(Links links, bool violated) {
    const auto gone = [&](const Link& link) { vanish(link, m_wholeIsViolated); };
    if (violated != m_wholeIsViolated) {
        std::ranges::for_each(std::exchange(m_whole, {}), gone);
    }
    compareLinks(m_whole, links, gone, [&](const Link& link) { appear(link, violated); });
    m_whole = std::move(links);
    m_wholeIsViolated = violated;
}

Finding Ledger::findingOf(const Entry& entry) {
    Finding finding = entry.finding;
    finding.momentary = finding.momentary && finding.ended;
    return finding;
}

std::vector<Finding> Ledger::findings() const {
    std::vector<Finding> all;
    all.reserve(m_entries.size());
    for (const auto& [key, entry] : m_entries) {
        all.push_back(findingOf(entry));
    }
    return all;
}

std::vector<Finding> Ledger::takeNew() {
    std::ranges::sort(m_new, [](auto first, auto second) { return first->first < second->first; });
    return mapped<std::vector<Finding>>(std::exchange(m_new, {}), [&](auto entry) { return findingOf(entry->second); });
}

std::vector<Finding> Ledger::forget(std::size_t keep, const std::unordered_set<qint64>& present) {
    const auto isPresent = [&](const Binding& bound) { return present.contains(bound.record); };
    m_new.clear();
    std::vector<Finding> gone;
    for (auto each = m_entries.begin(); each != m_entries.end();) {
        if (each->second.serial + keep < m_nextSerial && !std::ranges::all_of(each->first.link, isPresent)) {
            gone.push_back(findingOf(each->second));
            each = m_entries.erase(each);
        } else {
            ++each;
        }
    }
    return gone;
}

} // namespace lw::rules
