#include "views/widgets/pictures/graph_placement.h"

#include <QSet>

#include <cmath>
#include <ranges>

namespace lw::views {
namespace {

/// The squared distance, as it looks where a cell is over twice as wide as it is high.
double apart(const QPointF& first, const QPointF& second) {
    const QPointF between = first - second;
    return between.x() * between.x() * 0.55 + between.y() * between.y();
}

QPoint nearestFreePlace(const QPointF& wanted, const QSet<QPoint>& taken) {
    const int reach = 3 + int(std::sqrt(2.0 * double(taken.size())));
    const QPoint middle = wanted.toPoint();
    QPoint best;
    double bestCost = std::numeric_limits<double>::max();
    for (int y = middle.y() - reach; y <= middle.y() + reach; ++y) {
        for (int x = middle.x() + 2 * reach; x >= middle.x() - 2 * reach; --x) {
            const QPoint place(x, y);
            // The pull to the middle row keeps the graph as wide and low as the room it gets.
            const double cost = apart(place, wanted) + 0.06 * x * x + 0.9 * y * y;
            if ((x + y) % 2 == 0 && cost < bestCost && !taken.contains(place)) {
                best = place;
                bestCost = cost;
            }
        }
    }
    return best;
}

} // namespace

Placement placeNodes(const Graph& graph, const Placement& earlier) {
    struct Waiting {
        int degree = 0;
        int placedNeighbours = 0;
        QPointF neighbourSum;
        bool placed = false;
    };
    std::vector<Waiting> waiting(graph.nodes.size());
    std::vector<std::vector<std::size_t>> neighbours(graph.nodes.size());
    for (const Graph::Edge& edge : graph.edges) {
        for (const auto& [node, other] : {std::pair(edge.from, edge.to), std::pair(edge.to, edge.from)}) {
            neighbours[node].push_back(other);
            ++waiting[node].degree;
        }
    }

    Placement placement;
    QSet<QPoint> taken;
    const auto place = [&](std::size_t node, const QPoint& at) {
        placement.insert(graph.nodes[node].identity, at);
        taken.insert(at);
        waiting[node].placed = true;
        for (const std::size_t other : neighbours[node]) {
            ++waiting[other].placedNeighbours;
            waiting[other].neighbourSum += at;
        }
    };
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        if (earlier.contains(graph.nodes[node].identity)) {
            place(node, earlier.value(graph.nodes[node].identity));
        }
    }
    const auto urgency = [&](std::size_t node) {
        const Waiting& state = waiting[node];
        return std::tuple(!state.placed, graph.nodes[node].central, state.placedNeighbours, state.degree);
    };
    for (auto left = graph.nodes.size() - taken.size(); left > 0; --left) {
        const std::size_t next = std::ranges::max(std::views::iota(std::size_t(0), graph.nodes.size()), {}, urgency);
        place(next, nearestFreePlace(waiting[next].neighbourSum / std::max(1, waiting[next].placedNeighbours), taken));
    }
    return placement;
}

} // namespace lw::views
