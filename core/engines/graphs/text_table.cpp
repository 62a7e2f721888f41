#include "core/engines/graphs/text_table.h"

#include <utility>

namespace lw::graphs {
namespace {

/// Whether the text has a character from U+0300 on, where the combining accents start.
bool mayCompose(std::string_view text) {
    return std::ranges::any_of(text, [](char byte) { return quint8(byte) >= 0xCC; });
}

QString composedForm(std::string_view text) {
    return toQString(text).normalized(QString::NormalizationForm_C);
}

} // namespace

quint64 hashOfComposed(std::string_view text) {
    return mayCompose(text) ? hashOf(composedForm(text).toStdString()) : hashOf(text);
}

bool isSameText(std::string_view one, std::string_view other) {
    return one == other || ((mayCompose(one) || mayCompose(other)) && composedForm(one) == composedForm(other));
}

Index TextTable::find(std::string_view text) const {
    return m_slots[slotOf(text, quint32(hashOfComposed(text)))].number;
}

Index TextTable::add(std::string_view text) {
    const auto hash = quint32(hashOfComposed(text));
    Slot& slot = m_slots[slotOf(text, hash)];
    if (slot.number != none) {
        return slot.number;
    }
    slot = {.hash = hash, .number = size()};
    m_bytes += text;
    m_starts.push_back(m_bytes.size());
    if (2 * std::size_t(size()) > m_slots.size()) {
        grow();
    }
    return size() - 1;
}

std::size_t TextTable::slotOf(std::string_view text, quint32 hash) const {
    const std::size_t mask = m_slots.size() - 1;
    std::size_t at = hash & mask;
    while (m_slots[at].number != none && (m_slots[at].hash != hash || !isSameText((*this)[m_slots[at].number], text))) {
        at = (at + 1) & mask;
    }
    return at;
}

void TextTable::grow() {
    const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()));
    const std::size_t mask = m_slots.size() - 1;
    for (const Slot& slot : old) {
        if (slot.number != none) {
            std::size_t at = slot.hash & mask;
            while (m_slots[at].number != none) {
                at = (at + 1) & mask;
            }
            m_slots[at] = slot;
        }
    }
}

} // namespace lw::graphs
