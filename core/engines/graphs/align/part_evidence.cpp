#include "core/engines/graphs/align/part_evidence.h"

#include "core/engines/graphs/align/attribute_evidence.h"
#include "core/engines/graphs/name_parts.h"

namespace lw::graphs {
namespace {

quint64 keyOfChange(Index before, Index after) {
    return quint64(before) << 32U | after;
}

/// Visits each piece of two sorted lists once, and says whether both have it.
template <typename Visit>
void forEachPiece(std::span<const Index> one, std::span<const Index> other, const Visit& visit) {
    std::size_t first = 0;
    std::size_t second = 0;
    while (first < one.size() || second < other.size()) {
        const Index left = first < one.size() ? one[first] : none;
        const Index right = second < other.size() ? other[second] : none;
        visit(std::min(left, right), left == right);
        first += left <= right ? 1 : 0;
        second += right <= left ? 1 : 0;
    }
}

} // namespace

PartEvidence::PartEvidence(const BySide<std::vector<std::string_view>>& texts)
    : m_nodeRarity(std::log(float(texts.perturbed.size()) + 1)) {
    Numbering numbering;
    std::vector<std::string_view> spellings;
    BySide<std::vector<bool>> isOnSide;
    for (const Side side : sides) {
        isOnSide[side].resize(texts.original.size() + texts.perturbed.size());
        for (const std::string_view text : texts[side]) {
            const Index part = m_parts[side].emplace_back(numbering.add(hashOf(text)));
            isOnSide[side][part] = true;
            if (part == spellings.size()) {
                spellings.push_back(text);
                m_keys.push_back(keyOfName(withoutVersion(text)));
            }
        }
    }
    m_rarities.assign(m_keys.size(), std::numeric_limits<float>::max());
    for (const Side side : sides) {
        const Rarities rarities(Index(texts[side].size()), [&](NodeIndex node) { return key(side, node); });
        for (Index part = 0; part < m_keys.size(); ++part) {
            m_rarities[part] = std::min(m_rarities[part], rarities.of(m_keys[part]));
        }
    }
    cutIntoPieces(spellings, isOnSide);
    learn({}, 0);
}

void PartEvidence::cutIntoPieces(const std::vector<std::string_view>& spellings,
                                 const BySide<std::vector<bool>>& isOnSide) {
    Numbering numbering;
    std::vector<Index> all;
    std::vector<std::size_t> starts{0};
    for (const std::string_view spelling : spellings) {
        forEachWord(spelling, [&](std::string_view word) {
            quint32 piece = lowered(word.front());
            for (std::size_t at = 1; at <= word.size(); ++at) {
                piece = (piece << 8U | (at < word.size() ? lowered(word[at]) : 0U)) & 0xFFFFFFU;
                all.push_back(numbering.add(piece));
            }
        });
        const auto own = all.begin() + std::ptrdiff_t(starts.back());
        std::sort(own, all.end());
        all.erase(std::unique(own, all.end()), all.end());
        starts.push_back(all.size());
    }
    m_pieces = Grouped<Index>(spellings.size(), [&](const auto& add) {
        for (std::size_t part = 0; part < spellings.size(); ++part) {
            for (std::size_t at = starts[part]; at < starts[part + 1]; ++at) {
                add(part, all[at]);
            }
        }
    });
    // A piece that either graph has everywhere says nothing, also where it is missing.
    m_pieceRarities.assign(numbering.size(), std::numeric_limits<float>::max());
    const auto most = float(std::max(std::ranges::count(isOnSide.original, true), //
                                     std::ranges::count(isOnSide.perturbed, true)));
    for (const Side side : sides) {
        std::vector<float> bearers(numbering.size());
        for (std::size_t part = 0; part < spellings.size(); ++part) {
            for (const Index piece : isOnSide[side][part] ? m_pieces[part] : std::span<const Index>()) {
                bearers[piece] += 1;
            }
        }
        for (Index piece = 0; piece < bearers.size(); ++piece) {
            const float rarity = std::log((most + 0.5F) / std::max(1.0F, bearers[piece]));
            m_pieceRarities[piece] = std::min(m_pieceRarities[piece], rarity);
        }
    }
}

float PartEvidence::likeness(Index before, Index after) const {
    if (m_keys[before] == m_keys[after]) {
        return 1;
    }
    float shared = 0;
    float apart = 0;
    forEachPiece(m_pieces[before], m_pieces[after], [&](Index piece, bool isShared) {
        shared += isShared ? 2 * m_pieceRarities[piece] : 0;
        apart += isShared ? 0 : m_pieceCosts[piece];
    });
    return shared / (shared + apart + 1e-3F);
}

std::size_t PartEvidence::gradeOf(bool isEqual, float likeness) {
    constexpr std::array least{0.9F, 0.6F, 0.3F};
    return isEqual ? 0 : 1 + std::size_t(std::ranges::count_if(least, [&](float each) { return likeness < each; }));
}

void PartEvidence::learnPieces(const std::vector<BySide<Index>>& changes) {
    std::vector<float> met(m_pieceRarities.size());
    std::vector<float> apart(met.size());
    for (const auto& [before, after] : changes) {
        forEachPiece(m_pieces[before], m_pieces[after], [&](Index piece, bool isShared) {
            met[piece] += 1;
            apart[piece] += isShared ? 0 : 1;
        });
    }
    m_pieceCosts = m_pieceRarities;
    for (std::size_t piece = 0; piece < met.size(); ++piece) {
        // Once is no rule.
        m_pieceCosts[piece] *= 1 - std::max(0.0F, apart[piece] - 1) / (met[piece] + 1);
    }
}

void PartEvidence::learn(std::span<const ScoredPair> links, double unlinked) {
    m_fates.assign(m_keys.size(), {});
    for (Index part = 0; part < m_fates.size(); ++part) {
        m_fates[part].usual = part;
    }
    for (const Side side : sides) {
        m_teachers[side].assign(m_parts[side].size(), none);
    }
    m_changes = Numbering(links.size());
    m_changeCounts.assign(links.size(), 0);
    std::vector<BySide<Index>> changes;
    for (const ScoredPair& link : links) {
        const Index before = m_parts.original[link.original];
        const Index after = m_parts.perturbed[link.perturbed];
        m_teachers.original[link.original] = link.perturbed;
        m_teachers.perturbed[link.perturbed] = link.original;
        const float count = m_changeCounts[m_changes.add(keyOfChange(before, after))] += 1;
        Fate& fate = m_fates[before];
        fate.links += 1;
        if (count == 1) {
            fate.outcomes += 1;
            changes.push_back({before, after});
        }
        if (count > fate.usualLinks) {
            fate.usual = after;
            fate.usualLinks = count;
        }
    }
    learnPieces(changes);

    // What is expected before any link is known. The links lack the pairs whose names changed most, so some of the
    // unlinked nodes are counted as such.
    std::array<double, gradeCount> counts{2, 0.5, 0.5, 0.5, 0.5};
    constexpr double missedShare = 0.03;
    const double missed = missedShare * unlinked * double(changes.size() + 1) / double(links.size() + 1);
    counts[3] += missed / 2;
    counts[4] += missed;
    for (const auto& [before, after] : changes) {
        counts.at(gradeOf(before == after, likeness(before, after))) += 1;
    }
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    std::ranges::transform(counts, m_gradeRates.begin(), [&](double count) { return float(count / total); });
}

float PartEvidence::weigh(NodeIndex original, NodeIndex perturbed) const {
    const Index before = m_parts.original[original];
    const Index after = m_parts.perturbed[perturbed];
    const float alike = likeness(before, after);
    const float rarity = std::min(m_rarities[before], m_rarities[after]);
    const float shared = alike == 1 ? rarity : alike * std::min(rarity, m_nodeRarity);
    const float bySpelling = m_gradeRates[gradeOf(before == after, alike)] * std::exp(shared);

    const Fate& fate = m_fates[before];
    const NodeIndex image = m_teachers.original[original];
    const NodeIndex source = m_teachers.perturbed[perturbed];
    const bool hasRival = source != none && source != original && m_parts.original[source] == before;
    const float others = fate.links - float(image != none) - float(hasRival);
    if (others == 0) {
        return std::log(bySpelling);
    }
    const Index change = m_changes.find(keyOfChange(before, after));
    const float examples = (change == none ? 0 : m_changeCounts[change]) - float(hasRival) -
                           float(image != none && m_parts.perturbed[image] == after);
    // Witten and Bell: a part that has had many outcomes is likely to have another.
    const float novelty = 1 + std::min(fate.outcomes, others);
    return std::log((examples * std::exp(m_rarities[after]) + novelty * bySpelling) / (others + novelty));
}

float PartEvidence::glance(NodeIndex original, NodeIndex perturbed) const {
    const float kept = std::min(0.85F, m_gradeRates[0] + m_gradeRates[1]);
    const bool isKept = key(Side::Original, original) == key(Side::Perturbed, perturbed);
    return 1 - kept + (isKept ? kept * std::exp(std::min(m_rarities[m_parts.original[original]], 9.0F)) : 0);
}

} // namespace lw::graphs
