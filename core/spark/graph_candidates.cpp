
#include "core/base/tr.h"
#include "core/engines/graphs/links.h"
#include "core/io/tables/table.h"
#include "core/spark/candidate_files.h"
#include "core/spark/graph_records.h"

namespace lw::spark {
namespace {

graphs::Index itemIn(const graphs::Comparison& comparison, const GraphItem& item, const Location& location) {
    const graphs::Index found = graphs::itemNamed(comparison, item.kind, item.side, item.name);
    if (found == graphs::none) {
        throw Error(location, Tr::tr("refers to \"%1\", which is not in the graph. Check that the job ran on these two "
                                     "graphs, and that old and new are not swapped.")
                                  .arg(io::excerpt(item.name)));
    }
    return found;
}

void addEnds(const graphs::Comparison& comparison, const graphs::BySide<graphs::Index>& edges,
             std::vector<graphs::ScoredPair>& pairs) {
    const graphs::Edge before = comparison.graph(graphs::Side::Original).edges[edges.original];
    const graphs::Edge after = comparison.graph(graphs::Side::Perturbed).edges[edges.perturbed];
    pairs.insert(pairs.end(), {{before.source, after.source}, {before.target, after.target}});
    if (!comparison.directed()) {
        pairs.insert(pairs.end(), {{before.source, after.target}, {before.target, after.source}});
    }
}

/// For each node and edge, its candidate that scores more than any other, or none.
graphs::ByKind<graphs::BySide<std::vector<graphs::Index>>>
readFavourites(const QString& path, const graphs::Comparison& comparison, const Progress& progress) {
    using graphs::Side;
    graphs::ByKind<graphs::BySide<std::vector<graphs::Index>>> favourites;
    for (const graphs::Kind kind : graphs::kinds) {
        for (const Side side : graphs::sides) {
            favourites[kind][side].assign(comparison.graph(side).count(kind), graphs::none);
        }
    }
    readOutput(crossJob(), path, progress, [&](const JsonLine& line) {
        const GraphItem item = GraphItem::of(line);
        const graphs::Index own = itemIn(comparison, item, line.location());
        const std::vector<JsonLine> best = line.members(u"candidates");
        if (best.size() == 1 || (best.size() > 1 && best[0].number(u"score") > best[1].number(u"score"))) {
            const Side otherSide = item.side == Side::Original ? Side::Perturbed : Side::Original;
            favourites[item.kind][item.side][own] =
                itemIn(comparison, {item.kind, otherSide, best[0].name(u"name")}, line.location());
        }
    });
    return favourites;
}

} // namespace

std::vector<graphs::ScoredPair> readSuggestions(const QString& path, const graphs::Comparison& comparison,
                                                const Progress& progress) {
    const auto favourites = readFavourites(path, comparison, progress);
    std::vector<graphs::ScoredPair> pairs;
    for (const graphs::Kind kind : graphs::kinds) {
        for (graphs::Index original = 0; original < favourites[kind].original.size(); ++original) {
            const graphs::Index perturbed = favourites[kind].original[original];
            if (perturbed == graphs::none || favourites[kind].perturbed[perturbed] != original) {
                continue;
            }
            if (kind == graphs::Kind::Node) {
                pairs.push_back({original, perturbed});
            } else {
                addEnds(comparison, {original, perturbed}, pairs);
            }
        }
    }
    const auto nodesOf = [](const graphs::ScoredPair& pair) { return std::pair(pair.original, pair.perturbed); };
    std::ranges::sort(pairs, {}, nodesOf);
    pairs.erase(std::ranges::unique(pairs, {}, nodesOf).begin(), pairs.end());
    return pairs;
}

} // namespace lw::spark
