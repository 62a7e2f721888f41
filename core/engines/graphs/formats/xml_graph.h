#pragma once

#include "core/engines/graphs/formats/readers.h"
#include "core/io/input/xml.h"

namespace lw::graphs {

/// Holds what the readers of GraphML and GEXF share. Its functions throw Error at the reader's line.
class XmlGraphReader {
protected:
    XmlGraphReader(const GraphInput& input, QIODevice& file)
        : source(input), xml(file, input.path, input.progress), builder(input.path) {}

    /// Returns the node that this XML attribute names.
    NodeIndex nodeIn(QStringView attribute);
    /// Returns the node that the present element declares, which no other element may.
    NodeIndex declareNode();
    /// Reads a text as a value of a type that is named as in XML Schema.
    Value valueOf(const QString& text, const QString& type);
    /// Is called at each graph below the root, and refuses the second.
    void countGraph();

    static std::optional<bool> truthOf(const QString& text);

    const GraphInput& source;
    io::XmlReader xml;
    GraphBuilder builder;

private:
    Numbering m_declared;
    int m_graphs = 0;
};

} // namespace lw::graphs
