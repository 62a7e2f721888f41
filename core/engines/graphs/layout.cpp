// Stress is lowered by stochastic gradient descent: pairs of nodes are visited in random order, and each is moved
// toward its right distance by a share that shrinks from round to round.

#include "core/engines/graphs/layout.h"

#include "core/base/grouped.h"

namespace lw::graphs {
namespace {

struct Spring {
    NodeIndex one = 0;
    NodeIndex other = 0;
    float length = 0;
};

std::vector<Spring> springsOf(Index nodeCount, std::span<const Edge> edges) {
    const Grouped<NodeIndex> neighbours(nodeCount, [&](const auto& add) {
        for (const Edge& edge : edges) {
            add(edge.source, edge.target);
            add(edge.target, edge.source);
        }
    });
    std::vector<Spring> springs;
    float longest = 1;
    for (NodeIndex start = 0; start < nodeCount; ++start) {
        std::vector<float> steps(nodeCount, -1);
        std::vector<NodeIndex> reached{start};
        steps[start] = 0;
        for (std::size_t at = 0; at < reached.size(); ++at) {
            for (const NodeIndex next : neighbours[reached[at]]) {
                if (steps[next] < 0) {
                    steps[next] = steps[reached[at]] + 1;
                    reached.push_back(next);
                }
            }
        }
        longest = std::max(longest, steps[reached.back()]);
        for (NodeIndex other = 0; other < start; ++other) {
            springs.push_back({start, other, steps[other]});
        }
    }
    // Parts that no path joins stay near, lest they squeeze the rest into a corner.
    for (Spring& spring : springs) {
        spring.length = spring.length < 0 ? 1 + longest / 2 : spring.length;
    }
    return springs;
}

void turnUpright(std::vector<QPointF>& places) {
    const QPointF mean = std::accumulate(places.begin(), places.end(), QPointF()) / double(places.size());
    double across = 0;
    double mixed = 0;
    for (QPointF& place : places) {
        place -= mean;
        across += place.x() * place.x() - place.y() * place.y();
        mixed += 2 * place.x() * place.y();
    }
    const double angle = std::atan2(mixed, across) / 2;
    for (QPointF& place : places) {
        place = {place.y() * std::cos(angle) - place.x() * std::sin(angle),
                 place.x() * std::cos(angle) + place.y() * std::sin(angle)};
    }
}

void fillSquare(std::vector<QPointF>& places) {
    const auto [left, right] = std::ranges::minmax(places, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(places, {}, &QPointF::y);
    const QPointF middle((left.x() + right.x()) / 2, (top.y() + bottom.y()) / 2);
    const double width = std::max(1.0, right.x() - left.x());
    const double height = std::max(1.0, bottom.y() - top.y());
    for (QPointF& place : places) {
        place = {0.5 + (place.x() - middle.x()) / width, 0.5 + (place.y() - middle.y()) / height};
    }
}

} // namespace

std::vector<QPointF> layOut(Index nodeCount, std::span<const Edge> edges, const Progress& progress) {
    constexpr int rounds = 24;
    constexpr double lastStep = 0.05;
    Random random(1);
    std::vector<QPointF> places(nodeCount);
    std::ranges::generate(places, [&] { return QPointF{random.fraction(), random.fraction()}; });
    std::vector<Spring> springs = springsOf(nodeCount, edges);
    if (springs.empty()) {
        return std::vector(nodeCount, QPointF(0.5, 0.5));
    }
    random.shuffle(springs);
    const double firstStep = std::pow(std::ranges::max(springs, {}, &Spring::length).length, 2);
    for (int round = 0; round < rounds; ++round) {
        progress.checkpoint();
        const double step = firstStep * std::pow(lastStep / firstStep, round / (rounds - 1.0));
        for (const auto [one, other, length] : springs) {
            const QPointF gap = places[one] - places[other];
            const double distance = std::sqrt(QPointF::dotProduct(gap, gap)) + 1e-9;
            const QPointF move = gap * (std::min(1.0, step / (length * length)) * (distance - length) / (2 * distance));
            places[one] -= move;
            places[other] += move;
        }
    }
    turnUpright(places);
    fillSquare(places);
    return places;
}

} // namespace lw::graphs
