#include "core/engines/requirements/queue/neighbourhoods.h"

#include "core/base/grouped.h"
#include "core/base/large_array.h"
#include "core/base/parallel.h"

namespace lw::requirements {
namespace {

constexpr std::size_t itemsPerChunk = 512;

} // namespace

std::vector<Pair> distinctPairs(std::size_t itemCount, std::vector<Pair> pairs, const Progress& progress) {
    const Grouped<quint64> byFirst(itemCount, [&](const auto& add) {
        for (std::size_t at = 0; at < pairs.size(); ++at) {
            add(position(pairs[at].from), quint64(pairs[at].to) << 32U | at);
        }
    });
    std::vector<Pair> distinct;
    reserveLarge(distinct, pairs.size());
    std::vector<quint64> own;
    for (std::size_t item = 0; item < itemCount; ++item) {
        progress.checkpoint();
        own.assign(byFirst[item].begin(), byFirst[item].end());
        std::ranges::sort(own);
        for (std::size_t at = 0; at < own.size(); ++at) {
            if (at == 0 || own[at] >> 32U != own[at - 1] >> 32U) {
                distinct.push_back(pairs[quint32(own[at])]);
            }
        }
    }
    return distinct;
}

Neighbourhoods::Neighbourhoods(std::size_t itemCount, std::span<const Pair> pairs, double Score::* likeness,
                               const Progress& progress)
    : m_counts(itemCount), m_partners(itemCount * depth), m_likenesses(itemCount * depth) {
    struct Partner {
        float likeness = 0;
        ItemIndex item{};
    };
    const Grouped<Partner> partners(itemCount, [&](const auto& add) {
        for (const Pair& pair : pairs) {
            add(position(pair.from), {float(pair.score.*likeness), pair.to});
            add(position(pair.to), {float(pair.score.*likeness), pair.from});
        }
    });
    parallelFor(itemCount, itemsPerChunk, progress.quiet(), [&](const Chunk& chunk) {
        std::vector<Partner> own;
        for (std::size_t item = chunk.begin; item < chunk.end; ++item) {
            own.assign(partners[item].begin(), partners[item].end());
            std::ranges::sort(own, [](const Partner& one, const Partner& other) {
                return one.likeness != other.likeness ? one.likeness > other.likeness : one.item < other.item;
            });
            own.erase(std::ranges::unique(own, {}, &Partner::item).begin(), own.end());
            m_counts[item] = quint8(std::min(own.size(), depth));
            for (std::size_t place = 0; place < m_counts[item]; ++place) {
                m_partners[item * depth + place] = own[place].item;
                m_likenesses[item * depth + place] = own[place].likeness;
            }
        }
    });
}

std::span<const ItemIndex> Neighbourhoods::of(ItemIndex item) const {
    return std::span(m_partners).subspan(position(item) * depth, m_counts[position(item)]);
}

std::span<const float> Neighbourhoods::likenessesOf(ItemIndex item) const {
    return std::span(m_likenesses).subspan(position(item) * depth, m_counts[position(item)]);
}

std::size_t Neighbourhoods::placeOf(ItemIndex item, ItemIndex other) const {
    const std::span<const ItemIndex> partners = of(item);
    const auto found = std::ranges::find(partners, other);
    return found == partners.end() ? depth : std::size_t(found - partners.begin());
}

float Neighbourhoods::likenessOf(ItemIndex item, ItemIndex other) const {
    const std::size_t place = placeOf(item, other);
    return place == depth ? 0 : likenessesOf(item)[place];
}

std::vector<float> Neighbourhoods::crowds(float missing) const {
    constexpr std::size_t counted = 10;
    std::vector<float> means(m_counts.size());
    double sum = missing;
    double known = 1;
    for (std::size_t item = 0; item < means.size(); ++item) {
        const auto best = likenessesOf(ItemIndex(item)).first(std::min<std::size_t>(m_counts[item], counted));
        means[item] = std::accumulate(best.begin(), best.end(), missing * float(counted - best.size())) / counted;
        sum += best.empty() ? 0 : means[item];
        known += best.empty() ? 0 : 1;
    }
    for (std::size_t item = 0; item < means.size(); ++item) {
        means[item] = m_counts[item] == 0 ? float(sum / known) : means[item];
    }
    return means;
}

Search searchForNeighbourhoods() {
    const int top = Search().top;
    return {.top = top, .spare = int(Neighbourhoods::depth) - top};
}

Scope scopeOfTheRest(const Scope& scope, std::span<const Pair> pairs) {
    Scope rest{.candidates = scope.candidates};
    std::vector<bool> isSearched(scope.candidates.size());
    for (const ItemIndex query : scope.queries) {
        isSearched[position(query)] = rest.candidates[position(query)] = true;
    }
    for (const Pair& pair : pairs) {
        for (const ItemIndex item : {pair.from, pair.to}) {
            if (!isSearched[position(item)]) {
                isSearched[position(item)] = true;
                rest.queries.push_back(item);
            }
        }
    }
    return rest;
}

} // namespace lw::requirements
