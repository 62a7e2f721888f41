#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cstring>
#include <string_view>
#include <vector>

namespace lw::graphs {

/// Scatters the bits of a number. Like every hash here it is the same in each process, so results may depend on it.
constexpr quint64 scatter(quint64 bits) {
    bits = (bits ^ (bits >> 32U)) * 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 29U)) * 0xD6E8FEB86659FD93;
    return bits ^ (bits >> 32U);
}

/// A hash of two numbers in order.
constexpr quint64 combine(quint64 first, quint64 second) {
    return scatter((first + 1) * 0xA24BAED4963EE407 + second);
}

inline quint64 hashOf(std::string_view text) {
    quint64 hash = text.size();
    for (; text.size() >= sizeof hash; text.remove_prefix(sizeof hash)) {
        quint64 block = 0;
        std::memcpy(&block, text.data(), sizeof block);
        hash = combine(hash, block);
    }
    quint64 rest = 0;
    for (const char byte : text) {
        rest = rest << 8U | quint8(byte);
    }
    return combine(hash, rest);
}

/// Random numbers that depend on the seed alone, which the standard distributions do not promise.
class Random {
public:
    explicit Random(quint64 seed) : m_seed(seed) {}

    quint32 below(std::size_t limit) { return quint32((next() >> 32U) * limit >> 32U); }
    /// From 0 up to, but without, 1.
    double fraction() { return double(next() >> 11U) * 0x1p-53; }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    quint64 next() { return combine(m_seed, ++m_drawn); }

    quint64 m_seed;
    quint64 m_drawn = 0;
};

} // namespace lw::graphs
