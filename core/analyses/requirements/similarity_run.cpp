#include "core/analyses/requirements/similarity_run.h"

#include "core/analyses/requirements/link_choice.h"
#include "core/analyses/requirements/spark_candidates.h"
#include "core/base/tr.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/engines/requirements/ranking/block_order.h"

#include <QDateTime>

#include <cmath>
#include <numeric>

namespace lw::analyses {
namespace {

using requirements::ItemIndex;
using requirements::Pair;

bool sameIndex(const QVariantMap& first, const QVariantMap& second) {
    const requirements::RankingMethod& method = requirements::rankingMethod(first);
    return method.key == requirements::rankingMethod(second).key &&
           toArguments(method.parameters, first) == toArguments(method.parameters, second);
}

} // namespace

requirements::Search steeredSearch(const QVariantMap& settings, const SharedReview& review) {
    requirements::Search search = requirements::searchOf(settings);
    if (review->counts().accepted + review->counts().rejected > 0) {
        search.skip = [review, sought = soughtType(settings)](ItemIndex first, ItemIndex second) {
            return !review->awaitsVerdict(*review->items(), {.from = first, .to = second}, sought);
        };
    }
    return search;
}

SimilarityRun::SimilarityRun(const SharedReview& review, const QVariantMap& settings, const SimilarityRun* earlier,
                             const Progress& progress, const QString& candidates)
    : m_review(review), m_items(review->items()), m_sought(soughtType(settings)), m_settings(settings),
      m_scope(requirements::scopeOf(*m_items, settings)), m_isQuery(m_items->size()) {
    m_settings.remove("threshold");
    for (const ItemIndex query : m_scope.queries) {
        m_isQuery[position(query)] = true;
    }
    const bool indexed = earlier && earlier->m_items == m_items && sameIndex(earlier->m_settings, settings);
    m_ranking = indexed ? earlier->m_ranking : requirements::rankingMethod(settings).build(m_items, settings, progress);
    m_pairs = findNeighbours(*m_ranking, m_scope, m_settings, steeredSearch(m_settings, review), candidates, m_notes,
                             progress);
    addDecidedPairs(*review, progress);
    sortIntoQueue();
    indexByItem();
    arrangeMatrix(progress);
}

bool SimilarityRun::precedes(ItemIndex first, ItemIndex second) const {
    return std::pair((*m_items)[first].createdAt, first) < std::pair((*m_items)[second].createdAt, second);
}

bool SimilarityRun::inScope(ItemIndex query, ItemIndex candidate) const {
    return m_isQuery[position(query)] && m_scope.candidates[position(candidate)] &&
           (!m_scope.earlierOnly || precedes(candidate, query));
}

bool SimilarityRun::runsBackwards(const Pair& pair) const {
    const bool forwards = inScope(pair.from, pair.to);
    return forwards == inScope(pair.to, pair.from) ? precedes(pair.from, pair.to) : !forwards;
}

void SimilarityRun::addDecidedPairs(const Review& review, const Progress& progress) {
    progress.begin(Tr::tr("Sorting pairs"), qint64(review.decisions().size()));
    for (const auto& decision : review.decisions()) {
        progress.advance();
        if (decision->pair && decision->verdict() != Verdict::Undecided) {
            const auto [first, second] = std::pair(decision->pair->first, decision->pair->second);
            if (inScope(first, second) || inScope(second, first)) {
                m_pairs.push_back({.from = first, .to = second, .score = m_ranking->score(first, second)});
            }
        }
    }
}

void SimilarityRun::sortIntoQueue() {
    for (Pair& pair : m_pairs) {
        if (runsBackwards(pair)) {
            std::swap(pair.from, pair.to);
        }
    }
    std::ranges::sort(m_pairs, {},
                      [](const Pair& pair) { return std::tuple(-pair.score.ranking, pair.from, pair.to); });
    m_pairs.erase(std::unique(m_pairs.begin(), m_pairs.end()), m_pairs.end());
}

void SimilarityRun::indexByItem() {
    m_placeStarts.assign(m_items->size() + 1, 0);
    for (const Pair& pair : m_pairs) {
        ++m_placeStarts[position(pair.from) + 1];
        ++m_placeStarts[position(pair.to) + 1];
    }
    std::partial_sum(m_placeStarts.begin(), m_placeStarts.end(), m_placeStarts.begin());
    std::vector<quint32> next = m_placeStarts;
    m_places.resize(2 * m_pairs.size());
    for (quint32 place = 0; place < m_pairs.size(); ++place) {
        m_places[next[position(m_pairs[place].from)]++] = place;
        m_places[next[position(m_pairs[place].to)]++] = place;
    }
}

void SimilarityRun::arrangeMatrix(const Progress& progress) {
    for (const ItemIndex item : requirements::blockOrder(m_items->size(), m_pairs, progress)) {
        if (m_isQuery[position(item)]) {
            m_rows.push_back(item);
        }
        if (m_scope.candidates[position(item)]) {
            m_columns.push_back(item);
        }
    }
}

store::RunSummary SimilarityRun::summary() const {
    return {.analysis = requirementsAnalysis,
            .time = QDateTime::currentMSecsSinceEpoch(),
            .settings = m_settings,
            .counts = {{"items", qint64(m_items->size())}, {"pairs", qint64(m_pairs.size())}}};
}

std::span<const Pair> SimilarityRun::pairsFrom(double threshold) const {
    return {m_pairs.begin(),
            std::ranges::partition_point(m_pairs, [&](const Pair& pair) { return pair.score.passes(threshold); })};
}

std::span<const quint32> SimilarityRun::placesOf(ItemIndex item) const {
    return {m_places.begin() + m_placeStarts[position(item)], m_places.begin() + m_placeStarts[position(item) + 1]};
}

std::vector<Pair> SimilarityRun::neighboursOf(ItemIndex item) const {
    std::vector<Pair> neighbours;
    for (const quint32 place : placesOf(item)) {
        const Pair& pair = m_pairs[place];
        neighbours.push_back({.from = item, .to = pair.from == item ? pair.to : pair.from, .score = pair.score});
    }
    return neighbours;
}

double SimilarityRun::suggestedThreshold() const {
    // However many copies a set holds, the pairs of items that are merely much alike stay in the queue.
    constexpr double highest = 0.4;
    constexpr double steps = 100;
    if (m_pairs.size() <= m_items->size()) {
        return 0;
    }
    return std::min(highest, std::floor(m_pairs[m_items->size()].score.ranking * steps) / steps);
}

qsizetype SimilarityRun::undecidedCount(const Review& review, double threshold) const {
    const auto listed = pairsFrom(threshold);
    if (review.items() != m_items) {
        return std::ranges::count_if(listed,
                                     [&](const Pair& pair) { return review.awaitsVerdict(*m_items, pair, m_sought); });
    }
    // Only a pair of items that both have a decision can be settled, and those are few beside the queue.
    std::vector<bool> judged(m_items->size());
    for (const auto& decision : review.decisions()) {
        if (decision->pair) {
            judged[position(decision->pair->first)] = true;
            judged[position(decision->pair->second)] = true;
        }
    }
    return std::ranges::count_if(listed, [&](const Pair& pair) {
        return !judged[position(pair.from)] || !judged[position(pair.to)] ||
               review.awaitsVerdict(*m_items, pair, m_sought);
    });
}

std::optional<requirements::Score> SimilarityRun::scoreOf(const Ends& ends) const {
    const auto pair = pairIn(*m_items, ends);
    return pair ? std::optional(m_ranking->score(pair->from, pair->to)) : std::nullopt;
}

} // namespace lw::analyses
