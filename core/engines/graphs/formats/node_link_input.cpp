// networkx and D3 write lists of nodes and of links. Cytoscape has such lists under "elements", with each record's
// values under "data".

#include "core/base/mapped.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/node_names.h"
#include "core/engines/graphs/formats/readers.h"
#include "core/io/tables/json.h"

namespace lw::graphs {
namespace {

using Spans = std::vector<io::JsonSpan>;

const io::JsonSpan* memberOf(const Spans& members, std::initializer_list<QStringView> names) {
    const auto found = std::ranges::find_first_of(members, names, {}, &io::JsonSpan::key);
    return found == members.end() ? nullptr : &*found;
}

/// Spells a list as Python does a tuple, which is how networkx's other formats name such a node.
QString spellingOf(const io::JsonValue& value) {
    if (value.kind == io::JsonValue::Kind::Scalar) {
        return value.text;
    }
    const auto part = [](const io::JsonValue& child) {
        return (child.key.isEmpty() ? QString() : child.key + ": ") + spellingOf(child);
    };
    return u'(' + mapped<QStringList>(value.children, part).join(", ") + u')';
}

class NodeLinkReader {
public:
    explicit NodeLinkReader(const GraphInput& input)
        : m_input(input), m_file(input.path, input.options, input.progress), m_builder(input.path) {}

    Graph read() {
        const Spans top = m_file.values();
        if (top.size() > 1) {
            throw Error({m_input.path, top[1].line},
                        Tr::tr("has more content after the end of its graph. Put each graph in a file of its own."));
        }
        const Spans members = top[0].isObject() ? m_file.partsOf(top[0]) : Spans();
        if (const io::JsonSpan* elements = top[0].isArray() ? top.data() : memberOf(members, {u"elements"})) {
            readElements(*elements);
        } else {
            readLists(members);
        }
        const io::JsonSpan* directed = memberOf(members, {u"directed"});
        if (!directed) {
            m_input.notes << Tr::tr("%1 does not say whether its edges are directed. They were read as going from "
                                    "source to target.")
                                 .arg(m_input.path);
        }
        Graph graph = m_builder.finish(!directed || directed->bytes != "false");
        if (!m_hasIds && graph.attribute(Kind::Node, u"name")) {
            takeIdsFrom(graph, "name");
        }
        return graph;
    }

private:
    Spans recordsIn(const io::JsonSpan* list) {
        if (list && !list->isArray()) {
            throw Error({m_input.path, list->line}, Tr::tr("\"%1\" must be a list.").arg(list->key));
        }
        return list ? m_file.partsOf(*list) : Spans();
    }

    void forEachRecord(const Spans& records, const std::function<void(const io::JsonValue&)>& take) {
        for (const io::JsonSpan& record : records) {
            m_input.progress.checkpoint();
            m_line = record.line;
            take(m_file.parse(record));
        }
    }

    void readLists(const Spans& members) {
        const io::JsonSpan* links = memberOf(members, {u"links", u"edges"});
        if (!links && memberOf(members, {u"adjacency"})) {
            throw Error({m_input.path}, Tr::tr("is networkx's adjacency JSON, which cannot be imported. Write the "
                                               "graph with node_link_data()."));
        }
        if (!links) {
            throw Error({m_input.path}, Tr::tr("has no list of \"links\" or \"edges\". Add one, even if it is empty."));
        }
        forEachRecord(recordsIn(memberOf(members, {u"nodes"})), [&](const io::JsonValue& node) { addNode(node); });
        const Spans records = recordsIn(links);
        m_linksByPlace = linkByPlace(records);
        forEachRecord(records, [&](const io::JsonValue& link) { addEdge(link); });
    }

    /// D3 up to version 3, and networkx 1, give a node's place in its list instead of its id.
    bool linkByPlace(const Spans& links) {
        const TextTable& ids = m_builder.graph().ids;
        bool hasStranger = false;
        for (const io::JsonSpan& span : links) {
            m_input.progress.checkpoint();
            const io::JsonValue link = m_file.parse(span);
            for (const QString& end : {link[u"source"].text, link[u"target"].text}) {
                bool isNumber = false;
                if (end.toUInt(&isNumber) >= ids.size() || !isNumber) {
                    return false;
                }
                hasStranger = hasStranger || ids.find(end) == none;
            }
        }
        return hasStranger;
    }

    void readElements(const io::JsonSpan& elements) {
        Spans records;
        if (elements.isObject()) {
            const Spans groups = m_file.partsOf(elements);
            records = recordsIn(memberOf(groups, {u"nodes"}));
            std::ranges::move(recordsIn(memberOf(groups, {u"edges"})), std::back_inserter(records));
        } else {
            records = recordsIn(&elements);
        }
        forEachRecord(records, [&](const io::JsonValue& element) {
            const io::JsonValue& data = element[u"data"];
            const QString& group = element[u"group"].text;
            const auto has = [&](QStringView key) { return !spellingOf(data[key]).isEmpty(); };
            const bool isEdge = group.isEmpty() ? has(u"source") && has(u"target") : group == u"edges";
            isEdge ? addEdge(data) : addNode(data);
        });
        // The Cytoscape program numbers the items anew in each session, and names an edge after its ends.
        if (m_builder.graph().attribute(Kind::Node, u"SUID")) {
            markIncidental(Kind::Node, {"SUID", "selected", "shared_name"});
            markIncidental(Kind::Edge, {"SUID", "selected", "shared_name", "name", "shared_interaction"});
        }
    }

    void markIncidental(Kind kind, const QStringList& names) {
        for (Index column = 0; column < m_builder.graph().attributes[kind].size(); ++column) {
            Attribute& attribute = m_builder.attribute(kind, column);
            attribute.isIncidental = attribute.isIncidental || names.contains(attribute.name);
        }
    }

    Error missing(QStringView key) const {
        return {{m_input.path, m_line}, Tr::tr("this node or edge has no \"%1\". Give it one.").arg(key)};
    }

    void addNode(const io::JsonValue& record) {
        const bool isBare = record.kind != io::JsonValue::Kind::Object;
        // D3's nodes often have only a name, which need not be unique.
        const bool hasId = isBare || !spellingOf(record[u"id"]).isEmpty();
        if (m_declared.size() == 0) {
            m_hasIds = hasId;
        }
        if (m_hasIds && !hasId) {
            throw missing(u"id");
        }
        const QString id = m_hasIds ? spellingOf(isBare ? record : record[u"id"]) : QString::number(m_declared.size());
        if (id.isEmpty()) {
            throw missing(u"id");
        }
        const NodeIndex node = m_builder.node(id.toStdString());
        if (const Index known = m_declared.size(); m_declared.add(node) != known) {
            throw repeatedId({m_input.path, m_line}, id);
        }
        if (!m_hasIds) {
            m_nodesByName.insert(record[u"name"].text, node);
        }
        if (!isBare) {
            copyMembers(Kind::Node, node, record, {});
        }
    }

    NodeIndex endOf(const io::JsonValue& link, QStringView key, QStringView otherKey) {
        const io::JsonValue& end = spellingOf(link[key]).isEmpty() ? link[otherKey] : link[key];
        // A simulation in D3 replaces each end by the node itself.
        const QString id = spellingOf(end.kind == io::JsonValue::Kind::Object ? end[u"id"] : end);
        if (id.isEmpty()) {
            throw missing(key);
        }
        if (m_linksByPlace) {
            return id.toUInt();
        }
        const bool isName = !m_hasIds && m_builder.graph().ids.find(id) == none && m_nodesByName.contains(id);
        return isName ? m_nodesByName.value(id) : m_builder.node(id.toStdString());
    }

    void addEdge(const io::JsonValue& record) {
        const NodeIndex source = endOf(record, u"source", u"from");
        copyMembers(Kind::Edge, m_builder.addEdge(source, endOf(record, u"target", u"to")), record, {});
    }

    /// An object's members get names such as "position.x".
    void copyMembers(Kind kind, Index item, const io::JsonValue& object, const QString& prefix) {
        const bool hasSource = !spellingOf(object[u"source"]).isEmpty();
        for (const io::JsonValue& member : object.children) {
            const bool isEnd = hasSource ? member.key == u"source" || member.key == u"target"
                                         : member.key == u"from" || member.key == u"to";
            if (prefix.isEmpty() && (member.key == u"id" || (kind == Kind::Edge && isEnd))) {
                continue;
            }
            if (member.kind == io::JsonValue::Kind::Object) {
                copyMembers(kind, item, member, prefix + member.key + u'.');
            } else {
                m_builder.set(kind, m_builder.column(kind, prefix + member.key), item,
                              m_builder.numberOrText(spellingOf(member).toStdString()));
            }
        }
    }

    const GraphInput& m_input;
    io::JsonFile m_file;
    GraphBuilder m_builder;
    Numbering m_declared;
    QHash<QString, NodeIndex> m_nodesByName;
    qint64 m_line = 0;
    bool m_hasIds = true;
    bool m_linksByPlace = false;
};

} // namespace

Graph readNodeLinkJson(const GraphInput& input) {
    return NodeLinkReader(input).read();
}

} // namespace lw::graphs
