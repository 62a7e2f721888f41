#include "core/engines/graphs/align/consensus.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/engines/graphs/assignment.h"
#include "core/engines/graphs/score_matrix.h"

namespace lw::graphs {
namespace {

constexpr std::size_t coreSize = 2500;
constexpr int consensusRounds = 40;
constexpr int balancingRounds = 4;
constexpr std::size_t traitCount = 6;
using Traits = std::array<float, traitCount>;

std::vector<NodeIndex> bestConnected(const Topology& topology) {
    std::vector<NodeIndex> nodes(topology.nodeCount());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::ranges::stable_sort(nodes, std::greater(), [&](NodeIndex node) { return topology.degree(node); });
    nodes.resize(std::min(nodes.size(), coreSize));
    return nodes;
}

float clusteringAt(const Topology& topology, NodeIndex node, std::vector<NodeIndex>& lastSeenFrom) {
    for (const Arc arc : topology.arcs(node)) {
        lastSeenFrom[arc.neighbour()] = node;
    }
    float closed = 0;
    for (const Arc arc : topology.arcs(node)) {
        closed += float(std::ranges::count(topology.arcs(arc.neighbour()), node,
                                           [&](Arc next) { return lastSeenFrom[next.neighbour()]; }));
    }
    const auto degree = float(topology.degree(node));
    return degree < 2 ? 0 : closed / (degree * (degree - 1));
}

/// Each trait has mean 0 and deviation 1, so that a graph that grew denser all over still looks the same.
std::vector<Traits> traitsOf(const Topology& topology, const std::vector<NodeIndex>& nodes) {
    const auto meanAround = [&](NodeIndex node, const auto& valueOf) {
        float sum = 0;
        for (const Arc arc : topology.arcs(node)) {
            sum += valueOf(arc.neighbour());
        }
        return sum / float(std::max<Index>(topology.degree(node), 1));
    };
    const auto size = [&](NodeIndex node) { return std::log1p(float(topology.degree(node))); };
    std::vector<float> sizeAround;
    sizeAround.reserve(topology.nodeCount());
    for (NodeIndex node = 0; node < topology.nodeCount(); ++node) {
        sizeAround.push_back(meanAround(node, size));
    }
    std::vector<NodeIndex> lastSeenFrom(topology.nodeCount(), none);
    std::vector<Traits> all;
    for (const NodeIndex node : nodes) {
        const float variance =
            meanAround(node, [&](NodeIndex next) { return std::pow(size(next) - sizeAround[node], 2.0F); });
        all.push_back({size(node), sizeAround[node], std::sqrt(variance),
                       meanAround(node, [&](NodeIndex next) { return sizeAround[next]; }),
                       clusteringAt(topology, node, lastSeenFrom), std::log1p(float(topology.inDegree(node)))});
    }
    for (std::size_t trait = 0; trait < traitCount; ++trait) {
        double mean = 0;
        double meanSquare = 0;
        for (const Traits& each : all) {
            mean += each[trait] / double(all.size());
            meanSquare += double(each[trait]) * each[trait] / double(all.size());
        }
        const double deviation = std::max(0.05, std::sqrt(std::max(0.0, meanSquare - mean * mean)));
        for (Traits& each : all) {
            each[trait] = float((each[trait] - mean) / deviation);
        }
    }
    return all;
}

std::vector<Index> placesOf(const std::vector<NodeIndex>& nodes, Index nodeCount) {
    std::vector<Index> places(nodeCount, none);
    for (Index at = 0; at < nodes.size(); ++at) {
        places[nodes[at]] = at;
    }
    return places;
}

Inflow inflowAmong(const Topology& topology, const std::vector<NodeIndex>& nodes, Index direction) {
    const std::vector<Index> places = placesOf(nodes, topology.nodeCount());
    const auto fill = [&](const auto& add) {
        for (Index at = 0; at < nodes.size(); ++at) {
            for (const Arc arc : topology.arcs(nodes[at])) {
                if (arc.direction() == direction && places[arc.neighbour()] != none) {
                    add(at, places[arc.neighbour()]);
                }
            }
        }
    };
    return {.sources = {nodes.size(), fill}, .factors = std::vector(nodes.size(), 1.0F)};
}

ScoreMatrix startingScores(const LinkModel& model, const BySide<std::vector<NodeIndex>>& nodes) {
    const auto rows = traitsOf(model.comparison().topology(Side::Original), nodes.original);
    const auto columns = traitsOf(model.comparison().topology(Side::Perturbed), nodes.perturbed);
    ScoreMatrix scores(rows.size(), columns.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            float distance = 0;
            for (std::size_t trait = 0; trait < traitCount; ++trait) {
                distance += (rows[row][trait] - columns[column][trait]) * (rows[row][trait] - columns[column][trait]);
            }
            scores[row][column] =
                std::exp(-std::min(distance, 20.0F)) * model.glance(nodes.original[row], nodes.perturbed[column]);
        }
    }
    return scores;
}

/// Multiplies each score by its support, lifts it off zero, and scales rows and columns until each sums to about 1.
void strengthen(ScoreMatrix& scores, const ScoreMatrix& support) {
    const std::size_t stride = scores.stride();
    std::vector<float> floors(stride);
    std::fill_n(floors.begin(), scores.columns(), 1e-4F / float(scores.columns()));
    const auto forEachBlock = [&](const auto& visit) {
        for (std::size_t column = 0; column < stride; column += ScoreMatrix::lanes) {
            visit(column);
        }
    };
    std::vector<float> rowFactors(scores.rows());
    std::vector<float> columnFactors(stride, 1);
    for (int round = 0; round < balancingRounds; ++round) {
        std::vector<float> columnSums(stride);
        for (std::size_t row = 0; row < scores.rows(); ++row) {
            float* const cells = scores[row];
            if (round == 0) {
                forEachBlock([&](std::size_t at) {
                    (Lanes::at(cells + at) * Lanes::at(support[row] + at) + Lanes::at(&floors[at])).storeAt(cells + at);
                });
            }
            Lanes sum;
            forEachBlock([&](std::size_t at) { sum = sum + Lanes::at(cells + at) * Lanes::at(&columnFactors[at]); });
            const float factor = rowFactors[row] = 1 / sum.sum();
            forEachBlock([&](std::size_t at) {
                (Lanes::at(&columnSums[at]) + Lanes::at(cells + at) * factor).storeAt(&columnSums[at]);
            });
        }
        std::ranges::transform(columnSums, columnFactors.begin(), [](float sum) { return sum > 0 ? 1 / sum : 0; });
    }
    for (std::size_t row = 0; row < scores.rows(); ++row) {
        float* const cells = scores[row];
        forEachBlock([&](std::size_t at) {
            (Lanes::at(cells + at) * Lanes::at(&columnFactors[at]) * rowFactors[row]).storeAt(cells + at);
        });
    }
}

} // namespace

void linkByConsensus(const LinkModel& model, Pairing& pairing, const Progress& progress) {
    const Topology& before = model.comparison().topology(Side::Original);
    const Topology& after = model.comparison().topology(Side::Perturbed);
    const BySide<std::vector<NodeIndex>> nodes{bestConnected(before), bestConnected(after)};
    std::vector<BySide<Inflow>> flows;
    flows.reserve(2);
    for (Index direction = 0; direction < (model.comparison().directed() ? 2U : 1U); ++direction) {
        flows.push_back(
            {inflowAmong(before, nodes.original, direction), inflowAmong(after, nodes.perturbed, direction)});
    }
    ScoreMatrix scores = startingScores(model, nodes);
    ScoreMatrix support(scores.rows(), scores.columns());
    const std::vector<Index> columnOf = placesOf(nodes.perturbed, after.nodeCount());
    std::vector<Index> held(scores.rows(), none);
    for (std::size_t row = 0; row < scores.rows(); ++row) {
        if (const NodeIndex image = pairing.image(nodes.original[row]); image != none && columnOf[image] != none) {
            std::fill_n(scores[row], scores.columns(), 0.0F);
            scores[row][held[row] = columnOf[image]] = 1;
        }
    }

    progress.begin(Tr::tr("Comparing neighbourhoods"), consensusRounds * qint64(scores.rows()));
    for (int round = 0; round < consensusRounds; ++round) {
        spread(scores, flows, held, support, progress);
        strengthen(scores, support);
    }
    std::vector<ScoredPair> pairs;
    for (std::size_t row = 0; row < scores.rows(); ++row) {
        for (const Candidate& candidate : scores.best(row, 12)) {
            if (candidate.score > 0.01F) {
                pairs.push_back({nodes.original[row], nodes.perturbed[candidate.node], candidate.score});
            }
        }
    }
    for (const ScoredPair& pair : bestAssignment(pairs, progress)) {
        pairing.tryLink(pair.original, pair.perturbed);
    }
}

} // namespace lw::graphs
