#pragma once

#include "core/engines/requirements/ranking/default/sparse_vector.h"

#include <span>

/// The inner loops of the default method's searches, compiled for several instruction sets and chosen at run time.
/// They use whole numbers and exactly rounded float operations only, so all give the same bits.
namespace lw::requirements::kernels {

/// How many queries or hashes are handled side by side. Spans that are called padded are a multiple of this long.
constexpr std::size_t laneCount = 16;

constexpr std::size_t padded(std::size_t count) {
    return (count + laneCount - 1) / laneCount * laneCount;
}

/// The vector's dot products with `laneCount` queries. Their weights for a feature are the `laneCount` numbers at
/// `weights[offsets[feature]]`.
void dotProducts(const SparseVector& vector, const quint32* offsets, const quint32* weights, quint32* dots);

/// Returns a bit for each of up to 32 features, which is set if the vector has that feature.
quint32 featuresIn(const SparseVector& vector, std::span<const quint32> features);

/// For padded spans, replaces each sum by a key that grows as the logarithm of sum × (1 + gap / scale)^power, where gap
/// is the distance of its day from `day`, at most `longestGap`.
struct Decay {
    float day = 0;
    float longestGap = 0;
    float inverseScale = 0;
    float power = 0;
};
void decayedKeys(std::span<qint32> sums, const float* days, const Decay& decay);

/// How many keys of a padded span are greater than the bound.
std::size_t countAbove(std::span<const qint32> keys, qint32 bound);
/// Writes their places in rising order, and gives their number. `places` must be as long as the keys.
std::size_t placesAbove(std::span<const qint32> keys, qint32 bound, quint32* places);

/// Runs `2 × laneCount` races between a vector's features, and gives the tag of each race's winner. A feature's time in
/// race r is `times[tags[feature] % timeCount + r]` over its squared weight.
constexpr std::size_t raceCount = 2 * laneCount;
constexpr quint32 timeCount = 4096;
void raceWinners(const SparseVector& vector, const quint32* tags, const float* times, quint32* winners);

} // namespace lw::requirements::kernels
