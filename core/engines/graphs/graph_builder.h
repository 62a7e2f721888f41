#pragma once

#include "core/engines/graphs/graph.h"

#include <QHash>

namespace lw::graphs {

/// Makes a Graph piece by piece, from a file or from values in memory. Throws Error past the limits on graphs.
class GraphBuilder {
public:
    /// The name is for messages.
    explicit GraphBuilder(QString name = {}) : m_name(std::move(name)) {}

    /// The node of this id, which is added if it is new.
    NodeIndex node(std::string_view id);
    EdgeIndex addEdge(NodeIndex source, NodeIndex target);
    /// The number of the attribute of this name, which is added if it is new. Layout coordinates are incidental.
    Index column(Kind kind, const QString& name);
    /// To set its flags. Valid until the next column is added.
    Attribute& attribute(Kind kind, Index column) { return m_graph.attributes[kind][column]; }

    void set(Kind kind, Index column, Index item, Value value) {
        std::vector<Value>& values = attribute(kind, column).values;
        if (item == values.size() && item < values.capacity() && item < m_room[kind]) {
            values.push_back(value);
        } else {
            place(kind, values, item, value);
        }
    }

    /// An empty text is no value.
    Value text(std::string_view text);
    /// For formats without types: a number if writing it back gives the text again, so that 007 and 1.10 stay texts.
    Value numberOrText(std::string_view text);

    /// What has been built so far. Attributes may still lack their last values.
    const Graph& graph() const { return m_graph; }
    /// Throws Error if so many nodes or edges, with the attributes so far, are past the limit on values.
    void checkValueCount(Kind kind, Index items) const;
    Graph finish(bool directed);

private:
    void place(Kind kind, std::vector<Value>& values, Index item, Value value);

    QString m_name;
    Graph m_graph;
    ByKind<QHash<QString, Index>> m_columns;
    /// How many items the limit on values allows at the present number of attributes.
    ByKind<qint64> m_room;
};

} // namespace lw::graphs
