#pragma once

#include "core/engines/requirements/ranking/default/exact_search.h"

#include <array>

namespace lw::requirements {

/// Finds the candidates whose text is nearly the query's, however old they are and however common their words.
///
/// Each item gets a few signatures by weighted min-hashing. Two texts share a signature with a chance that rises
/// steeply with their overlap, and identical texts share all.
class Twins {
public:
    Twins(const TextIndex& index, const Candidates& candidates, const Progress& progress);

    /// Appends, for each signature, the slots of up to `most` candidates that share it, the closest in time. Slots may
    /// repeat, and the query's own may be one.
    void suggest(ItemIndex query, std::size_t most, std::vector<quint32>& suggested) const;

private:
    static constexpr std::size_t signatureCount = 8;
    using Signatures = std::array<quint32, signatureCount>;

    struct Signed {
        quint32 signature = 0;
        quint32 slot = 0;
    };

    Signatures signaturesOf(ItemIndex item) const;
    std::size_t bucketOf(quint32 signature) const { return signature & (m_bucketCount - 1); }

    const TextIndex& m_index;
    const Candidates& m_candidates;
    std::vector<quint32> m_termTags;
    std::vector<quint32> m_gramTags;
    std::vector<float> m_times;
    std::size_t m_bucketCount;
    /// In order of age.
    Grouped<Signed> m_buckets;
};

} // namespace lw::requirements
