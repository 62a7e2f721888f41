#include "core/engines/requirements/ranking/default/exact_search.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/requirements/ranking/best_pairs.h"
#include "core/engines/requirements/ranking/default/kernels.h"

#include <array>

// Sixteen queries are compared with each candidate at once, one in each SIMD lane, so that a candidate's vectors are
// read once for all of them.

namespace lw::requirements {
namespace {

using LaneDots = std::array<quint32, kernels::laneCount>;

/// The weights of several queries, side by side for each feature that any of them has.
class QueryLanes {
public:
    explicit QueryLanes(std::size_t featureCount) : m_offsets(featureCount) {}

    void clear() {
        for (const quint32 feature : m_used) {
            m_offsets[feature] = 0;
        }
        m_used.clear();
        m_weights.assign(kernels::laneCount, 0);
    }

    void set(std::size_t lane, const SparseVector& query) {
        for (quint32 at = 0; at < query.size; ++at) {
            quint32& offset = m_offsets[query.features[at]];
            if (offset == 0) {
                offset = quint32(m_weights.size());
                m_weights.resize(m_weights.size() + kernels::laneCount);
                m_used.push_back(query.features[at]);
            }
            m_weights[offset + lane] = query.weights[at];
        }
    }

    LaneDots dotProducts(const SparseVector& candidate) const {
        LaneDots dots;
        kernels::dotProducts(candidate, m_offsets.data(), m_weights.data(), dots.data());
        return dots;
    }

private:
    /// Features that no query has share the zeros at offset 0.
    std::vector<quint32> m_offsets;
    std::vector<quint32> m_weights;
    std::vector<quint32> m_used;
};

struct LaneQuery {
    ItemIndex item{};
    TextVectors vectors;
    quint32 reach = 0;
    BestPairs best;
};

class LaneScanner {
public:
    explicit LaneScanner(const SearchTask& task)
        : m_task(task), m_terms(task.index.terms().features.size()), m_grams(task.index.grams().features.size()) {}

    /// Offers each query all its candidates.
    void scan(std::span<LaneQuery> queries, const Progress& progress) {
        m_terms.clear();
        m_grams.clear();
        quint32 reach = 0;
        for (std::size_t lane = 0; lane < queries.size(); ++lane) {
            m_terms.set(lane, queries[lane].vectors.terms);
            m_grams.set(lane, queries[lane].vectors.grams);
            reach = std::max(reach, queries[lane].reach);
        }
        for (quint32 slot = 0; slot < reach; ++slot) {
            progress.checkpoint();
            offer(slot, queries);
        }
    }

private:
    void offer(quint32 slot, std::span<LaneQuery> queries) const {
        const ItemIndex candidate = m_task.candidates[slot];
        const TextVectors& vectors = m_task.index[candidate];
        const LaneDots termDots = m_terms.dotProducts(vectors.terms);
        const LaneDots gramDots = m_grams.dotProducts(vectors.grams);
        for (std::size_t lane = 0; lane < queries.size(); ++lane) {
            LaneQuery& query = queries[lane];
            const double text = textScore(termDots[lane], gramDots[lane], query.vectors, vectors);
            // The context never raises a score.
            if (text >= query.best.floor() && slot < query.reach) {
                query.best.offer(candidate, m_task.context.score(query.item, candidate, text));
            }
        }
    }

    SearchTask m_task;
    QueryLanes m_terms;
    QueryLanes m_grams;
};

} // namespace

std::vector<Pair> searchExactly(const SearchTask& task, std::span<const ItemIndex> queries, const Progress& progress) {
    const std::vector<quint32> places = task.candidates.oldestFirst(queries);
    std::vector<std::unique_ptr<LaneScanner>> scanners(progress.threads());
    Answers answers(queries.size());
    progress.begin(Tr::tr("Scoring"), qint64(queries.size()));
    parallelFor(queries.size(), kernels::laneCount, progress, [&](const Chunk& chunk) {
        if (!scanners[chunk.worker]) {
            scanners[chunk.worker] = std::make_unique<LaneScanner>(task);
        }
        std::vector<LaneQuery> lanes;
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            const ItemIndex query = queries[places[at]];
            lanes.push_back({query, task.index[query], task.candidates.reachOf(query), BestPairs(query, task.search)});
        }
        scanners[chunk.worker]->scan(lanes, progress);
        for (std::size_t at = chunk.begin; at < chunk.end; ++at) {
            answers.set(places[at], lanes[at - chunk.begin].best.take());
        }
    });
    return answers.take();
}

std::vector<Pair> searchExactly(const SearchTask& task, const TextVectors& text) {
    LaneQuery query{typedText, text, task.candidates.size(), BestPairs(typedText, task.search)};
    LaneScanner(task).scan({&query, 1}, Progress(1));
    return query.best.take();
}

} // namespace lw::requirements
