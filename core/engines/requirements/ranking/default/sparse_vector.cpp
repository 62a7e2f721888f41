#include "core/engines/requirements/ranking/default/sparse_vector.h"

#include <bit>

namespace lw::requirements {

quint32 dotProduct(const SparseVector& first, const SparseVector& second) {
    const SparseVector& shorter = first.size < second.size ? first : second;
    const SparseVector& longer = first.size < second.size ? second : first;
    // A hash table of places in the shorter vector, counted from 1. It is kept nearly empty, as most lookups miss.
    const quint32 mask = std::bit_ceil(shorter.size * 8 + 1) - 1;
    const auto slotOf = [&](quint32 feature) { return quint32(feature * 0x9E3779B97F4A7C15 >> 32U) & mask; };
    std::vector<quint16> places(mask + 1);
    for (quint32 at = 0; at < shorter.size; ++at) {
        quint32 slot = slotOf(shorter.features[at]);
        while (places[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        places[slot] = quint16(at + 1);
    }
    quint32 sum = 0;
    for (quint32 at = 0; at < longer.size; ++at) {
        for (quint32 slot = slotOf(longer.features[at]); places[slot] != 0; slot = (slot + 1) & mask) {
            if (shorter.features[places[slot] - 1] == longer.features[at]) {
                sum += quint32(shorter.weights[places[slot] - 1]) * longer.weights[at];
                break;
            }
        }
    }
    return sum;
}

void SpreadVector::set(const SparseVector& vector) {
    for (quint32 at = 0; at < m_vector.size; ++at) {
        m_weights[m_vector.features[at]] = 0;
    }
    m_vector = vector;
    for (quint32 at = 0; at < vector.size; ++at) {
        m_weights[vector.features[at]] = vector.weights[at];
    }
}

quint32 SpreadVector::dotProduct(const SparseVector& other) const {
    quint32 sum = 0;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < other.size; ++at) {
        sum += quint32(m_weights[other.features[at]]) * other.weights[at];
    }
    return sum;
}

void prefetch(const SparseVector& vector) {
    constexpr quint32 weightsPerLine = 32;
    for (quint32 at = 0; at < vector.size; at += weightsPerLine) {
        __builtin_prefetch(vector.weights + at);
        __builtin_prefetch(vector.features + at);
        __builtin_prefetch(vector.features + std::min(at + weightsPerLine / 2, vector.size));
    }
}

} // namespace lw::requirements
