#pragma once

#include "core/base/error.h"
#include "core/base/parameter.h"
#include "core/base/progress.h"
#include "core/engines/graphs/formats/import.h"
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

Error repeatedId(const Location& location, const QString& id);
/// For formats in which each edge has its own direction. If only some edges are directed, none is taken to be.
Graph finishWithDirection(GraphBuilder& builder, std::size_t directedEdges, bool withoutEdges, const GraphInput& input);

/// Calls `take` with each line, without its end, and its number.
void forEachLine(std::string_view text, const std::function<void(std::string_view, qint64)>& take);
/// Without the spaces and tabs around it.
std::string_view trimmed(std::string_view text);
using Words = std::vector<std::string_view>;
/// Splits a line of an edge list at its tabs, or at its spaces if neither it nor the file is known to have tabs.
Words wordsOf(std::string_view line, bool hasTabs = false);

/// Throws Error if the file is in a known format that is not read, whose lines might pass for edges. It takes the
/// format that the file was taken for, and the start of its text with and without the comments.
void refuseOtherGraphFormat(const QString& path, Format format, const QString& start, const QString& afterComments);
/// Throws Error if the rows of a table without column names may each be a node and its neighbours.
void refuseRowsOfNeighbours(const GraphInput& input, const QString& start);

/// The readers, each in the file of its format. All throw Error.
Graph readNgs(const GraphInput& input);
Graph readNetGameSimJson(const GraphInput& input);
Graph readDot(const GraphInput& input);
Graph readGml(const GraphInput& input);
Graph readGraphMl(const GraphInput& input);
Graph readGexf(const GraphInput& input);
Graph readPajek(const GraphInput& input);
/// Reads Cytoscape's JSON too.
Graph readNodeLinkJson(const GraphInput& input);
/// Adds to a graph if the table or text, which starts so, is an adjacency matrix. Returns whether it is one.
bool readMatrix(const GraphInput& input, const QString& start, GraphBuilder& builder);
/// These four add to a graph.
void readEdgeList(const GraphInput& input, GraphBuilder& builder);
void readNeighbourTable(const GraphInput& input, GraphBuilder& builder);
void readEdgeTable(const GraphInput& input, GraphBuilder& builder);
/// The graph's edges are looked at only where a row may be a header or a total.
void readNodeTable(const GraphInput& input, const GraphInput& edges, GraphBuilder& builder);
/// Adds a file of node or edge shards to both graphs.
void readShards(const GraphInput& input, BySide<GraphBuilder>& builders);

/// NetGameSim's two list attributes, which are added if they are new.
Index propertiesColumn(GraphBuilder& builder);
Index childHashesColumn(GraphBuilder& builder);

} // namespace lw::graphs
