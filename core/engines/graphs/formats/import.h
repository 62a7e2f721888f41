#pragma once

#include "core/base/progress.h"
#include "core/engines/graphs/graph.h"
#include "core/io/tables/table_header.h"

namespace lw::graphs {

/// What a file holds, told by its content.
enum class Format : quint8 {
    Ngs,
    NetGameSimJson,
    Dot,
    Gml,
    GraphMl,
    Gexf,
    Pajek,
    NodeLinkJson,
    CytoscapeJson,
    Shards,
    Golden,
    Table,
    EdgeList
};

/// Throws Error if the file cannot be read.
Format formatOf(const QString& path);
QString nameOf(Format format);
/// Whether files of this format say if their edges are directed. The others are read as directed.
bool statesDirection(Format format);
/// Returns the usual endings of graph files, without the dot.
QStringList importSuffixes();

/// Encoding, separator, header, sheet, and the columns for ids, sources and targets.
Parameters readingOptions();
/// Whether a table's column of this name holds an edge's source, or its target.
bool isSourceColumn(const QString& name);
bool isTargetColumn(const QString& name);
/// Reads CSV, TSV or xlsx.
io::Table readAnyTable(const QString& path, const QVariantMap& options, const io::KnownColumn& isKnown,
                       const Progress& progress);

struct GraphFile {
    QString path;
    /// A table of nodes and their attributes, beside an edge list or an edge table. May be empty.
    QString nodeTable;

    bool operator==(const GraphFile&) const = default;
};

/// Throws Error. What was skipped or assumed is added to the notes.
Graph readGraph(const GraphFile& file, const QVariantMap& options, QStringList& notes, const Progress& progress);

/// Reads both graphs at once. Shard files hold both graphs: then the first file is the nodes' or the edges' shards, and
/// the second the other or empty.
BySide<SharedGraph> readGraphs(const BySide<GraphFile>& files, const QVariantMap& options, QStringList& notes,
                               const Progress& progress);

} // namespace lw::graphs
