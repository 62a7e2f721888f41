#include "core/engines/requirements/ranking/default/twins.h"

#include "core/base/parallel.h"
#include "core/engines/requirements/ranking/default/kernels.h"

#include <bit>
#include <random>

namespace lw::requirements {
namespace {

/// A number for each feature that depends on its spelling alone.
std::vector<quint32> tagsOf(const Vocabulary& vocabulary) {
    std::vector<quint32> tags(vocabulary.features.size());
    for (quint32 feature = 0; feature < tags.size(); ++feature) {
        tags[feature] = StringTable::hashOf(vocabulary.features[feature]);
    }
    return tags;
}

/// Exponentially distributed, so that a feature wins a race as often as its share of the vector's squared length.
std::vector<float> raceTimes() {
    std::mt19937 random(kernels::timeCount);
    std::vector<float> times(kernels::timeCount + kernels::raceCount);
    for (float& time : times) {
        time = float(-std::log((double(random()) + 1) / (double(std::mt19937::max()) + 2)));
    }
    return times;
}

} // namespace

Twins::Twins(const TextIndex& index, const Candidates& candidates, const Progress& progress)
    : m_index(index), m_candidates(candidates), m_termTags(tagsOf(index.terms())), m_gramTags(tagsOf(index.grams())),
      m_times(raceTimes()), m_bucketCount(std::bit_ceil(candidates.size() * signatureCount / 2 + 1)) {
    constexpr std::size_t itemsPerChunk = 256;
    std::vector<Signatures> signatures(candidates.size());
    parallelFor(signatures.size(), itemsPerChunk, progress, [&](const Chunk& chunk) {
        for (std::size_t slot = chunk.begin; slot < chunk.end; ++slot) {
            signatures[slot] = signaturesOf(candidates[quint32(slot)]);
        }
    });
    m_buckets = {m_bucketCount, [&](const auto& add) {
                     for (quint32 slot = 0; slot < signatures.size(); ++slot) {
                         progress.checkpoint();
                         for (const quint32 signature : signatures[slot]) {
                             add(bucketOf(signature), {.signature = signature, .slot = slot});
                         }
                     }
                 }};
}

Twins::Signatures Twins::signaturesOf(ItemIndex item) const {
    constexpr std::size_t racesPerSignature = kernels::raceCount / signatureCount;
    const TextVectors& vectors = m_index[item];
    const bool hasTerms = vectors.terms.size > 0;
    std::array<quint32, kernels::raceCount> winners{};
    kernels::raceWinners(hasTerms ? vectors.terms : vectors.grams, (hasTerms ? m_termTags : m_gramTags).data(),
                         m_times.data(), winners.data());
    Signatures signatures{};
    for (std::size_t at = 0; at < signatureCount; ++at) {
        quint64 hash = at;
        for (std::size_t race = 0; race < racesPerSignature; ++race) {
            hash = (hash + winners[at * racesPerSignature + race]) * 0x9E3779B97F4A7C15;
        }
        signatures[at] = quint32(hash >> 32U);
    }
    return signatures;
}

void Twins::suggest(ItemIndex query, std::size_t most, std::vector<quint32>& suggested) const {
    const auto countBefore = [](std::span<const Signed> bucket, quint32 slot) {
        return std::size_t(std::ranges::lower_bound(bucket, slot, {}, &Signed::slot) - bucket.begin());
    };
    for (const quint32 signature : signaturesOf(query)) {
        std::span<const Signed> bucket = m_buckets[bucketOf(signature)];
        bucket = bucket.first(countBefore(bucket, m_candidates.reachOf(query)));
        if (bucket.size() > most) {
            const std::size_t centre = countBefore(bucket, m_candidates.olderThan(query));
            bucket = bucket.subspan(std::min(centre - std::min(centre, most / 2), bucket.size() - most), most);
        }
        for (const Signed& entry : bucket) {
            if (entry.signature == signature) {
                suggested.push_back(entry.slot);
            }
        }
    }
}

} // namespace lw::requirements
