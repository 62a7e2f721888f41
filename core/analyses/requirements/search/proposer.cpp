#include "core/analyses/requirements/search/proposer.h"

#include "core/analyses/requirements/review/copy_decisions.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "core/engines/requirements/ranking/best_pairs.h"

namespace lw::analyses {

using requirements::comesFirst;
using requirements::ItemIndex;
using requirements::Pair;

Parameter learnParameter() {
    return {.key = keys::learn,
            .label = Tr::tr("Learn from decisions"),
            .help = Tr::tr("Reorder the undecided pairs by what the accepted and rejected ones have in common."),
            .byDefault = true};
}

Proposer::Proposer(SharedSearch search, SharedReview review, const Proposer* earlier, const Progress& progress)
    : m_search(std::move(search)), m_review(std::move(review)), m_hasDecision(m_search->items()->size()),
      m_isRecurring(m_hasDecision.size()) {
    for (const auto& decision : m_review->decisions()) {
        if (const auto& pair = decision->pair) {
            m_hasDecision[position(pair->first)] = m_hasDecision[position(pair->second)] = true;
            if (marksRecurringWork(*decision)) {
                m_marked.insert(m_marked.end(), {pair->first, pair->second});
            }
        }
    }
    // An item that is asked for by its id gets its matches, whatever they are.
    if (!m_marked.empty() && m_search->pool() && !m_search->isTrace() && !m_search->settings().contains(keys::item)) {
        findRecurringWork(earlier, progress);
    }
    learn(progress);
}

/// Copies of the marked items are sought among all items, since the marked ones may be outside the scope by now.
void Proposer::findRecurringWork(const Proposer* earlier, const Progress& progress) {
    std::ranges::sort(m_marked);
    m_marked.erase(std::ranges::unique(m_marked).begin(), m_marked.end());
    requirements::Scope scope = requirements::Scope::everything(*m_search->items());
    scope.queries = m_marked;
    if (earlier && earlier->m_search == m_search && std::ranges::includes(m_marked, earlier->m_marked)) {
        m_isRecurring = earlier->m_isRecurring;
        std::erase_if(scope.queries,
                      [&](ItemIndex item) { return std::ranges::binary_search(earlier->m_marked, item); });
    }
    const requirements::CopyGroups& copies = m_search->copies();
    const auto mark = [&](ItemIndex item) {
        const auto group = m_isRecurring[position(item)] ? std::nullopt : copies.groupOf(item);
        for (const ItemIndex member : group ? copies.members(*group) : std::span(&std::as_const(item), 1)) {
            m_isRecurring[position(member)] = true;
        }
    };
    std::ranges::for_each(scope.queries, mark);
    const requirements::Search search{.top = 0, .threshold = requirements::CopyGroups::likeness};
    std::ranges::for_each(m_search->ranking().neighbours(scope, search, progress), mark, &Pair::to);
}

void Proposer::learn(const Progress& progress) {
    std::vector<requirements::JudgedPair> verdicts = verdictsInOrder(*m_search, *m_review, progress);
    for (const requirements::JudgedPair& verdict : verdicts) {
        if (verdict.isReviewed) {
            m_progress.outcomes.push_back(verdict.isAccepted);
        }
    }
    if (!m_search->pool()) {
        m_scores = mapped<std::vector<double>>(m_search->pairs(), [](const Pair& pair) { return pair.score.ranking; });
        return;
    }
    const bool learns = learnParameter().valueIn(m_search->settings()).toBool();
    m_model.emplace(m_search->pool(), std::span(verdicts).first(learns ? verdicts.size() : 0), progress);
    m_scores = m_model->scoresOfPool(progress);
    if (m_search->isTrace() && learns) {
        double sum = 0;
        for (std::size_t place = 0; place < m_scores.size(); ++place) {
            const Pair& pair = m_search->pairs()[place];
            sum += m_search->has(pair) && isOpen(pair.from, pair.to) ? m_model->chanceAt(m_scores[place]) : 0;
        }
        m_progress.expectedLinks = sum;
    }
}

Pair Proposer::rescored(Pair pair) const {
    if (m_model) {
        pair.score.ranking = m_model->scoreOf(m_search->whole().oriented(pair));
    }
    return pair;
}

std::vector<requirements::Reason> Proposer::reasonsFor(const Pair& pair) const {
    return m_model ? m_model->reasonsFor(m_search->whole().oriented(pair)) : std::vector<requirements::Reason>();
}

bool Proposer::isOpen(ItemIndex first, ItemIndex second) const {
    if (isRecurring(first) || isRecurring(second)) {
        return false;
    }
    return !m_hasDecision[position(first)] || !m_hasDecision[position(second)] ||
           m_review->awaitsVerdict(*m_search->items(), {.from = first, .to = second}, m_search->sought());
}

Pair Proposer::scoredAt(quint32 place) const {
    Pair pair = m_search->pairs()[place];
    pair.score.ranking = m_scores[place];
    return pair;
}

std::vector<Pair> Proposer::matches(double threshold, const Progress& progress) const {
    return matchesPassing(threshold, false, progress);
}

std::vector<Pair> Proposer::matchesPassing(double threshold, bool foldsCopies, const Progress& progress) const {
    const requirements::Scope& scope = m_search->scope();
    const requirements::CopyGroups& copies = m_search->copies();
    requirements::Search wanted = requirements::searchOf(m_search->settings());
    wanted.threshold = threshold;
    const auto isWanted = [&](ItemIndex query, ItemIndex other) {
        return isOpen(query, other) && (!foldsCopies || copies.leaderOf(query) != copies.leaderOf(other));
    };
    const auto bestOf = [&](ItemIndex query, std::span<const Pair> further) {
        requirements::BestPairs best(query, wanted);
        for (const quint32 place : m_search->placesOf(query)) {
            const Pair pair = scoredAt(place);
            const ItemIndex other = pair.from == query ? pair.to : pair.from;
            if (pair.score.ranking >= best.floor() && m_search->inScope(query, other) && isWanted(query, other) &&
                std::ranges::count(further, other, &Pair::to) == 0) {
                best.offer(other, pair.score);
            }
        }
        std::ranges::for_each(further, [&](const Pair& pair) { best.offer(pair.to, rescored(pair).score); });
        return best.take();
    };
    // Decisions can use up the neighbours that were found for a query. The members of a large cluster or of a group get
    // no further ones, which would take a search past all the other members for each.
    const auto depth = std::size_t(m_search->asked().top) + std::size_t(m_search->asked().spare);
    const auto isUsedUp = [&](ItemIndex query, std::size_t found) {
        const requirements::Clusters& clusters = m_review->clusters();
        return m_hasDecision[position(query)] && m_search->asked().top > 0 && std::cmp_less(found, wanted.top) &&
               m_search->placesOf(query).size() >= depth && !isRecurring(query) && !copies.groupOf(query) &&
               clusters.members(clusters.clusterOf(query)).size() <= depth;
    };

    constexpr std::size_t queriesPerChunk = 256;
    std::vector<std::vector<Pair>> found(scope.queries.size());
    parallelFor(found.size(), queriesPerChunk, progress.quiet(), [&](const Chunk& chunk) {
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            found[at] = bestOf(scope.queries[at], {});
        }
    });
    requirements::Scope usedUp{.candidates = scope.candidates, .earlierOnly = scope.earlierOnly};
    for (std::size_t at = 0; at < found.size(); ++at) {
        if (isUsedUp(scope.queries[at], found[at].size())) {
            usedUp.queries.push_back(scope.queries[at]);
        }
    }
    requirements::Search deeper = m_search->asked();
    deeper.skip = std::not_fn(isWanted);
    const std::vector<Pair> further =
        usedUp.queries.empty() ? std::vector<Pair>() : m_search->ranking().neighbours(usedUp, deeper, progress);

    requirements::Answers answers(found.size());
    for (auto next = further.begin(); const auto at : std::views::iota(std::size_t(0), found.size())) {
        const auto end =
            std::find_if(next, further.end(), [&](const Pair& pair) { return pair.from != scope.queries[at]; });
        answers.set(at, next == end ? std::move(found[at]) : bestOf(scope.queries[at], {next, end}));
        next = end;
    }
    return answers.take();
}

std::vector<Pair> Proposer::bestWithinGroups() const {
    const requirements::CopyGroups& copies = m_search->copies();
    std::vector<Pair> best(copies.count());
    for (quint32 place = 0; place < m_scores.size(); ++place) {
        const Pair pair = scoredAt(place);
        const auto group = copies.groupOf(pair);
        if (group && comesFirst(pair, best[*group]) && m_search->has(pair) && isOpen(pair.from, pair.to)) {
            best[*group] = m_search->oriented(pair);
        }
    }
    std::erase(best, Pair());
    return best;
}

std::vector<Pair> Proposer::queue(const Progress& progress) const {
    std::vector<Pair> pairs = matchesPassing(0, true, progress);
    std::ranges::transform(pairs, pairs.begin(), [this](const Pair& pair) { return m_search->oriented(pair); });
    std::ranges::copy(bestWithinGroups(), std::back_inserter(pairs));
    std::ranges::sort(pairs, comesFirst);

    // A verdict between a copy and an item outside its group speaks for the other copies too.
    const requirements::CopyGroups& copies = m_search->copies();
    QSet<quint64> answered;
    const auto isFirstBetweenGroups = [&](ItemIndex first, ItemIndex second) {
        const qsizetype before = answered.size();
        answered << quint64(requirements::pairKey(copies.leaderOf(first), copies.leaderOf(second)));
        return answered.size() > before;
    };
    for (const auto& decision : m_review->decisions()) {
        const auto& pair = decision->pair;
        if (pair && copies.leaderOf(pair->first) != copies.leaderOf(pair->second) &&
            decision->answers(m_search->sought())) {
            isFirstBetweenGroups(pair->first, pair->second);
        }
    }
    std::vector<Pair> folded;
    for (const Pair& pair : pairs) {
        const bool hasCopy = copies.groupOf(pair.from) || copies.groupOf(pair.to);
        if (hasCopy ? isFirstBetweenGroups(pair.from, pair.to) : folded.empty() || folded.back() != pair) {
            folded.push_back(pair);
        }
    }
    return folded;
}

Parameters queueParameters(const QVariantMap& settings) {
    return requirements::runParameters(settings) << leaveOutParameter() << learnParameter();
}

} // namespace lw::analyses
