#include "core/base/tr.h"
#include "core/engines/graphs/formats/java_stream.h"
#include "core/engines/graphs/formats/readers.h"
#include "core/io/input/input_file.h"

namespace lw::graphs {
namespace {

using JavaItem = JavaStream::Item;

/// In the order of their declaration, which the hash of a child follows.
constexpr std::array nodeScalars{"id",       "children",           "props",         "currentDepth", "propValueRange",
                                 "maxDepth", "maxBranchingFactor", "maxProperties", "storedValue",  "valuableData"};
constexpr std::array edgeScalars{"actionType", "fromId", "toId", "resultingValue", "cost"};

/// Scala's hash of a case class: MurmurHash3 over its name's hash and its fields.
class ProductHash {
public:
    explicit ProductHash(std::string_view className) {
        quint32 ofName = 0;
        for (const char letter : className) {
            ofName = 31 * ofName + quint32(letter);
        }
        add(ofName);
        m_fieldCount = 0;
    }

    void add(quint32 word) {
        m_hash = std::rotl(m_hash ^ (std::rotl(word * 0xCC9E2D51, 15) * 0x1B873593), 13) * 5 + 0xE6546B64;
        ++m_fieldCount;
    }

    qint32 finish() const {
        quint32 hash = m_hash ^ m_fieldCount;
        hash = (hash ^ (hash >> 16U)) * 0x85EBCA6B;
        hash = (hash ^ (hash >> 13U)) * 0xC2B2AE35;
        return qint32(hash ^ (hash >> 16U));
    }

private:
    quint32 m_hash = 0xCAFEBABE;
    quint32 m_fieldCount = 0;
};

class NgsReader {
public:
    NgsReader(const JavaStream& stream, const QString& path) : m_stream(stream), m_path(path), m_builder(path) {}

    Graph read() {
        // The copies of nodes inside edges may be out of date, so they give only ids.
        for (const JavaItem record : m_stream.extras(m_stream.root())) {
            if (m_stream.className(record).ends_with(".NodeObject")) {
                addNode(record);
            } else if (m_stream.className(record).ends_with(".Action")) {
                addEdge(record);
            }
        }
        return m_builder.finish(true);
    }

private:
    NodeIndex nodeOf(JavaItem record) {
        const JavaItem id = m_stream.field(record, "id");
        if (id.type != JavaItem::Type::Number) {
            throw Error({m_path}, Tr::tr("is not a NetGameSim graph: a node has no id."));
        }
        return m_builder.node(spellNumber(id.number));
    }

    /// Looks inside Some and Integer.
    JavaItem unboxed(JavaItem item) const {
        for (int box = 0; box < 2 && item.type == JavaItem::Type::Handle; ++box) {
            item = m_stream.field(item, "value");
        }
        return item;
    }

    void set(Kind kind, Index item, const char* name, JavaItem given) {
        Value value;
        if (given.type == JavaItem::Type::Number) {
            value = m_builder.numberOrText(spellNumber(given.number));
        } else if (given.type == JavaItem::Type::Boolean || std::string_view(name) == "valuableData") {
            value = m_builder.text(given.number != 0 ? "true" : "false");
        }
        m_builder.set(kind, m_builder.column(kind, name), item, value);
    }

    void addNode(JavaItem record) {
        const NodeIndex node = nodeOf(record);
        for (const char* name : std::span(nodeScalars).subspan(1)) {
            set(Kind::Node, node, name, m_stream.field(record, name));
        }
        m_builder.set(Kind::Node, propertiesColumn(m_builder), node, listOf(m_stream.field(record, "properties")));
        m_builder.set(Kind::Node, childHashesColumn(m_builder), node,
                      listOf(m_stream.field(record, "childrenObjects")));
    }

    void addEdge(JavaItem record) {
        const NodeIndex source = nodeOf(m_stream.field(record, "fromNode"));
        const EdgeIndex edge = m_builder.addEdge(source, nodeOf(m_stream.field(record, "toNode")));
        for (const char* name : edgeScalars) {
            set(Kind::Edge, edge, name, unboxed(m_stream.field(record, name)));
        }
    }

    /// Integers as they are, and nodes as their hashes. Nodes may share a list, which is spelt only once.
    Value listOf(JavaItem list) {
        const Index number = m_listHandles.add(list.handle);
        if (number == m_lists.size()) {
            std::string text;
            for (const JavaItem member : m_stream.extras(list)) {
                if (m_stream.className(member).ends_with(".NodeObject")) {
                    text.append(std::to_string(hashOfChild(member))).append(" ");
                } else if (const JavaItem integer = unboxed(member); integer.type == JavaItem::Type::Number) {
                    text.append(spellNumber(integer.number)).append(" ");
                }
            }
            m_lists.push_back(m_builder.text(trimmed(text)));
        }
        return m_lists[number];
    }

    qint32 hashOfChild(JavaItem child) const {
        ProductHash hash("NodeObject");
        for (const std::string_view name : nodeScalars) {
            const JavaItem value = m_stream.field(child, name);
            const auto bits = std::bit_cast<quint64>(value.number);
            if (value.type == JavaItem::Type::Boolean) {
                hash.add(value.number != 0 ? 1231 : 1237);
            } else if (value.type == JavaItem::Type::Number) {
                const bool isInteger = name != "storedValue" && std::abs(value.number) <= 0x1p31;
                hash.add(isInteger ? quint32(qint64(value.number)) : quint32(bits ^ (bits >> 32U)));
            }
        }
        return hash.finish();
    }

    const JavaStream& m_stream;
    QString m_path;
    GraphBuilder m_builder;
    Numbering m_listHandles;
    std::vector<Value> m_lists;
};

} // namespace

Index propertiesColumn(GraphBuilder& builder) {
    const Index column = builder.column(Kind::Node, QStringLiteral("properties"));
    builder.attribute(Kind::Node, column).isList = true;
    return column;
}

Index childHashesColumn(GraphBuilder& builder) {
    const Index column = builder.column(Kind::Node, QStringLiteral("childHashes"));
    builder.attribute(Kind::Node, column).isList = true;
    builder.attribute(Kind::Node, column).revealsIds = true;
    return column;
}

Graph readNgs(const GraphInput& input) {
    input.progress.begin(Tr::tr("Reading"), 1);
    const QByteArray bytes = io::openFile(input.path)->readAll();
    const JavaStream stream({bytes.constData(), std::size_t(bytes.size())}, input.path, input.progress);
    return NgsReader(stream, input.path).read();
}

} // namespace lw::graphs
