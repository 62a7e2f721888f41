#include "core/engines/requirements/ranking/default/pruned_search.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/requirements/ranking/best_pairs.h"
#include "core/engines/requirements/ranking/default/kernels.h"
#include "core/engines/requirements/ranking/default/postings.h"
#include "core/engines/requirements/ranking/default/twins.h"

#include <bit>

namespace lw::requirements {
namespace {

/// How much each step of the search for one query may do.
struct Effort {
    /// Fewer than ten neighbours are no easier to find. Without dates, nothing says where in a long list to read.
    Effort(const SearchTask& task, std::size_t neighbours)
        : top(std::max<std::size_t>(neighbours, 10)), hasDates(task.context.spanInDays() > 0) {}

    std::size_t postings() const { return grown(hasDates ? 5000 : 16'000); }
    std::size_t shortlist() const { return std::max(grown(hasDates ? 80 : 160), 4 * top); }
    std::size_t twins() const { return top + 2; }
    std::size_t finalists() const { return std::max(grown(hasDates ? 30 : 50), 3 * top / 2); }
    /// Takes the work for ten neighbours. Further ones are mostly met on the way, so the work grows slowly.
    std::size_t grown(std::size_t forTen) const { return std::size_t(double(forTen) * std::sqrt(double(top) / 10)); }

    std::size_t top;
    bool hasDates;
};

/// One thread's way from a query to its neighbours: suggest, compare the terms, then score the best in full.
class Funnel {
public:
    Funnel(const SearchTask& task, const Postings& postings, const Twins& twins)
        : m_task(task), m_postings(task, postings), m_twins(twins), m_terms(task.index.terms().features.size()),
          m_grams(task.index.grams().features.size()), m_listed(task.candidates.size()) {}

    std::vector<Pair> neighboursOf(ItemIndex query, const Progress& progress) {
        Effort effort(m_task, m_task.search.top);
        // Pairs that are skipped must not crowd out the others.
        while (shortlist(query, effort) > effort.shortlist() / 2 && effort.top < m_task.candidates.size()) {
            progress.checkpoint();
            effort.top *= 4;
        }
        compareTerms(query);
        keepBest(query, Effort(m_task, m_task.search.top).finalists());
        return scoreInFull(query);
    }

private:
    struct Contender {
        ItemIndex item{};
        quint32 termDot = 0;
    };

    /// Sets the contenders, and gives the number of suggestions that the search skips.
    std::size_t shortlist(ItemIndex query, const Effort& effort) {
        m_suggested.clear();
        m_postings.suggest(query, effort.postings(), effort.shortlist(), m_suggested);
        m_twins.suggest(query, effort.twins(), m_suggested);
        m_contenders.clear();
        std::size_t skipped = 0;
        for (const quint32 slot : m_suggested) {
            const ItemIndex item = m_task.candidates[slot];
            if (m_listed[slot] || item == query) {
                continue;
            }
            m_listed[slot] = true;
            if (m_task.search.skip && m_task.search.skip(query, item)) {
                ++skipped;
            } else {
                __builtin_prefetch(&m_task.index[item]);
                m_task.context.prefetch(item);
                m_contenders.push_back({.item = item});
            }
        }
        for (const quint32 slot : m_suggested) {
            m_listed[slot] = false;
        }
        return skipped;
    }

    /// Calls the function for each contender, while one kind of vector of those to come is being loaded.
    template <typename Visit>
    void forEachContender(SparseVector TextVectors::* kind, const Visit& visit) {
        constexpr std::size_t ahead = 3;
        for (std::size_t at = 0; at < m_contenders.size() + ahead; ++at) {
            if (at < m_contenders.size()) {
                prefetch(m_task.index[m_contenders[at].item].*kind);
            }
            if (at >= ahead) {
                visit(m_contenders[at - ahead], m_task.index[m_contenders[at - ahead].item]);
            }
        }
    }

    void compareTerms(ItemIndex query) {
        m_terms.set(m_task.index[query].terms);
        forEachContender(&TextVectors::terms, [&](Contender& contender, const TextVectors& other) {
            contender.termDot = m_terms.dotProduct(other.terms);
        });
    }

    /// Judges by the terms and the context.
    void keepBest(ItemIndex query, std::size_t wanted) {
        constexpr auto dotPerCosine = float(SparseVector::unitLength * SparseVector::unitLength);
        m_keys.assign(kernels::padded(m_contenders.size()), 0);
        for (std::size_t at = 0; at < m_contenders.size(); ++at) {
            const float cosine = float(m_contenders[at].termDot) * (1 / dotPerCosine);
            const float estimate = m_task.context.estimate(query, m_contenders[at].item, cosine);
            m_keys[at] = std::bit_cast<qint32>(1 + estimate * dotPerCosine);
        }
        std::size_t kept = 0;
        for (const quint32 at :
             m_selection.highest(m_keys, wanted, [&](quint32 place) { return m_contenders[place].item; })) {
            m_contenders[kept++] = m_contenders[at];
        }
        m_contenders.resize(kept);
    }

    std::vector<Pair> scoreInFull(ItemIndex query) {
        const TextVectors& vectors = m_task.index[query];
        m_grams.set(vectors.grams);
        BestPairs best(query, m_task.search);
        forEachContender(&TextVectors::grams, [&](const Contender& contender, const TextVectors& other) {
            const double text = textScore(contender.termDot, m_grams.dotProduct(other.grams), vectors, other);
            if (text >= best.floor()) {
                best.offer(contender.item, m_task.context.score(query, contender.item, text));
            }
        });
        return best.take();
    }

    SearchTask m_task;
    PostingSearch m_postings;
    const Twins& m_twins;
    SpreadVector m_terms;
    SpreadVector m_grams;
    std::vector<quint32> m_suggested;
    std::vector<bool> m_listed;
    std::vector<Contender> m_contenders;
    std::vector<qint32> m_keys;
    Selection m_selection;
};

} // namespace

bool pruningPays(const SearchTask& task, std::size_t queryCount) {
    constexpr std::size_t fewQueries = 128;
    constexpr std::size_t fewCandidates = 3000;
    constexpr std::size_t candidatesPerNeighbour = 60;
    const Effort effort(task, task.search.top);
    return task.search.top > 0 && queryCount > fewQueries && task.candidates.size() <= Posting::slotLimit &&
           task.candidates.size() > std::max(effort.grown(fewCandidates), candidatesPerNeighbour * effort.top);
}

std::vector<Pair> searchPruned(const SearchTask& task, std::span<const ItemIndex> queries, const Progress& progress) {
    // Two passes for the postings and one for the twins.
    progress.begin(Tr::tr("Indexing"), 3 * qint64(task.candidates.size()));
    const Postings postings(task.index, task.candidates, progress);
    const Twins twins(task.index, task.candidates, progress);

    constexpr std::size_t queriesPerChunk = 64;
    const std::vector<quint32> places = task.candidates.oldestFirst(queries);
    std::vector<std::unique_ptr<Funnel>> funnels(progress.threads());
    Answers answers(queries.size());
    progress.begin(Tr::tr("Scoring"), qint64(queries.size()));
    parallelFor(queries.size(), queriesPerChunk, progress, [&](const Chunk& chunk) {
        if (!funnels[chunk.worker]) {
            funnels[chunk.worker] = std::make_unique<Funnel>(task, postings, twins);
        }
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            progress.checkpoint();
            answers.set(places[at], funnels[chunk.worker]->neighboursOf(queries[places[at]], progress));
        }
    });
    return answers.take();
}

} // namespace lw::requirements
