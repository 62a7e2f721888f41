#pragma once

#include "core/engines/graphs/hashing.h"

#include <bit>
#include <span>

namespace lw::graphs {

/// The place of a node, an edge or a text in its arrays.
using Index = quint32;
using NodeIndex = Index;
using EdgeIndex = Index;
constexpr Index none = ~Index(0);

/// Numbers distinct keys from 0, in order of first sight.
class Numbering {
public:
    explicit Numbering(std::size_t expected = 0) : m_slots(std::bit_ceil(2 * expected + 16), none) {
        m_keys.reserve(expected);
    }

    Index add(quint64 key) {
        Index& slot = m_slots[slotOf(key)];
        if (slot != none) {
            return slot;
        }
        slot = size();
        m_keys.push_back(key);
        if (2 * m_keys.size() > m_slots.size()) {
            grow();
        }
        return size() - 1;
    }

    /// The key's number, or none.
    Index find(quint64 key) const { return m_slots[slotOf(key)]; }
    Index size() const { return Index(m_keys.size()); }

    /// For a loop that is at this place in the keys: starts loading what it will need for those a little further on.
    /// GCC would drop the call of a function that only prefetches.
    [[gnu::always_inline]] void prefetch(std::span<const quint64> keys, std::size_t at) const {
        constexpr std::size_t ahead = 8;
        if (at + 2 * ahead < keys.size()) {
            __builtin_prefetch(&m_slots[homeOf(keys[at + 2 * ahead])]);
            if (const Index number = m_slots[homeOf(keys[at + ahead])]; number != none) {
                __builtin_prefetch(&m_keys[number]);
            }
        }
    }

private:
    std::size_t homeOf(quint64 key) const { return scatter(key) & (m_slots.size() - 1); }

    std::size_t slotOf(quint64 key) const {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = homeOf(key);
        while (m_slots[at] != none && m_keys[m_slots[at]] != key) {
            at = (at + 1) & mask;
        }
        return at;
    }

    void grow() {
        m_slots.assign(2 * m_slots.size(), none);
        for (Index number = 0; number < size(); ++number) {
            m_slots[slotOf(m_keys[number])] = number;
        }
    }

    std::vector<Index> m_slots;
    std::vector<quint64> m_keys;
};

} // namespace lw::graphs
