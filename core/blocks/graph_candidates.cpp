#include "core/blocks/graph_candidates.h"

#include "core/base/tr.h"
#include "core/blocks/candidate_files.h"
#include "core/blocks/graph_records.h"
#include "core/graphs/links.h"
#include "core/io/table.h"

namespace lw::blocks {
namespace {

graphs::Index itemIn(const graphs::Comparison& comparison, const GraphItem& item, const Location& location) {
    const graphs::Index found = graphs::itemNamed(comparison, item.kind, item.side, item.name);
    if (found == graphs::none) {
        throw Error(location, Tr::tr("names \"%1\", which its graph does not have. Check that the job ran on these "
                                     "graphs, in this order.")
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

} // namespace

std::vector<graphs::ScoredPair> readSuggestions(const QString& path, const graphs::Comparison& comparison,
                                                const Progress& progress) {
    using graphs::Side;
    std::vector<graphs::ScoredPair> pairs;
    readOutput(crossJob(), path, progress, [&](const JsonLine& line) {
        const GraphItem item = GraphItem::of(line);
        const Side otherSide = item.side == Side::Original ? Side::Perturbed : Side::Original;
        graphs::BySide<graphs::Index> both;
        both[item.side] = itemIn(comparison, item, line.location());
        for (const JsonLine& candidate : line.members(u"candidates")) {
            both[otherSide] = itemIn(comparison, {item.kind, otherSide, candidate.name(u"name")}, line.location());
            if (item.kind == graphs::Kind::Edge) {
                addEnds(comparison, both, pairs);
                break;
            }
            pairs.push_back({both.original, both.perturbed});
        }
    });
    const auto nodesOf = [](const graphs::ScoredPair& pair) { return std::pair(pair.original, pair.perturbed); };
    std::ranges::sort(pairs, {}, nodesOf);
    pairs.erase(std::ranges::unique(pairs, {}, nodesOf).begin(), pairs.end());
    return pairs;
}

} // namespace lw::blocks
