#include "core/engines/requirements/ranking/best_pairs.h"

#include "core/base/error.h"
#include "core/base/large_array.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <limits>

namespace lw::requirements {
namespace {

constexpr auto ranksBefore = [](const Pair& first, const Pair& second) {
    return first.score.ranking != second.score.ranking ? first.score.ranking > second.score.ranking
                                                       : first.to < second.to;
};

} // namespace

BestPairs::BestPairs(ItemIndex query, const Search& search)
    : m_query(query), m_search(&search),
      m_floor(std::max(search.threshold - scoreTolerance, std::numeric_limits<double>::min())) {}

void BestPairs::offer(ItemIndex candidate, const Score& score) {
    const Pair pair{.from = m_query, .to = candidate, .score = score};
    const std::size_t top = m_search->top == 0 ? 0 : std::size_t(m_search->top) + std::size_t(m_search->spare);
    const bool full = top > 0 && m_pairs.size() == top;
    if (score.ranking < m_floor || candidate == m_query || (full && !ranksBefore(pair, m_pairs.front())) ||
        (m_search->skip && m_search->skip(m_query, candidate))) {
        return;
    }
    if (full) {
        std::ranges::pop_heap(m_pairs, ranksBefore);
        m_pairs.back() = pair;
        std::ranges::push_heap(m_pairs, ranksBefore);
    } else {
        m_pairs.push_back(pair);
        if (m_pairs.size() != top) {
            return;
        }
        std::ranges::make_heap(m_pairs, ranksBefore);
    }
    m_floor = m_pairs.front().score.ranking;
}

std::vector<Pair> BestPairs::take() {
    std::ranges::sort(m_pairs, ranksBefore);
    m_pairs.shrink_to_fit();
    return std::move(m_pairs);
}

void Answers::set(std::size_t place, std::vector<Pair> pairs) {
    m_count += qint64(pairs.size());
    if (m_count > limits::pairs) {
        throw Error(
            Tr::tr("There are more than %1 pairs. Lower the number of matches per item, or raise the score threshold.")
                .arg(limits::pairs));
    }
    m_pairs[place] = std::move(pairs);
}

std::vector<Pair> Answers::take() {
    std::vector<Pair> all;
    reserveLarge(all, std::size_t(m_count));
    for (std::vector<Pair>& pairs : m_pairs) {
        all.insert(all.end(), pairs.begin(), pairs.end());
        pairs = std::vector<Pair>();
    }
    return all;
}

} // namespace lw::requirements
