#include "views/trace/graph_scene.h"

#include "core/engines/graphs/layout.h"
#include "views/trace/label_style.h"

#include <QLineF>

namespace lw::views {
namespace {

/// Calls `visit` with the number of each node link that an edge of either graph joins to this one.
template <typename Visit>
void forEachNeighbour(const analyses::Labelling& labelling, graphs::Index row, const Visit& visit) {
    const graphs::Link& link = labelling.links().nodes[row];
    for (const graphs::Side side : graphs::sides) {
        if (const graphs::NodeIndex node = link.item(side); node != graphs::none) {
            for (const graphs::Arc arc : labelling.comparison().topology(side).arcs(node)) {
                visit(labelling.explainer().rowOf(graphs::Kind::Node, side, arc.neighbour()));
            }
        }
    }
}

NodePlaces placeRows(const analyses::Labelling& labelling, const std::vector<graphs::Index>& rows,
                     const Progress& progress) {
    graphs::Numbering numbers;
    std::ranges::for_each(rows, [&](graphs::Index row) { numbers.add(row); });
    std::vector<graphs::Edge> edges;
    for (graphs::Index at = 0; at < rows.size(); ++at) {
        forEachNeighbour(labelling, rows[at], [&](graphs::Index next) {
            if (numbers.find(next) < at) {
                edges.push_back({at, numbers.find(next)});
            }
        });
    }
    const std::vector<QPointF> points = graphs::layOut(numbers.size(), edges, progress);
    NodePlaces places;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        for (const graphs::Side side : graphs::sides) {
            if (const graphs::NodeIndex node = labelling.links().nodes[rows[at]].item(side); node != graphs::none) {
                places[side].insert(node, points[at]);
            }
        }
    }
    return places;
}

/// The spot nearest to the target among those that are far enough from all that are taken, or else the roomiest.
QPointF freeSpotNear(const QPointF& target, const QList<QPointF>& taken, double gap) {
    constexpr int cells = 20;
    std::pair best{-1.0, 0.0};
    QPointF found;
    for (int column = 0; column <= cells; ++column) {
        for (int line = 0; line <= cells; ++line) {
            const QPointF spot = QPointF(column, line) / cells;
            double room = gap;
            for (const QPointF& other : taken) {
                room = std::min(room, QLineF(spot, other).length());
            }
            if (const std::pair merit{room, -QLineF(spot, target).length()}; merit > best) {
                best = merit;
                found = spot;
            }
        }
    }
    return found;
}

/// Leaves the links' nodes where they were, and fits the others in beside their neighbours.
NodePlaces placeAgain(const analyses::Labelling& labelling, const std::vector<graphs::Index>& rows,
                      const NodePlaces& earlier) {
    NodePlaces places;
    graphs::BySide<QList<QPointF>> taken;
    QMap<graphs::Index, QPointF> placeOfRow;
    const auto put = [&](graphs::Index row, const QPointF& place) {
        placeOfRow.insert(row, place);
        for (const graphs::Side side : graphs::sides) {
            if (const graphs::NodeIndex node = labelling.links().nodes[row].item(side); node != graphs::none) {
                places[side].insert(node, place);
                taken[side] << place;
            }
        }
    };
    for (const graphs::Side side : graphs::sides) {
        for (const graphs::Index row : rows) {
            const graphs::Link& link = labelling.links().nodes[row];
            const auto before = earlier[side].constFind(link.item(side));
            const auto isTakenOn = [&](graphs::Side each) {
                return link.item(each) != graphs::none && taken[each].contains(*before);
            };
            if (before != earlier[side].cend() && !placeOfRow.contains(row) &&
                std::ranges::none_of(graphs::sides, isTakenOn)) {
                put(row, *before);
            }
        }
    }
    for (const graphs::Index row : rows) {
        if (!placeOfRow.contains(row)) {
            QList<QPointF> beside;
            forEachNeighbour(labelling, row, [&](graphs::Index next) {
                if (placeOfRow.contains(next)) {
                    beside << placeOfRow.value(next);
                }
            });
            const QPointF middle =
                beside.isEmpty() ? QPointF(0.5, 0.5)
                                 : std::accumulate(beside.cbegin(), beside.cend(), QPointF()) / double(beside.size());
            put(row, freeSpotNear(middle, placeOfRow.values(), 0.8 / std::sqrt(double(rows.size()))));
        }
    }
    return places;
}

void addSide(const analyses::Labelling& labelling, graphs::Side side, const QMap<graphs::NodeIndex, QPointF>& places,
             GraphScene& scene) {
    const graphs::Graph& graph = labelling.comparison().graph(side);
    const auto labelOf = [&](graphs::Kind kind, graphs::Index item) {
        return labelling.explainer().linkOf(kind, side, item).label;
    };
    for (auto entry = places.begin(); entry != places.end(); ++entry) {
        const graphs::NodeIndex node = entry.key();
        scene.nodes[side].push_back(
            {node, *entry, labelOf(graphs::Kind::Node, node), labelling.changes().naming().shortName(side, node)});
        for (const graphs::Arc arc : labelling.comparison().topology(side).arcs(node)) {
            if (graph.edges[arc.edge].source == node && places.contains(arc.neighbour())) {
                scene.edges[side].push_back({*entry, places[arc.neighbour()], labelOf(graphs::Kind::Edge, arc.edge)});
            }
        }
    }
    // What changed is drawn last, and so on top.
    std::ranges::stable_sort(scene.nodes[side], {}, &GraphScene::Node::label);
    std::ranges::stable_sort(scene.edges[side], {}, &GraphScene::Edge::label);
}

} // namespace

Surroundings placeAround(const analyses::Labelling& labelling, const analyses::TracedItem& item, std::size_t most,
                         const Surroundings& earlier, const Progress& progress) {
    std::vector<graphs::Index> rows;
    graphs::Numbering met;
    const auto meet = [&](graphs::Index row) {
        if (met.add(row) == rows.size()) {
            rows.push_back(row);
        }
    };
    for (const graphs::Link& link : nodeLinksOf(labelling, item.kind, item.linkIn(labelling))) {
        for (const graphs::Side side : graphs::sides) {
            if (link.item(side) != graphs::none) {
                meet(labelling.explainer().rowOf(graphs::Kind::Node, side, link.item(side)));
            }
        }
    }
    const std::size_t own = rows.size();
    for (std::size_t at = 0; at < own; ++at) {
        forEachNeighbour(labelling, rows[at], meet);
    }
    if (rows.size() > most) {
        // Of neighbours that do not all fit, the changes are the part worth seeing.
        std::stable_partition(rows.begin() + std::ptrdiff_t(own), rows.end(), [&](graphs::Index row) {
            return labelling.links().nodes[row].label != graphs::Label::Matched;
        });
        rows.resize(most);
    }
    return {item,
            earlier.item == item ? placeAgain(labelling, rows, earlier.places) : placeRows(labelling, rows, progress)};
}

GraphScene sceneOf(const analyses::Labelling& labelling, const NodePlaces& places) {
    GraphScene scene{.directed = labelling.comparison().directed(), .ofRequirements = labelling.revision() != nullptr};
    addSide(labelling, graphs::Side::Original, places.original, scene);
    addSide(labelling, graphs::Side::Perturbed, places.perturbed, scene);
    return scene;
}

ListedNodes nodesAmong(const analyses::LinkRows& rows, const lists::RowOrder& listed) {
    const analyses::Labelling& labelling = *rows.labelling();
    ListedNodes nodes;
    for (const graphs::Side side : graphs::sides) {
        nodes[side].resize(labelling.comparison().nodeCount(side));
    }
    for (const quint32 row : listed) {
        for (const graphs::Link& link : nodeLinksOf(labelling, rows.at(row).kind, rows.at(row).linkIn(labelling))) {
            for (const graphs::Side side : graphs::sides) {
                if (link.item(side) != graphs::none) {
                    nodes[side][link.item(side)] = true;
                }
            }
        }
    }
    return nodes;
}

} // namespace lw::views
