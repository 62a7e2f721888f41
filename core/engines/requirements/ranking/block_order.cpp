#include "core/engines/requirements/ranking/block_order.h"

#include "core/base/tr.h"

#include <numeric>

// Average-linkage clustering, with many merges a round. The affinity of two blocks is their summed scores over the
// product of their sizes. In a round, a block joins a neighbour only if that is nearly the best choice for both, and
// never one that has itself joined another, so blocks grow as stars and not as chains. A block's items stay adjacent.

namespace lw::requirements {
namespace {

constexpr quint32 noBlock = ~quint32(0);

struct Block {
    /// The ends of its run in the linked list of items.
    quint32 first = 0;
    quint32 last = 0;
    quint32 size = 1;
};

struct Tie {
    quint32 block = 0;
    float weight = 0;
};

/// The blocks that still have neighbours, and each one's ties.
struct BlockGraph {
    std::vector<Block> blocks;
    std::vector<std::size_t> starts;
    std::vector<Tie> ties;

    quint32 size() const { return quint32(blocks.size()); }
    std::span<const Tie> tiesOf(quint32 block) const {
        return std::span(ties).subspan(starts[block], starts[block + 1] - starts[block]);
    }
    float affinity(quint32 block, const Tie& tie) const {
        return tie.weight / (float(blocks[block].size) * float(blocks[tie.block].size));
    }
};

BlockGraph graphOfItems(std::size_t itemCount, std::span<const Pair> pairs, const Progress& progress) {
    const auto forEachTie = [&](const auto& visit) {
        for (const Pair& pair : pairs) {
            progress.checkpoint();
            if (pair.from != pair.to) {
                const auto weight = float(pair.score.ranking);
                visit(position(pair.from), Tie{quint32(pair.to), weight});
                visit(position(pair.to), Tie{quint32(pair.from), weight});
            }
        }
    };
    BlockGraph graph{.starts = std::vector<std::size_t>(itemCount + 1)};
    for (quint32 item = 0; item < itemCount; ++item) {
        graph.blocks.push_back({.first = item, .last = item});
    }
    forEachTie([&](std::size_t item, Tie) { ++graph.starts[item]; });
    std::partial_sum(graph.starts.begin(), graph.starts.end(), graph.starts.begin());
    graph.ties.resize(graph.starts.back());
    forEachTie([&](std::size_t item, Tie tie) { graph.ties[--graph.starts[item]] = tie; });
    return graph;
}

/// The stars of one round. A star is a linked list of blocks that starts at its centre.
struct Stars {
    explicit Stars(quint32 blockCount) : centre(blockCount, noBlock), next(blockCount, noBlock), tail(blockCount) {
        std::iota(tail.begin(), tail.end(), 0);
    }

    bool isCentreOrFree(quint32 block) const { return centre[block] == noBlock || centre[block] == block; }
    void join(quint32 block, quint32 host) {
        centre[block] = host;
        centre[host] = host;
        next[tail[host]] = block;
        tail[host] = block;
    }

    std::vector<quint32> centre;
    std::vector<quint32> next;
    std::vector<quint32> tail;
};

/// A merge needs `strictness` times the best affinity that either side has.
Stars chooseStars(const BlockGraph& graph, float strictness, const Progress& progress) {
    std::vector<float> best(graph.size());
    for (quint32 block = 0; block < graph.size(); ++block) {
        progress.checkpoint();
        for (const Tie& tie : graph.tiesOf(block)) {
            best[block] = std::max(best[block], graph.affinity(block, tie));
        }
    }
    std::vector<quint32> order(graph.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](quint32 block) { return best[block]; });

    Stars stars(graph.size());
    for (const quint32 block : order) {
        progress.checkpoint();
        if (stars.centre[block] != noBlock) {
            continue;
        }
        Tie host{.block = noBlock, .weight = -1};
        for (const Tie& tie : graph.tiesOf(block)) {
            const float affinity = graph.affinity(block, tie);
            if (affinity > host.weight && stars.isCentreOrFree(tie.block) &&
                affinity >= strictness * std::max(best[block], best[tie.block])) {
                host = {.block = tie.block, .weight = affinity};
            }
        }
        if (host.block != noBlock) {
            stars.join(block, host.block);
        }
    }
    return stars;
}

/// The items, as runs that grow by being joined end to end.
struct Runs {
    std::vector<quint32> nextItem;
    /// The blocks that have no neighbour left.
    std::vector<Block> finished;

    void append(Block& block, const Block& other) {
        nextItem[block.last] = other.first;
        block.last = other.last;
        block.size += other.size;
    }
};

BlockGraph contracted(const BlockGraph& graph, const Stars& stars, Runs& runs, const Progress& progress) {
    std::vector<quint32> centres;
    std::vector<quint32> renumbered(graph.size(), noBlock);
    for (quint32 block = 0; block < graph.size(); ++block) {
        if (graph.tiesOf(block).empty()) {
            runs.finished.push_back(graph.blocks[block]);
        } else if (stars.isCentreOrFree(block)) {
            for (quint32 member = block; member != noBlock; member = stars.next[member]) {
                renumbered[member] = quint32(centres.size());
            }
            centres.push_back(block);
        }
    }

    BlockGraph merged{.starts = {0}};
    merged.ties.reserve(graph.ties.size());
    // One past the place of the latest tie to each block: beyond starts.back() if the current block has it.
    std::vector<std::size_t> tieEnd(centres.size());
    for (const quint32 centre : centres) {
        progress.checkpoint();
        merged.blocks.push_back(graph.blocks[centre]);
        for (quint32 member = centre; member != noBlock; member = stars.next[member]) {
            if (member != centre) {
                runs.append(merged.blocks.back(), graph.blocks[member]);
            }
            for (const Tie& tie : graph.tiesOf(member)) {
                const quint32 other = renumbered[tie.block];
                if (tieEnd[other] > merged.starts.back()) {
                    merged.ties[tieEnd[other] - 1].weight += tie.weight;
                } else if (other != renumbered[centre]) {
                    merged.ties.push_back({.block = other, .weight = tie.weight});
                    tieEnd[other] = merged.ties.size();
                }
            }
        }
        merged.starts.push_back(merged.ties.size());
    }
    return merged;
}

/// Falls to nothing, which bounds the number of rounds.
float strictnessOf(int round) {
    constexpr float atFirst = 0.6F;
    constexpr int strictRounds = 24;
    return atFirst * float(std::max(strictRounds - round, 0)) / strictRounds;
}

} // namespace

std::vector<ItemIndex> blockOrder(std::size_t itemCount, std::span<const Pair> pairs, const Progress& progress) {
    progress.begin(Tr::tr("Ordering the matrix"), qint64(itemCount));
    BlockGraph graph = graphOfItems(itemCount, pairs, progress);
    Runs runs{.nextItem = std::vector<quint32>(itemCount, noBlock)};
    for (int round = 0; graph.size() > 0; ++round) {
        const quint32 before = graph.size();
        graph = contracted(graph, chooseStars(graph, strictnessOf(round), progress), runs, progress);
        progress.advance(before - graph.size());
    }

    std::ranges::stable_sort(runs.finished, std::greater(), &Block::size);
    std::vector<ItemIndex> order;
    order.reserve(itemCount);
    for (const Block& block : runs.finished) {
        for (quint32 item = block.first; item != noBlock; item = runs.nextItem[item]) {
            order.push_back(ItemIndex(item));
        }
    }
    return order;
}

} // namespace lw::requirements
