#include "core/analyses/trace/direction_guess.h"

namespace lw::analyses {
namespace {

/// Programs write an undirected graph's edges from the lower number to the higher. In a directed one that is rare.
bool listsEdgesUpwards(const graphs::Graph& graph) {
    constexpr std::size_t fewestEdges = 50;
    return graph.edges.size() >= fewestEdges && std::ranges::all_of(graph.edges, [&](graphs::Edge edge) {
               const auto source = graphs::parseNumber(graph.ids[edge.source]);
               const auto target = graphs::parseNumber(graph.ids[edge.target]);
               return source && target && *source <= *target;
           });
}

} // namespace

bool seemsUndirected(const TraceCase& source) {
    const graphs::BySide<graphs::GraphFile> files = graphFilesOf(source.inputs);
    const auto leavesItOpen = [&](graphs::Side side) {
        return !files[side].path.isEmpty() && !graphs::statesDirection(graphs::formatOf(files[side].path));
    };
    const auto runsUpwards = [&](graphs::Side side) { return listsEdgesUpwards(source.comparison->graph(side)); };
    return !source.revision && std::ranges::all_of(graphs::sides, runsUpwards) &&
           std::ranges::any_of(graphs::sides, leavesItOpen);
}

} // namespace lw::analyses
