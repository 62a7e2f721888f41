#include "core/engines/graphs/formats/import.h"
#include "core/engines/graphs/formats/link_input.h"
#include "core/engines/graphs/metrics.h"
#include "tests/fuzz/parts.h"
#include "tests/fuzz/small_graphs.h"
#include "tests/fuzz/targets.h"

#include <QRegularExpression>

namespace lw::test {
namespace {

/// Reads only these formats, so that each target's time goes to its own.
qint64 countNodes(const graphs::GraphFile& file, const QList<graphs::Format>& formats) {
    const graphs::Format format = graphs::formatOf(file.path);
    if (!formats.contains(format)) {
        return 0;
    }
    QStringList notes;
    const graphs::SharedGraph graph =
        format == graphs::Format::Shards
            ? graphs::readGraphs({file, {}}, {}, notes, Progress(1)).original
            : std::make_shared<const graphs::Graph>(graphs::readGraph(file, {}, notes, Progress(1)));
    return graphs::Comparison({graph, graph}, {}, Progress(1)).nodeCount(graphs::Side::Original);
}

} // namespace

qint64 fuzzDotAndGml(const QByteArray& input, const Scratch& folder) {
    return countNodes({folder.write(input.contains('{') ? "graph.dot" : "graph.gml", input)},
                      {graphs::Format::Dot, graphs::Format::Gml});
}

qint64 fuzzGraphMl(const QByteArray& input, const Scratch& folder) {
    return countNodes({folder.write("graph", input)}, {graphs::Format::GraphMl});
}

qint64 fuzzGexf(const QByteArray& input, const Scratch& folder) {
    return countNodes({folder.write("graph", input)}, {graphs::Format::Gexf});
}

qint64 fuzzGraphJson(const QByteArray& input, const Scratch& folder) {
    return countNodes({folder.write("graph", input)}, {graphs::Format::NodeLinkJson, graphs::Format::CytoscapeJson});
}

qint64 fuzzPajek(const QByteArray& input, const Scratch& folder) {
    // One short line may rightly stand for millions of nodes.
    static const QRegularExpression large(R"((?i)vertices\W+0*[1-9]\d{4,7}\b)");
    return QString::fromLatin1(input).contains(large)
               ? 0
               : countNodes({folder.write("graph", input)}, {graphs::Format::Pajek});
}

qint64 fuzzMatrix(const QByteArray& input, const Scratch& folder) {
    return countNodes({folder.write("graph", input)}, {graphs::Format::Table, graphs::Format::EdgeList});
}

qint64 fuzzNetGameSim(const QByteArray& input, const Scratch& folder) {
    return countNodes({folder.write("graph", input)},
                      {graphs::Format::Ngs, graphs::Format::NetGameSimJson, graphs::Format::Shards});
}

/// The parts are edges and, if there is a second, a table of nodes.
qint64 fuzzGraphTable(const QByteArray& input, const Scratch& folder) {
    const QList<ZipMember> parts = partsOf(input);
    const QByteArray ending = parts[0].name.mid(parts[0].name.lastIndexOf('.') + 1);
    const QString name = ending == "csv" || ending == "sif" || ending == "adjlist" ? "edges." + ending : "edges";
    return countNodes({folder.write(name, parts[0].content),
                       parts.size() > 1 ? folder.write("nodes.csv", parts[1].content) : QString()},
                      {graphs::Format::Table, graphs::Format::EdgeList});
}

/// A file of links as anchors, as another tool's answer and as the truth.
qint64 fuzzGraphLinks(const QByteArray& input, const Scratch& folder) {
    static const graphs::Truth fixedTruth =
        graphs::Truth::ofNodePairs(smallComparison(), std::vector<graphs::ScoredPair>{{0, 0}, {1, 1}});
    const QString path = folder.write("links", input);
    errorOf([&] { measure(graphs::readAnswer(path, smallComparison(), Progress(1)), fixedTruth); });
    measure(linksOfMapping(smallComparison(), std::array<graphs::NodeIndex, 3>{0, 1, graphs::none}),
            graphs::readTruth(path, smallComparison(), Progress(1)));
    return std::ssize(graphs::readAnchors(path, smallComparison(), Progress(1)));
}

} // namespace lw::test
