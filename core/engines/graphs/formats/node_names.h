#pragma once

#include "core/engines/graphs/formats/import.h"

namespace lw::graphs {

/// Some programs write a serial number as a node's id, and the id that their user knows as an attribute. If the graph
/// is such, and every node has a name of its own, this returns the name of that attribute. Otherwise it is empty.
QString attributeWithIds(const Graph& graph, Format format);

/// Makes that attribute's values the ids, and removes it. A node without one keeps its id, and a second "bob" is "bob
/// (2)".
void takeIdsFrom(Graph& graph, const QString& attribute);

} // namespace lw::graphs
