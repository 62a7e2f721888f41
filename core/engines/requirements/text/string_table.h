#pragma once

#include <QStringView>

#include <cstring>
#include <optional>
#include <vector>

namespace lw::requirements {

/// Numbers distinct strings from 0, in order of first sight, in three flat arrays.
class StringTable {
public:
    /// The string's number, which is size() before the call if the string is new.
    quint32 intern(QStringView text) { return intern(text, hashOf(text)); }
    quint32 intern(QStringView text, quint32 hash) {
        const std::size_t at = slotOf(text, hash);
        return m_slots[at].id == vacant ? add(text, hash, at) : m_slots[at].id;
    }

    /// Starts to load what intern() will read first.
    void prefetch(quint32 hash) const { __builtin_prefetch(&m_slots[hash & (m_slots.size() - 1)]); }
    std::optional<quint32> find(QStringView text) const;
    quint32 size() const { return quint32(m_starts.size() - 1); }
    /// Valid until the next string is added.
    QStringView operator[](quint32 id) const {
        return {m_units.data() + m_starts[id], qsizetype(m_starts[id + 1] - m_starts[id])};
    }

    /// Unlike qHash, the same in every process, so that results may depend on it.
    static quint32 hashOf(QStringView text) {
        constexpr quint64 odd = 0x9E3779B97F4A7C15;
        const char16_t* units = text.utf16();
        const qsizetype size = text.size();
        auto hash = quint64(size);
        const auto mix = [&](quint64 block) {
            hash = (hash ^ block) * odd;
            hash ^= hash >> 32U;
        };
        if (size >= 4) {
            for (qsizetype at = 0; at + 4 < size; at += 4) {
                mix(blockAt(units + at));
            }
            mix(blockAt(units + size - 4));
        } else if (size > 0) {
            mix(shortBlock(units, size));
        }
        return quint32(hash * odd >> 32U);
    }

private:
    static constexpr quint32 vacant = ~quint32(0);

    struct Slot {
        quint32 hash = 0;
        quint32 id = vacant;
    };

    static quint64 blockAt(const char16_t* units) {
        quint64 block = 0;
        std::memcpy(&block, units, sizeof block);
        return block;
    }

    /// All of one to three units.
    static quint64 shortBlock(const char16_t* units, qsizetype size) {
        return quint64(units[0]) << 16U | quint64(units[size / 2]) << 32U | quint64(units[size - 1]) << 48U;
    }

    /// Words are too short for a call of memcmp to pay.
    bool holds(quint32 id, QStringView text) const {
        const char16_t* held = m_units.data() + m_starts[id];
        const char16_t* units = text.utf16();
        const qsizetype size = text.size();
        if (qsizetype(m_starts[id + 1] - m_starts[id]) != size) {
            return false;
        }
        if (size < 4) {
            return size == 0 || shortBlock(held, size) == shortBlock(units, size);
        }
        quint64 difference = blockAt(held + size - 4) ^ blockAt(units + size - 4);
        for (qsizetype at = 0; at + 4 < size; at += 4) {
            difference |= blockAt(held + at) ^ blockAt(units + at);
        }
        return difference == 0;
    }

    std::size_t slotOf(QStringView text, quint32 hash) const {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = hash & mask;
        while (m_slots[at].id != vacant && (m_slots[at].hash != hash || !holds(m_slots[at].id, text))) {
            at = (at + 1) & mask;
        }
        return at;
    }

    quint32 add(QStringView text, quint32 hash, std::size_t at);
    void grow();

    std::vector<Slot> m_slots = std::vector<Slot>(64);
    std::vector<std::size_t> m_starts{0};
    std::vector<char16_t> m_units;
};

} // namespace lw::requirements
