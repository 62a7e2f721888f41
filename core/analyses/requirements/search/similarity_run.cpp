#include "core/analyses/requirements/search/similarity_run.h"

#include "core/engines/requirements/methods/search_settings.h"

#include <cmath>

namespace lw::analyses {
namespace {

using requirements::comesFirst;
using requirements::ItemIndex;
using requirements::Pair;

double thresholdLeavingOneEach(const PairSearch& search, std::span<const Pair> queue) {
    // However dense a set is, the pairs that are fairly likely stay in the queue.
    const double highest = search.pool() ? 0.5 : 0.4;
    constexpr double steps = 100;
    const requirements::Scope& scope = search.scope();
    const std::size_t items = scope.queries.size() + (search.isTrace() ? scope.candidateItems().size() : 0);
    return queue.size() <= items ? 0 : std::min(highest, std::floor(queue[items].score.ranking * steps) / steps);
}

} // namespace

SimilarityRun::SimilarityRun(const SharedSearch& search, const SharedReview& review, const Proposer* earlier,
                             const Progress& progress)
    : QueueScope(*search), m_proposer(search, review, earlier, progress), m_pairs(m_proposer.queue(progress)) {
    addDecidedPairs(progress);
    m_places = {items()->size(), [this](const auto& add) {
                    for (quint32 place = 0; place < m_pairs.size(); ++place) {
                        add(position(m_pairs[place].from), place);
                        add(position(m_pairs[place].to), place);
                    }
                }};
}

SimilarityRun::SimilarityRun(const SharedReview& review, const SimilarityRequest& request, const SimilarityRun* earlier,
                             const Progress& progress)
    : SimilarityRun(
          std::make_shared<const PairSearch>(review->items(), request, earlier ? &earlier->found() : nullptr, progress),
          review, nullptr, progress) {
    if (review->decisions().empty()) {
        m_suggestedThreshold = thresholdLeavingOneEach(found(), m_pairs);
    } else {
        const Proposer undecided(m_proposer.search(), Review::of(items(), History()), nullptr, progress);
        m_suggestedThreshold = thresholdLeavingOneEach(found(), undecided.queue(progress));
    }
}

SimilarityRun::SimilarityRun(const SharedReview& review, const SimilarityRun& earlier, const Progress& progress)
    : SimilarityRun(earlier.m_proposer.search(), review, &earlier.m_proposer, progress) {
    m_suggestedThreshold = earlier.m_suggestedThreshold;
}

void SimilarityRun::addDecidedPairs(const Progress& progress) {
    const auto undecided = std::ssize(m_pairs);
    for (const auto& decision : m_proposer.review()->decisions()) {
        progress.checkpoint();
        if (decision->pair && decision->verdict() != Verdict::Undecided) {
            const auto [first, second] = std::pair(decision->pair->first, decision->pair->second);
            if (has({first, second})) {
                m_pairs.push_back(oriented({.from = first, .to = second, .score = score(first, second)}));
            }
        }
    }
    std::sort(m_pairs.begin() + undecided, m_pairs.end(), comesFirst);
    std::inplace_merge(m_pairs.begin(), m_pairs.begin() + undecided, m_pairs.end(), comesFirst);
    // A pair with an imported link of another kind is both decided and proposed.
    m_pairs.erase(std::unique(m_pairs.begin(), m_pairs.end()), m_pairs.end());
}

RunSummary SimilarityRun::summary() const {
    return {.analysis = requirementsName,
            .settings = found().settings(),
            .counts = {{"items", qint64(items()->size())}, {"pairs", qint64(m_pairs.size())}}};
}

std::span<const Pair> SimilarityRun::pairsFrom(double threshold) const {
    return {m_pairs.begin(),
            std::ranges::partition_point(m_pairs, [&](const Pair& pair) { return pair.score.passes(threshold); })};
}

std::vector<Pair> SimilarityRun::neighboursOf(ItemIndex item) const {
    return mapped<std::vector<Pair>>(m_places[position(item)], [&](quint32 place) {
        const Pair& pair = m_pairs[place];
        return Pair{.from = item, .to = pair.from == item ? pair.to : pair.from, .score = pair.score};
    });
}

requirements::Score SimilarityRun::score(ItemIndex first, ItemIndex second) const {
    return m_proposer.rescored({.from = first, .to = second, .score = ranking().score(first, second)}).score;
}

std::optional<requirements::Score> SimilarityRun::scoreOf(const Ends& ends) const {
    const auto pair = pairIn(*items(), ends);
    return pair ? std::optional(score(pair->from, pair->to)) : std::nullopt;
}

std::vector<Pair> SimilarityRun::rescored(std::vector<Pair> pairs) const {
    std::ranges::transform(pairs, pairs.begin(), [this](const Pair& pair) { return m_proposer.rescored(pair); });
    std::ranges::sort(pairs, comesFirst);
    return pairs;
}

requirements::Search SimilarityRun::search() const {
    return requirements::searchOf(found().settings());
}

} // namespace lw::analyses
