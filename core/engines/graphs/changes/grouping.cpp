#include "core/engines/graphs/changes/grouping.h"

#include <map>

namespace lw::graphs {
namespace {

/// Joins each group that is gone to a new one, if each has most of its paired nodes in common with the other.
void joinRenamedGroups(const Links& links, Grouping& grouping) {
    std::map<std::pair<Index, Index>, qint64> flows;
    std::vector<BySide<qint64>> pairs(grouping.groups.size());
    for (Index row = 0; row < links.nodes.size(); ++row) {
        if (links.nodes[row].isPair()) {
            const Index from = grouping.formerGroupOfRow[row];
            const Index to = grouping.groupOfRow[row];
            ++pairs[from].original;
            ++pairs[to].perturbed;
            if (!grouping.groups[from].exists.perturbed && !grouping.groups[to].exists.original) {
                ++flows[{from, to}];
            }
        }
    }
    std::vector<Index> successors(grouping.groups.size());
    std::iota(successors.begin(), successors.end(), 0);
    for (const auto& [ends, count] : flows) {
        if (const auto [from, to] = ends; 2 * count > std::max(pairs[from].original, pairs[to].perturbed)) {
            successors[from] = to;
            grouping.groups[to].formerName = grouping.groups[from].name;
            grouping.groups[to].exists.original = true;
        }
    }
    for (std::vector<Index>* groups : {&grouping.groupOfRow, &grouping.formerGroupOfRow}) {
        std::ranges::transform(*groups, groups->begin(),
                               [&](Index group) { return group == none ? none : successors[group]; });
    }
}

} // namespace

MergedTopology::MergedTopology(const Changes& changes) {
    const Links& links = changes.links();
    std::vector<Index> rowOfPerturbed(changes.comparison().nodeCount(Side::Perturbed));
    for (Index row = 0; row < links.nodes.size(); ++row) {
        if (links.nodes[row].perturbed != none) {
            rowOfPerturbed[links.nodes[row].perturbed] = row;
        }
    }
    edges.reserve(links.edges.size());
    for (const Link& link : links.edges) {
        const Side side = link.original == none ? Side::Perturbed : Side::Original;
        const Edge ends = changes.comparison().graph(side).edges[link.item(side)];
        edges.push_back(side == Side::Original ? ends : Edge{rowOfPerturbed[ends.source], rowOfPerturbed[ends.target]});
    }
    neighbours = Grouped<Index>(links.nodes.size(), [this](const auto& add) {
        for (const Edge& edge : edges) {
            add(edge.source, edge.target);
            add(edge.target, edge.source);
        }
    });
}

Grouping groupByValue(const Changes& changes, const QString& attribute) {
    const std::vector<Link>& links = changes.links().nodes;
    Grouping grouping{.groupOfRow = std::vector(links.size(), none),
                      .formerGroupOfRow = std::vector(links.size(), none)};
    TextTable values;
    for (const Side side : sides) {
        const Graph& graph = changes.comparison().graph(side);
        const Attribute* column = attribute.isEmpty() ? nullptr : graph.attribute(Kind::Node, attribute);
        for (Index row = 0; row < links.size(); ++row) {
            const NodeIndex node = links[row].item(side);
            if (node == none) {
                continue;
            }
            const Index group = attribute.isEmpty()
                                    ? values.add(changes.naming().moduleOf(side, node))
                                    : values.add(graph.spelling(column ? column->values[node] : Value()));
            if (group == grouping.groups.size()) {
                grouping.groups.push_back({.name = toQString(values[group]), .exists = {}});
            }
            grouping.groups[group].exists[side] = true;
            grouping.groupOfRow[row] = group;
        }
        if (side == Side::Original) {
            grouping.formerGroupOfRow = grouping.groupOfRow;
        }
    }
    joinRenamedGroups(changes.links(), grouping);
    return grouping;
}

Grouping groupByNeighbourhood(const Changes& changes, const MergedTopology& merged, std::span<const Index> subjects,
                              std::size_t subjectsInEach) {
    const std::vector<Link>& links = changes.links().nodes;
    Grouping grouping{.groupOfRow = std::vector(links.size(), none)};
    std::vector<bool> isSubject(links.size());
    std::ranges::for_each(subjects, [&](Index row) { isSubject[row] = true; });
    std::size_t taken = subjectsInEach;
    std::vector<Index> reached;
    const auto take = [&](Index row) {
        if (grouping.groupOfRow[row] == none && taken < subjectsInEach) {
            grouping.groupOfRow[row] = Index(grouping.groups.size() - 1);
            taken += isSubject[row] ? 1 : 0;
            reached.push_back(row);
        }
    };
    for (const Index seed : subjects) {
        if (grouping.groupOfRow[seed] == none && taken == subjectsInEach) {
            grouping.groups.push_back({.name = latestName(changes, links[seed])});
            taken = 0;
        }
        reached.clear();
        take(seed);
        // The list grows while it is read.
        for (std::size_t at = 0; at < reached.size() && taken < subjectsInEach; ++at) {
            std::ranges::for_each(merged.neighbours[reached[at]], take);
        }
    }
    return grouping;
}

QString latestName(const Changes& changes, const Link& link, int parts) {
    const Side side = link.perturbed == none ? Side::Original : Side::Perturbed;
    return changes.naming().shortName(side, link.item(side), parts);
}

} // namespace lw::graphs
