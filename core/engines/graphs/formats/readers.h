#pragma once

#include "core/base/error.h"
#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/engines/graphs/graph_builder.h"

namespace lw::graphs {

/// A file to read, with the options of readingOptions().
struct GraphInput {
    QString path;
    QVariantMap options;
    Progress progress;
    /// Takes what was skipped or assumed, each a sentence for the user.
    QStringList& notes;
    /// The table of nodes that goes with an edge list or an edge table. May be empty.
    QString nodeTable;

    /// The whole file as UTF-8, ending in a line end.
    std::string text() const;
    /// An error at this byte of that text.
    Error errorAt(std::string_view text, std::size_t offset, const QString& cause) const;
};

/// For a reader that knows of so many edges before it has made them. Throws Error past the limit.
void checkEdgeCount(qint64 count, const GraphInput& input);

/// Calls `take` with each line, without its end, and its number.
void forEachLine(std::string_view text, const std::function<void(std::string_view, qint64)>& take);
/// Without the spaces and tabs around it.
std::string_view trimmed(std::string_view text);

/// The readers, each in the file of its format. All throw Error.
Graph readNgs(const GraphInput& input);
Graph readNetGameSimJson(const GraphInput& input);
Graph readDot(const GraphInput& input);
Graph readGml(const GraphInput& input);
Graph readGraphMl(const GraphInput& input);
/// These three add to a graph.
void readEdgeList(const GraphInput& input, GraphBuilder& builder);
void readEdgeTable(const GraphInput& input, GraphBuilder& builder);
/// The graph's edges are looked at only where a row may be a header or a total.
void readNodeTable(const GraphInput& input, const GraphInput& edges, GraphBuilder& builder);
/// Adds a file of node or edge shards to both graphs.
void readShards(const GraphInput& input, BySide<GraphBuilder>& builders);

/// NetGameSim's two list attributes, which are added if they are new.
Index propertiesColumn(GraphBuilder& builder);
Index childHashesColumn(GraphBuilder& builder);

} // namespace lw::graphs
