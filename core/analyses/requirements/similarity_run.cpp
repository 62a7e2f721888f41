#include "core/analyses/requirements/similarity_run.h"

#include "core/analyses/requirements/item_meanings.h"
#include "core/analyses/requirements/link_choice.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/engines/requirements/ranking/block_order.h"
#include "core/spark/candidate_files.h"
#include "core/spark/item_candidates.h"

#include <cmath>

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

std::vector<Pair> findNeighbours(const requirements::Ranking& ranking, const SimilarityRequest& request,
                                 double threshold, const SharedReview& review, QStringList& notes,
                                 const Progress& progress) {
    const requirements::Scope scope = requirements::scopeOf(ranking.items(), request.settings);
    requirements::Search search = requirements::searchOf(request.settings);
    search.threshold = threshold;
    if (review->counts() != ReviewCounts()) {
        search.skip = [review, sought = soughtType(request.settings)](ItemIndex first, ItemIndex second) {
            return !review->awaitsVerdict(*review->items(), {.from = first, .to = second}, sought);
        };
    }
    if (!request.candidates.isEmpty() && search.exact) {
        notes << Tr::tr("The candidates from Spark are not used, because every pair is scored on this computer.");
    } else if (!request.candidates.isEmpty()) {
        try {
            const QStringList options = spark::conflictingOptions(
                spark::settingsOfOutput(spark::similarJob(), request.candidates), request.settings);
            if (options.isEmpty()) {
                return spark::neighboursFromOutput(request.candidates, ranking, scope, search, notes, progress);
            }
            notes << Tr::tr("The candidates from Spark are not used, because they were scored with other settings: %1.")
                         .arg(options.join(", "));
        } catch (const Error& error) {
            if (request.requiresCandidates) {
                throw;
            }
            notes << Tr::tr("The candidates from Spark are not used. %1").arg(error.message());
        }
    }
    return ranking.neighbours(scope, search, progress);
}

QueueScope::QueueScope(requirements::SharedItems items, const QVariantMap& settings)
    : m_items(std::move(items)), m_scope(requirements::scopeOf(*m_items, settings)), m_isQuery(m_items->size()) {
    for (const ItemIndex query : m_scope.queries) {
        m_isQuery[position(query)] = true;
    }
}

SimilarityRun::SimilarityRun(const SharedReview& review, const SimilarityRequest& request, const SimilarityRun* earlier,
                             const Progress& progress)
    : QueueScope(review->items(), request.settings), m_review(review), m_sought(soughtType(request.settings)),
      m_settings(request.settings) {
    const bool indexed = earlier && earlier->m_items == m_items && sameIndex(earlier->m_settings, m_settings);
    m_ranking =
        indexed ? earlier->m_ranking : requirements::rankingMethod(m_settings).build(m_items, m_settings, progress);
    m_meanings = meaningsFor(m_items, request, m_notes, progress);
    // Without a limit on the neighbours, only the threshold keeps a large set from listing every pair.
    const bool needsThreshold = !request.isInteractive && requirements::searchOf(m_settings).top == 0;
    m_pairs = findNeighbours(*m_ranking, request, needsThreshold ? request.threshold.value_or(0) : 0, review, m_notes,
                             progress);
    addDecidedPairs(*review, progress);
    sortIntoQueue();
    indexByItem();
    if (request.isInteractive) {
        arrangeMatrix(progress);
    }
}

bool QueueScope::precedes(ItemIndex first, ItemIndex second) const {
    return std::pair((*m_items)[first].createdAt, first) < std::pair((*m_items)[second].createdAt, second);
}

bool QueueScope::inScope(ItemIndex query, ItemIndex candidate) const {
    return m_isQuery[position(query)] && m_scope.candidates[position(candidate)] &&
           (!m_scope.earlierOnly || precedes(candidate, query));
}

bool QueueScope::runsBackwards(const Pair& pair) const {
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

RunSummary SimilarityRun::summary() const {
    return {.analysis = requirementsName,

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

std::optional<requirements::Score> SimilarityRun::scoreOf(const Ends& ends) const {
    const auto pair = pairIn(*m_items, ends);
    return pair ? std::optional(m_ranking->score(pair->from, pair->to)) : std::nullopt;
}

requirements::Search SimilarityRun::search() const {
    return requirements::searchOf(m_settings);
}

} // namespace lw::analyses
