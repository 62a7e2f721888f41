#include "core/engines/graphs/jaccard/cross_product.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/graphs/score_matrix.h"

// No two lists are ever merged. An index of the perturbed side counts, for one part of one original item, the tokens
// that each perturbed item shares with it. With the parts' sizes that gives a whole row of scores, four at a time.

namespace lw::graphs {
namespace {

using Quad = Lanes::Quad;
constexpr std::size_t quadLength = 4;

Quad& quadAt(std::vector<float>& floats, std::size_t at) {
    return *reinterpret_cast<Quad*>(floats.data() + at);
}

const Quad& quadAt(const std::vector<float>& floats, std::size_t at) {
    return *reinterpret_cast<const Quad*>(floats.data() + at);
}

/// Each repeat of a token gets a key of its own, which makes the intersection of multisets one of sets.
template <typename Visit>
void forEachKey(std::span<const quint64> tokens, const Visit& visit) {
    quint64 repeat = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        repeat = at > 0 && tokens[at] == tokens[at - 1] ? repeat + 1 : 0;
        visit(combine(repeat, tokens[at]));
    }
}

/// One part of all the perturbed items.
struct PartIndex {
    PartIndex(const Profiles& profiles, std::size_t part, std::size_t width) : sizes(width) {
        for (Index item = 0; item < profiles.size(); ++item) {
            sizes[item] = float(profiles.part(item, part).size());
            forEachKey(profiles.part(item, part), [&](quint64 key) { keys.add(key); });
        }
        bearers = Grouped<Index>(keys.size(), [&](const auto& add) {
            for (Index item = 0; item < profiles.size(); ++item) {
                forEachKey(profiles.part(item, part), [&](quint64 key) { add(keys.find(key), item); });
            }
        });
    }

    Numbering keys;
    Grouped<Index> bearers;
    std::vector<float> sizes;
};

class RowScorer {
public:
    RowScorer(const std::vector<PartIndex>& parts, std::size_t width)
        : m_parts(parts), m_shared(width), m_sums(width), m_counts(width), m_scores(width) {}

    /// The item's score with each perturbed one; valid until the next call.
    const std::vector<float>& scoresOf(const Profiles& profiles, Index item) {
        std::ranges::fill(m_scores, 0.0F);
        const std::size_t ofEnd = profiles.endParts();
        for (std::size_t turn = 0; turn <= ofEnd; turn += std::max<std::size_t>(ofEnd, 1)) {
            for (std::size_t part = 0; part < m_parts.size(); ++part) {
                addPart(m_parts[part], profiles.part(item, part < 2 * ofEnd ? (part + turn) % (2 * ofEnd) : part));
            }
            raiseToMeans();
        }
        return m_scores;
    }

private:
    static constexpr Quad ones{1, 1, 1, 1};

    void addPart(const PartIndex& index, std::span<const quint64> tokens) {
        forEachKey(tokens, [&](quint64 key) {
            if (const Index number = index.keys.find(key); number != none) {
                for (const Index bearer : index.bearers[number]) {
                    m_shared[bearer] += 1;
                }
            }
        });
        const auto size = float(tokens.size());
        for (std::size_t at = 0; at < m_shared.size(); at += quadLength) {
            const Quad shared = quadAt(m_shared, at);
            const Quad either = quadAt(index.sizes, at) + size - shared;
            quadAt(m_sums, at) += shared / (either > 0 ? either : ones);
            quadAt(m_counts, at) += either > 0 ? ones : Quad{};
            quadAt(m_shared, at) = Quad{};
        }
    }

    void raiseToMeans() {
        for (std::size_t at = 0; at < m_scores.size(); at += quadLength) {
            const Quad count = quadAt(m_counts, at);
            const Quad mean = quadAt(m_sums, at) / (count > 0 ? count : ones);
            quadAt(m_scores, at) = mean > quadAt(m_scores, at) ? mean : quadAt(m_scores, at);
            quadAt(m_sums, at) = quadAt(m_counts, at) = Quad{};
        }
    }

    const std::vector<PartIndex>& m_parts;
    /// The first three are all 0 between calls.
    std::vector<float> m_shared;
    std::vector<float> m_sums;
    std::vector<float> m_counts;
    std::vector<float> m_scores;
};

/// The best candidates so far of one side's items. Each item must be offered its candidates in rising order.
class Leaders {
public:
    Leaders(Index count, std::size_t top) : m_top(top), m_floors(count), m_lists(count) {}

    void offer(Index item, Candidate candidate) {
        if (candidate.score > m_floors[item]) {
            insert(item, candidate);
        }
    }

    /// Adds each item's list to its list in `all`, which keeps the best.
    void mergeInto(BestCandidates& all) const {
        for (std::size_t item = 0; item < m_lists.size(); ++item) {
            all[item].insert(all[item].end(), m_lists[item].begin(), m_lists[item].end());
            keepBest(all[item], m_top);
        }
    }

private:
    void insert(Index item, Candidate candidate) {
        std::vector<Candidate>& list = m_lists[item];
        if (list.size() == m_top) {
            list.pop_back();
        }
        list.insert(std::ranges::upper_bound(list, candidate.score, std::greater(), &Candidate::score), candidate);
        m_floors[item] = list.size() == m_top ? list.back().score : 0;
    }

    std::size_t m_top;
    std::vector<float> m_floors;
    BestCandidates m_lists;
};

struct CrossWorker {
    RowScorer scorer;
    BySide<Leaders> leaders;
};

} // namespace

BySide<BestCandidates> crossProduct(const BySide<Profiles>& profiles, std::size_t top, const Progress& progress) {
    constexpr std::size_t rowsPerChunk = 16;
    const BySide<Index> counts{profiles.original.size(), profiles.perturbed.size()};
    const std::size_t width = (counts.perturbed + quadLength - 1) / quadLength * quadLength;
    std::vector<PartIndex> parts;
    for (std::size_t part = 0; part < profiles.perturbed.partCount(); ++part) {
        progress.checkpoint();
        parts.emplace_back(profiles.perturbed, part, width);
    }

    // A thread takes its chunks in rising order, as Leaders needs.
    std::vector<std::optional<CrossWorker>> workers(progress.threads());
    progress.begin(Tr::tr("Scoring"), counts.original);
    parallelFor(counts.original, rowsPerChunk, progress, [&](const Chunk& chunk) {
        std::optional<CrossWorker>& worker = workers[chunk.worker];
        if (!worker) {
            worker.emplace(
                CrossWorker{RowScorer(parts, width), {Leaders(counts.original, top), Leaders(counts.perturbed, top)}});
        }
        for (auto original = Index(chunk.begin); original < chunk.end; ++original) {
            const std::vector<float>& scores = worker->scorer.scoresOf(profiles.original, original);
            for (Index perturbed = 0; perturbed < counts.perturbed; ++perturbed) {
                worker->leaders.original.offer(original, {perturbed, scores[perturbed]});
                worker->leaders.perturbed.offer(perturbed, {original, scores[perturbed]});
            }
        }
    });

    BySide<BestCandidates> best{BestCandidates(counts.original), BestCandidates(counts.perturbed)};
    for (const std::optional<CrossWorker>& worker : workers) {
        if (worker) {
            worker->leaders.original.mergeInto(best.original);
            worker->leaders.perturbed.mergeInto(best.perturbed);
        }
    }
    return best;
}

} // namespace lw::graphs
