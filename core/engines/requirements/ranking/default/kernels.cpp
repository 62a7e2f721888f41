#include "core/engines/requirements/ranking/default/kernels.h"

#include <array>
#include <bit>
#include <limits>

// Highway includes this file once more for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/requirements/ranking/default/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lw::requirements::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, laneCount>;
using Signed = hn::RebindToSigned<Floats>;
using Unsigned = hn::RebindToUnsigned<Floats>;

void dotProductsKernel(const SparseVector& vector, const quint32* offsets, const quint32* weights, quint32* dots) {
    const Unsigned tag;
    for (std::size_t lane = 0; lane < laneCount; lane += hn::Lanes(tag)) {
        auto sums = hn::Zero(tag);
        for (std::size_t at = 0; at < vector.size; ++at) {
            const auto queries = hn::LoadU(tag, weights + offsets[vector.features[at]] + lane);
            sums = hn::Add(sums, hn::Mul(queries, hn::Set(tag, vector.weights[at])));
        }
        hn::StoreU(sums, tag, dots + lane);
    }
}

quint32 featuresInKernel(const SparseVector& vector, std::span<const quint32> features) {
    const Unsigned tag;
    const std::size_t lanes = hn::Lanes(tag);
    // A short vector is padded with a number that no feature has, and the last block of a long one overlaps.
    std::array<quint32, laneCount> padding{};
    std::span<const quint32> own(vector.features, vector.size);
    if (own.size() < lanes) {
        padding.fill(~quint32(0));
        std::ranges::copy(own, padding.begin());
        own = padding;
    }
    quint32 found = 0;
    for (std::size_t place = 0; place < features.size(); ++place) {
        const auto sought = hn::Set(tag, features[place]);
        auto equal = hn::Eq(hn::LoadU(tag, &own[own.size() - lanes]), sought);
        for (std::size_t at = 0; at + lanes < own.size(); at += lanes) {
            equal = hn::Or(equal, hn::Eq(hn::LoadU(tag, &own[at]), sought));
        }
        found |= quint32(!hn::AllFalse(tag, equal)) << place;
    }
    return found;
}

// The bits of a positive float, read as a whole number, grow nearly as its logarithm does.
void decayedKeysKernel(std::span<qint32> sums, const float* days, Decay decay) {
    const Floats floats;
    const Signed whole;
    const auto one = hn::Set(floats, 1);
    for (std::size_t at = 0; at < sums.size(); at += hn::Lanes(floats)) {
        const auto gap = hn::Min(hn::Abs(hn::Sub(hn::LoadU(floats, days + at), hn::Set(floats, decay.day))),
                                 hn::Set(floats, decay.longestGap));
        const auto base = hn::Add(one, hn::Mul(gap, hn::Set(floats, decay.inverseScale)));
        const auto logBase = hn::ConvertTo(floats, hn::Sub(hn::BitCast(whole, base), hn::BitCast(whole, one)));
        const auto logDecay = hn::ConvertTo(whole, hn::Mul(logBase, hn::Set(floats, decay.power)));
        const auto logSum = hn::BitCast(whole, hn::ConvertTo(floats, hn::LoadU(whole, &sums[at])));
        hn::StoreU(hn::Add(logSum, logDecay), whole, &sums[at]);
    }
}

std::size_t countAboveKernel(std::span<const qint32> keys, qint32 bound) {
    const Signed tag;
    std::size_t count = 0;
    for (std::size_t at = 0; at < keys.size(); at += hn::Lanes(tag)) {
        count += hn::CountTrue(tag, hn::Gt(hn::LoadU(tag, &keys[at]), hn::Set(tag, bound)));
    }
    return count;
}

// Few keys pass, so it is quicker to gather a bit for each than to compress every vector.
std::size_t placesAboveKernel(std::span<const qint32> keys, qint32 bound, quint32* places) {
    constexpr std::size_t keysPerWord = 64;
    const Signed tag;
    std::size_t count = 0;
    for (std::size_t first = 0; first < keys.size(); first += keysPerWord) {
        quint64 passed = 0;
        for (std::size_t at = first; at < std::min(first + keysPerWord, keys.size()); at += hn::Lanes(tag)) {
            std::array<quint8, sizeof(quint64)> bits{};
            hn::StoreMaskBits(tag, hn::Gt(hn::LoadU(tag, &keys[at]), hn::Set(tag, bound)), bits.data());
            passed |= (quint64(bits[1]) << 8U | bits[0]) << (at - first);
        }
        for (; passed != 0; passed &= passed - 1) {
            places[count++] = quint32(first) + quint32(std::countr_zero(passed));
        }
    }
    return count;
}

void raceWinnersKernel(const SparseVector& vector, const quint32* tags, const float* times, quint32* winners) {
    const Floats floats;
    const Unsigned whole;
    for (std::size_t race = 0; race < raceCount; race += hn::Lanes(floats)) {
        auto bestTime = hn::Set(floats, std::numeric_limits<float>::max());
        auto winner = hn::Zero(whole);
        for (std::size_t at = 0; at < vector.size; ++at) {
            const quint32 tag = tags[vector.features[at]];
            const auto weight = float(vector.weights[at]);
            const auto time =
                hn::Mul(hn::LoadU(floats, times + tag % timeCount + race), hn::Set(floats, 1 / (weight * weight)));
            winner = hn::IfThenElse(hn::RebindMask(whole, hn::Lt(time, bestTime)), hn::Set(whole, tag), winner);
            bestTime = hn::Min(bestTime, time);
        }
        hn::StoreU(winner, whole, winners + race);
    }
}

} // namespace lw::requirements::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lw::requirements::kernels {

HWY_EXPORT(dotProductsKernel);
HWY_EXPORT(featuresInKernel);
HWY_EXPORT(decayedKeysKernel);
HWY_EXPORT(countAboveKernel);
HWY_EXPORT(placesAboveKernel);
HWY_EXPORT(raceWinnersKernel);

void dotProducts(const SparseVector& vector, const quint32* offsets, const quint32* weights, quint32* dots) {
    HWY_DYNAMIC_DISPATCH(dotProductsKernel)(vector, offsets, weights, dots);
}

quint32 featuresIn(const SparseVector& vector, std::span<const quint32> features) {
    return HWY_DYNAMIC_DISPATCH(featuresInKernel)(vector, features);
}

void decayedKeys(std::span<qint32> sums, const float* days, const Decay& decay) {
    HWY_DYNAMIC_DISPATCH(decayedKeysKernel)(sums, days, decay);
}

std::size_t countAbove(std::span<const qint32> keys, qint32 bound) {
    return HWY_DYNAMIC_DISPATCH(countAboveKernel)(keys, bound);
}

std::size_t placesAbove(std::span<const qint32> keys, qint32 bound, quint32* places) {
    return HWY_DYNAMIC_DISPATCH(placesAboveKernel)(keys, bound, places);
}

void raceWinners(const SparseVector& vector, const quint32* tags, const float* times, quint32* winners) {
    HWY_DYNAMIC_DISPATCH(raceWinnersKernel)(vector, tags, times, winners);
}

} // namespace lw::requirements::kernels
#endif
