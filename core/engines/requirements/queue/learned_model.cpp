#include "core/engines/requirements/queue/learned_model.h"

#include "core/base/mapped.h"
#include "core/base/parallel.h"

#include <QSet>

#include <map>

namespace lw::requirements {
namespace {

// These are places among the weights. Reviews and lists of links each have an intercept of their own. Neither is part
// of a score, so that a threshold keeps its meaning however many pairs are rejected.
constexpr quint32 reviewIntercept = 0;
constexpr quint32 listIntercept = 1;
constexpr quint32 firstClue = 2;
constexpr quint32 firstFeedback = firstClue + clueCount;

// Only the latest verdicts are fitted, which bounds the time that a decision takes. All give feedback.
constexpr std::size_t mostReviews = 4000;
constexpr std::size_t mostLinks = 1000;
constexpr std::size_t unlinkedPerLink = 4;

// Chances are mostly below 0.01, where two decimals would tell no pairs apart. A score spreads them out: 0.5 stands for
// about one chance in twenty.
constexpr double logOddsAtHalf = -3;
constexpr double stretch = 2;

double scoreAt(double logOdds) {
    return logistic((logOdds - logOddsAtHalf) / stretch);
}

} // namespace

LearnedModel::LearnedModel(std::shared_ptr<const PairPool> pool, std::span<const JudgedPair> verdicts,
                           const Progress& progress)
    : m_pool(std::move(pool)), m_weights(firstFeedback) {
    if (verdicts.empty()) {
        return;
    }
    m_feedback = m_pool->evidence().startFeedback();
    std::vector<Belief> beliefs(firstFeedback, {.spread = 0.5});
    beliefs[reviewIntercept] = {.spread = 1.5};
    beliefs[listIntercept] = {.weight = -std::log(double(unlinkedPerLink)), .spread = 3};
    std::ranges::copy(m_feedback->beliefs(), std::back_inserter(beliefs));
    m_weights = fitLogistic(replay(verdicts, progress), beliefs, progress);
}

/// Gives the feedback each verdict in turn, and returns the verdicts with their features as they were at the time.
std::vector<Example> LearnedModel::replay(std::span<const JudgedPair> verdicts, const Progress& progress) {
    auto reviewsLeft = std::size_t(std::ranges::count(verdicts, true, &JudgedPair::isReviewed));
    std::size_t linksLeft = verdicts.size() - reviewsLeft;
    std::vector<Example> examples;
    addUnlinked(examples, verdicts, std::min(linksLeft, mostLinks) * unlinkedPerLink);
    std::size_t taken = 0;
    for (const JudgedPair& verdict : verdicts) {
        progress.checkpoint();
        for (; verdicts[taken].time < verdict.time; ++taken) {
            m_feedback->take(verdicts[taken].pair, verdicts[taken].isAccepted);
        }
        if (verdict.isReviewed ? reviewsLeft-- <= mostReviews : linksLeft-- <= mostLinks) {
            examples.push_back(exampleOf(verdict));
        }
    }
    for (const JudgedPair& verdict : verdicts.subspan(taken)) {
        m_feedback->take(verdict.pair, verdict.isAccepted);
    }
    return examples;
}

Example LearnedModel::exampleOf(const JudgedPair& verdict) const {
    const Clues clues = m_pool->cluesOf(verdict.pair);
    Example example{.isAccepted = verdict.isAccepted};
    if (verdict.isReviewed) {
        example.offset = m_pool->firstLogOdds(clues);
        m_feedback->describe(verdict.pair, example.features);
    }
    for (NumberedFeature& feature : example.features) {
        feature.number += firstFeedback;
    }
    example.features.push_back({verdict.isReviewed ? reviewIntercept : listIntercept, 1});
    for (quint32 clue = 0; clue < clueCount; ++clue) {
        if (const float value = clues.values[clue] - m_pool->usual().values[clue]; value != 0) {
            example.features.push_back({firstClue + clue, value});
        }
    }
    return example;
}

/// A list of links has no rejections, and beside a review of the queue's head it would teach that weak pairs are the
/// right ones. So it is compared with undecided pairs of its own, nearly all of which are not links. They are drawn in
/// proportion to their first odds. That takes the place of the offset, and leaves to be learned what the odds miss.
void LearnedModel::addUnlinked(std::vector<Example>& examples, std::span<const JudgedPair> verdicts,
                               std::size_t count) const {
    if (count == 0) {
        return;
    }
    const auto decided = mapped<QSet<quint64>>(
        verdicts, [](const JudgedPair& verdict) { return quint64(pairKey(verdict.pair.from, verdict.pair.to)); });
    const std::vector<Pair>& pairs = m_pool->pairs();
    std::vector<double> sums{0};
    for (std::size_t place = 0; place < pairs.size(); ++place) {
        sums.push_back(sums.back() + logistic(m_pool->firstLogOdds(m_pool->cluesAt(place))));
    }
    for (std::size_t drawn = 0; drawn < count && !pairs.empty(); ++drawn) {
        const auto after = std::ranges::upper_bound(sums, sums.back() * (double(drawn) + 0.5) / double(count));
        const Pair& pair = pairs[std::min(std::size_t(after - sums.begin()), pairs.size()) - 1];
        if (!decided.contains(quint64(pairKey(pair.from, pair.to)))) {
            examples.push_back(exampleOf({.pair = pair, .isReviewed = false}));
        }
    }
}

double LearnedModel::logOddsOf(const Pair& pair, const Clues& clues, std::vector<NumberedFeature>& scratch) const {
    double logOdds = m_pool->firstLogOdds(clues);
    scratch.clear();
    if (!m_feedback) {
        return logOdds;
    }
    for (std::size_t clue = 0; clue < clueCount; ++clue) {
        logOdds += m_weights[firstClue + clue] * (clues.values[clue] - m_pool->usual().values[clue]);
    }
    m_feedback->describe(pair, scratch);
    for (const auto& [number, value] : scratch) {
        logOdds += m_weights[firstFeedback + number] * value;
    }
    return logOdds;
}

double LearnedModel::scoreOf(const Pair& pair) const {
    std::vector<NumberedFeature> scratch;
    return scoreAt(logOddsOf(pair, m_pool->cluesOf(pair), scratch));
}

std::vector<double> LearnedModel::scoresOfPool(const Progress& progress) const {
    constexpr std::size_t pairsPerChunk = 4096;
    std::vector<double> scores(m_pool->pairs().size());
    parallelFor(scores.size(), pairsPerChunk, progress.quiet(), [&](const Chunk& chunk) {
        std::vector<NumberedFeature> scratch;
        for (std::size_t place = chunk.begin; place < chunk.end; ++place) {
            scores[place] = scoreAt(logOddsOf(m_pool->pairs()[place], m_pool->cluesAt(place), scratch));
        }
    });
    return scores;
}

double LearnedModel::chanceAt(double score) const {
    return logistic(std::log(score / (1 - score)) * stretch + logOddsAtHalf + m_weights[reviewIntercept]);
}

std::vector<Reason> LearnedModel::reasonsFor(const Pair& pair) const {
    const Clues clues = m_pool->cluesOf(pair);
    std::vector<NumberedFeature> features;
    const double logOdds = logOddsOf(pair, clues, features);
    std::vector<Reason> reasons;
    const auto addReason = [&](const QString& words, double effect) {
        constexpr double leastEffect = 0.25;
        if (!words.isEmpty() && std::abs(effect) >= leastEffect) {
            reasons.push_back({.words = words, .gain = scoreAt(logOdds) - scoreAt(logOdds - effect)});
        }
    };
    const Clues first = m_pool->evidence().weights();
    for (std::size_t clue = 0; clue < clueCount; ++clue) {
        const double excess = clues.values[clue] - m_pool->usual().values[clue];
        // The words describe the clue, so they go by its usual direction even if the decisions have turned that round.
        addReason(m_pool->evidence().reasonOf(Clue(clue), pair, clues.values[clue], first.values[clue] * excess > 0),
                  (first.values[clue] + m_weights[firstClue + clue]) * excess);
    }
    std::map<QString, NumberedFeature> byWords;
    for (const auto& [number, value] : features) {
        NumberedFeature& sum = byWords[m_feedback->reasonOf(number, true)];
        sum = {number, sum.value + float(m_weights[firstFeedback + number] * value)};
    }
    for (const auto& [words, sum] : byWords) {
        addReason(m_feedback->reasonOf(sum.number, sum.value > 0), sum.value);
    }
    std::ranges::stable_sort(reasons, std::greater(), [](const Reason& reason) { return std::abs(reason.gain); });
    return reasons;
}

} // namespace lw::requirements
