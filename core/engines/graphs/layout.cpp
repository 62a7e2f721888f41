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

/// Returns how much of the box the others cover, or anything from the limit up if it is more.
double coveredOf(const QRectF& box, const std::vector<QRectF>& others, double limit) {
    double covered = 0;
    for (auto other = others.begin(); other != others.end() && covered <= limit; ++other) {
        const double width = std::min(box.right(), other->right()) - std::max(box.left(), other->left());
        const double height = std::min(box.bottom(), other->bottom()) - std::max(box.top(), other->top());
        covered += width > 0 && height > 0 ? width * height : 0;
    }
    return covered;
}

/// Tries a grid of places for the box, grown by the air. Returns the best, and how much of it is covered.
std::pair<QRectF, double> freePlaceFor(const WantedBox& wanted, double air, const QSizeF& area,
                                       const std::vector<QRectF>& taken) {
    constexpr int steps = 48;
    const QSizeF play = (area - wanted.size).expandedTo({0, 0});
    QRectF best;
    constexpr double infinity = std::numeric_limits<double>::infinity();
    std::pair cost{infinity, infinity};
    for (int column = 0; column <= steps; ++column) {
        for (int line = 0; line <= steps; ++line) {
            const QRectF box(QPointF(play.width() * column, play.height() * line) / steps, wanted.size);
            // Boxes are wide, so a step aside counts for less than one up or down.
            const QPointF gap = box.center() - wanted.centre;
            const double distance = gap.x() * gap.x() + 3 * gap.y() * gap.y();
            if (cost.first > 0 || distance < cost.second) {
                if (const std::pair here{coveredOf(box.adjusted(-air, -air, air, air), taken, cost.first), distance};
                    here < cost) {
                    cost = here;
                    best = box;
                }
            }
        }
    }
    return {best, cost.first};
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

std::vector<QRectF> placeApart(std::span<const WantedBox> wanted, const QSizeF& area, const Progress& progress) {
    std::vector<QRectF> boxes(wanted.size());
    std::vector<QRectF> taken;
    double filled = 0;
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        filled += wanted[at].size.width() * wanted[at].size.height();
        if (wanted[at].isFixed) {
            boxes[at].setSize(wanted[at].size);
            boxes[at].moveCenter(wanted[at].centre);
            taken.push_back(boxes[at]);
        }
    }
    const double growth = std::clamp(std::sqrt(0.55 * area.width() * area.height() / filled) - 1, 0.0, 0.8);
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        progress.checkpoint();
        if (!wanted[at].isFixed) {
            const auto [airy, covered] = freePlaceFor(wanted[at], growth * wanted[at].size.height(), area, taken);
            boxes[at] = covered > 0 ? freePlaceFor(wanted[at], 0, area, taken).first : airy;
            taken.push_back(boxes[at]);
        }
    }
    return boxes;
}

} // namespace lw::graphs
