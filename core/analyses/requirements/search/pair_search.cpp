#include "core/analyses/requirements/search/pair_search.h"

#include "core/analyses/requirements/search/item_meanings.h"
#include "core/analyses/requirements/search/link_choice.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/engines/requirements/queue/neighbourhoods.h"
#include "core/engines/requirements/ranking/block_order.h"
#include "core/spark/candidate_files.h"
#include "core/spark/item_candidates.h"

namespace lw::analyses {
namespace {

using requirements::comesFirst;
using requirements::ItemIndex;
using requirements::Pair;

bool sameIndex(const QVariantMap& first, const QVariantMap& second) {
    const requirements::RankingMethod& method = requirements::rankingMethod(first);
    return method.key == requirements::rankingMethod(second).key &&
           toArguments(method.parameters, first) == toArguments(method.parameters, second);
}

/// One item's matches are found soonest alone, unless there are decisions to learn from.
QVariantMap withoutNarrowing(const SimilarityRequest& request) {
    const bool hasDecisions = request.state.history && !request.state.history->entries().empty();
    return request.settings.contains(keys::item) && !hasDecisions
               ? request.settings
               : store::withChanges(request.settings, {{keys::onlyNew, {}}, {keys::item, {}}, {keys::leaveOut, {}}});
}

qint64 possiblePairsOf(const requirements::Scope& scope) {
    return std::ssize(scope.queries) * std::ranges::count(scope.candidates, true);
}

bool hasSecondSet(const requirements::Scope& scope) {
    const auto isCandidate = [&](ItemIndex query) { return scope.candidates[position(query)]; };
    return std::ranges::count_if(scope.queries, isCandidate) < std::ranges::count(scope.candidates, true);
}

} // namespace

PairSearch::PairSearch(requirements::SharedItems items, const SimilarityRequest& request, const PairSearch* earlier,
                       const Progress& progress)
    : QueueScope(std::move(items), request.settings), m_settings(request.settings),
      m_whole(this->items(), withoutNarrowing(request)), m_sought(soughtType(m_settings)),
      m_isTrace(!m_sought.mergesClusters() && m_settings.contains(keys::from) && hasSecondSet(m_whole.scope())),
      m_copies(this->items()->size(), {}) {
    const bool isIndexed = earlier && earlier->items() == this->items() && sameIndex(earlier->m_settings, m_settings);
    m_ranking = isIndexed ? earlier->m_ranking
                          : requirements::rankingMethod(m_settings).build(this->items(), m_settings, progress);
    const auto ownRanking = std::dynamic_pointer_cast<const requirements::DefaultRanking>(m_ranking);
    chooseDepth(request, ownRanking != nullptr);

    if (whyNothingIsCompared().isEmpty()) {
        m_meanings = meaningsFor(this->items(), request, m_notes, progress);
    }
    std::vector<Pair> found = findNeighbours(scope(), m_asked, request, progress);
    std::vector<Pair> nearest = addNearestInMeaning(scope(), m_asked.top, found, progress);
    if (ownRanking && possiblePairsOf(m_whole.scope()) > possiblePairsOf(scope())) {
        requirements::Search search = requirements::searchForNeighbourhoods();
        search.top = scoresEveryPair(m_whole.scope(), request) ? 0 : search.top;
        std::ranges::copy(findNeighbours(m_whole.scope(), search, request, progress), std::back_inserter(found));
        nearest = addNearestInMeaning(m_whole.scope(), search.top, found, progress);
        m_notes.removeDuplicates();
    }
    std::ranges::transform(found, found.begin(), [this](const Pair& pair) { return m_whole.oriented(pair); });
    const std::size_t itemCount = this->items()->size();
    m_pairs =
        std::make_shared<const std::vector<Pair>>(requirements::distinctPairs(itemCount, std::move(found), progress));
    m_places = {itemCount, [this](const auto& add) {
                    for (quint32 place = 0; place < pairs().size(); ++place) {
                        add(position(pairs()[place].from), place);
                        add(position(pairs()[place].to), place);
                    }
                }};
    if (ownRanking) {
        gatherEvidence(ownRanking, std::move(nearest), progress);
    }
    if (request.isInteractive) {
        arrangeMatrix(progress);
    }
}

/// More neighbours are sought than are listed, since the model reorders them and decided pairs give up their places.
void PairSearch::chooseDepth(const SimilarityRequest& request, bool hasModel) {
    m_asked = requirements::searchOf(m_settings);
    const requirements::Search least = requirements::searchForNeighbourhoods();
    m_asked.spare = std::max(least.top + least.spare - m_asked.top, 0);
    if (!hasModel) {
        m_asked.threshold = request.isInteractive ? 0 : request.threshold.value_or(0);
        return;
    }
    const qint64 possible = possiblePairsOf(scope());
    if (scoresEveryPair(scope(), request)) {
        m_asked.top = 0;
    }
    // The model's threshold cannot be told to the ranking, and a large set has too many pairs to hold them all.
    constexpr qint64 mostPairsHeld = limits::pairs / 5;
    if (m_asked.top == 0 && request.threshold.value_or(0) > 0 && possible > mostPairsHeld) {
        m_asked.top =
            int(std::clamp<qint64>(mostPairsHeld / 2 / std::ssize(scope().queries), least.top + least.spare, 1000));
        m_asked.spare = 0;
        m_notes << Tr::plural(
            "There are too many pairs to score them all, so each item's closest %Ln {match was|matches "
            "were} scored.",
            m_asked.top);
    }
}

/// What the decisions teach can lift a trace link from far down.
bool PairSearch::scoresEveryPair(const requirements::Scope& among, const SimilarityRequest& request) const {
    constexpr qint64 mostPairsInFull = 250'000;
    return m_isTrace && possiblePairsOf(among) <= mostPairsInFull && request.candidates.isEmpty();
}

std::vector<Pair> PairSearch::findNeighbours(const requirements::Scope& among, const requirements::Search& search,
                                             const SimilarityRequest& request, const Progress& progress) {
    if (!request.candidates.isEmpty() && m_asked.exact) {
        m_notes << Tr::tr("The candidates from Spark are not used, because every pair is scored on this computer.");
    } else if (!request.candidates.isEmpty()) {
        try {
            const QStringList options =
                spark::conflictingOptions(spark::settingsOfOutput(spark::similarJob(), request.candidates), m_settings);
            if (options.isEmpty()) {
                return spark::neighboursFromOutput(request.candidates, *m_ranking, among, search, m_notes, progress);
            }
            m_notes << Tr::tr(
                           "The candidates from Spark are not used, because they were scored with other settings: %1.")
                           .arg(options.join(", "));
        } catch (const Error& error) {
            if (request.requiresCandidates) {
                throw;
            }
            m_notes << Tr::tr("The candidates from Spark are not used. %1").arg(error.message());
        }
    }
    return m_ranking->neighbours(among, search, progress);
}

/// Adds each query's nearest candidates in meaning with the ranking's scores, and returns them with their cosines.
std::vector<Pair> PairSearch::addNearestInMeaning(const requirements::Scope& among, int top, std::vector<Pair>& found,
                                                  const Progress& progress) const {
    if (!m_meanings) {
        return {};
    }
    std::vector<Pair> nearest =
        m_meanings->neighbours(among, top == 0 ? 0 : std::max(top, requirements::Search().top), progress);
    const std::size_t first = found.size();
    found.insert(found.end(), nearest.begin(), nearest.end());
    constexpr std::size_t pairsPerChunk = 1024;
    parallelFor(nearest.size(), pairsPerChunk, progress.quiet(), [&](const Chunk& chunk) {
        for (Pair& pair : std::span(found).subspan(first + chunk.begin, chunk.end - chunk.begin)) {
            pair.score = m_ranking->score(pair.from, pair.to);
        }
    });
    return nearest;
}

void PairSearch::gatherEvidence(const std::shared_ptr<const requirements::DefaultRanking>& ranking,
                                std::vector<Pair> nearest, const Progress& progress) {
    constexpr std::size_t headPerQuery = 3;
    constexpr std::size_t longestHead = 500;
    const std::size_t head =
        m_isTrace ? headPerQuery * m_whole.scope().queries.size() : std::min(items()->size(), longestHead);
    const auto gather = m_isTrace ? requirements::traceEvidence : requirements::duplicateEvidence;
    requirements::SharedEvidence evidence = gather(ranking, m_whole.scope(), pairs(), progress);
    if (m_meanings) {
        evidence =
            withMeaning(evidence, {m_meanings, std::move(nearest), m_isTrace}, m_whole.scope(), pairs(), progress);
    }
    m_pool = std::make_shared<const requirements::PairPool>(evidence, m_pairs, head, progress);
    if (!m_isTrace) {
        const std::vector<bool> isQuery = scope().reversed().candidates;
        const auto isCompared = [&](ItemIndex item) {
            return isQuery[position(item)] || scope().candidates[position(item)];
        };
        m_copies = {items()->size(), filtered<std::vector<Pair>>(pairs(), [&](const Pair& pair) {
                        return pair.score.text >= requirements::CopyGroups::likeness && isCompared(pair.from) &&
                               isCompared(pair.to);
                    })};
    }
}

void PairSearch::arrangeMatrix(const Progress& progress) {
    // The weak pairs would only blur the blocks.
    constexpr std::size_t pairsPerItem = 6;
    std::vector<Pair> best(std::min(pairs().size(), pairsPerItem * items()->size()));
    std::ranges::partial_sort_copy(pairs(), best, comesFirst);
    const std::vector<bool> isQuery = scope().reversed().candidates;
    for (const ItemIndex item : requirements::blockOrder(items()->size(), best, progress)) {
        if (isQuery[position(item)]) {
            m_rows.push_back(item);
        }
        if (scope().candidates[position(item)]) {
            m_columns.push_back(item);
        }
    }
}

} // namespace lw::analyses
