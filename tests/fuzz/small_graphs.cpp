#include "tests/fuzz/small_graphs.h"

#include "core/engines/graphs/graph_builder.h"

namespace lw::test {
namespace {

graphs::SharedGraph smallGraphWith(std::string_view lastId) {
    graphs::GraphBuilder builder;
    const graphs::NodeIndex first = builder.node("1");
    const graphs::NodeIndex second = builder.node("2");
    builder.addEdge(first, second);
    builder.addEdge(first, second);
    builder.addEdge(second, builder.node(lastId));
    return std::make_shared<const graphs::Graph>(builder.finish(true));
}

} // namespace

const graphs::Comparison& smallComparison() {
    static const graphs::Comparison comparison({smallGraphWith("3"), smallGraphWith("4")}, {}, Progress(1));
    return comparison;
}

} // namespace lw::test
