#include "core/engines/requirements/text/string_table.h"

namespace lw::requirements {

std::optional<quint32> StringTable::find(QStringView text) const {
    const quint32 id = m_slots[slotOf(text, hashOf(text))].id;
    return id == vacant ? std::nullopt : std::optional(id);
}

quint32 StringTable::add(QStringView text, quint32 hash, std::size_t at) {
    const quint32 id = size();
    m_slots[at] = {.hash = hash, .id = id};
    m_units.insert(m_units.end(), text.utf16(), text.utf16() + text.size());
    m_starts.push_back(m_units.size());
    if (m_starts.size() * 2 > m_slots.size()) {
        grow();
    }
    return id;
}

void StringTable::grow() {
    std::vector<Slot> larger(m_slots.size() * 2);
    const std::size_t mask = larger.size() - 1;
    for (const Slot& slot : m_slots) {
        if (slot.id == vacant) {
            continue;
        }
        std::size_t at = slot.hash & mask;
        while (larger[at].id != vacant) {
            at = (at + 1) & mask;
        }
        larger[at] = slot;
    }
    m_slots = std::move(larger);
}

} // namespace lw::requirements
