#include "core/engines/requirements/queue/pair_pool.h"

#include "core/base/large_array.h"
#include "core/base/mapped.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <numeric>

namespace lw::requirements {

PairPool::PairPool(SharedEvidence evidence, std::shared_ptr<const std::vector<Pair>> pairs, std::size_t headSize,
                   const Progress& progress)
    : m_evidence(std::move(evidence)), m_pairs(std::move(pairs)), m_intercept(m_evidence->intercept()),
      m_weights(m_evidence->weights()) {
    reserveLarge(m_clues, m_pairs->size());
    m_clues.resize(m_pairs->size());
    describePairs(progress);
    averageHead(std::min(headSize, m_clues.size()));
}

void PairPool::describePairs(const Progress& progress) {
    constexpr std::size_t pairsPerChunk = 4096;
    progress.begin(Tr::tr("Weighing pairs"), std::ssize(pairs()));
    parallelFor(pairs().size(), pairsPerChunk, progress, [&](const Chunk& chunk) {
        for (std::size_t begin = chunk.begin, end = begin; begin < chunk.end; begin = end) {
            while (end < chunk.end && pairs()[end].from == pairs()[begin].from) {
                ++end;
            }
            m_evidence->describe(std::span(pairs()).subspan(begin, end - begin),
                                 std::span(m_clues).subspan(begin, end - begin));
        }
    });
}

void PairPool::averageHead(std::size_t headSize) {
    if (headSize == 0) {
        return;
    }
    const auto logOdds =
        mapped<std::vector<float>>(m_clues, [this](const Clues& clues) { return float(firstLogOdds(clues)); });
    std::vector<float> highest(headSize);
    std::ranges::partial_sort_copy(logOdds, highest, std::greater());
    std::array<double, clueCount> sums{};
    double count = 0;
    for (std::size_t place = 0; place < logOdds.size(); ++place) {
        if (logOdds[place] >= highest.back()) {
            std::ranges::transform(sums, m_clues[place].values, sums.begin(), std::plus());
            ++count;
        }
    }
    std::ranges::transform(sums, m_usual.values.begin(), [count](double sum) { return float(sum / count); });
}

Clues PairPool::cluesOf(const Pair& pair) const {
    const auto endsOf = [](const Pair& each) { return std::pair(each.from, each.to); };
    const auto found = std::ranges::lower_bound(pairs(), endsOf(pair), {}, endsOf);
    if (found != pairs().end() && endsOf(*found) == endsOf(pair)) {
        return m_clues[std::size_t(found - pairs().begin())];
    }
    Clues clues;
    m_evidence->describe({&pair, 1}, {&clues, 1});
    return clues;
}

double PairPool::firstLogOdds(const Clues& clues) const {
    return std::inner_product(clues.values.begin(), clues.values.end(), m_weights.values.begin(), m_intercept);
}

} // namespace lw::requirements
