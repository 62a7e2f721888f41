// NetGameSim writes an array of nodes and an array of edges, each on one line of up to gigabytes. The file is read in
// pieces, each cut after its last whole record and given to simdjson as an array of its own.

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/readers.h"
#include "core/io/input/input_file.h"
#include "core/io/input/steady_file.h"

#include <simdjson.h>

namespace lw::graphs {
namespace {

constexpr qint64 jsonPieceBytes = 256 * 1024;

/// Follows brackets and quotes from piece to piece.
class RecordScanner {
public:
    /// Goes on from inside an array. Returns where that array closes, or npos.
    std::size_t scan(std::string_view text, std::size_t from) {
        static constexpr auto steps = [] {
            std::array<int, 256> table{};
            table['{'] = table['['] = 1;
            table['}'] = table[']'] = -1;
            table['\\'] = 2;
            return table;
        }();
        bool inString = m_inString;
        std::size_t at = from + std::exchange(m_skipped, 0);
        for (; at < text.size(); ++at) {
            inString ^= text[at] == '"';
            const int step = steps[quint8(text[at])];
            if (step == 0) [[likely]] {
                continue;
            }
            if (step == 2) {
                ++at;
            } else if (!inString) {
                m_depth += step;
                if (m_depth < 0) {
                    return at;
                }
                recordsEnd = m_depth == 0 ? at + 1 : recordsEnd;
            }
        }
        m_skipped = at - text.size();
        m_inString = inString;
        return std::string_view::npos;
    }

    /// The end of the last whole record, or 0.
    std::size_t recordsEnd = 0;

private:
    qint64 m_depth = 0;
    bool m_inString = false;
    std::size_t m_skipped = 0;
};

class JsonReader {
public:
    explicit JsonReader(const GraphInput& input) : m_input(input), m_file(input.path), m_builder(input.path) {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            throw Error({input.path}, Tr::tr("cannot be read: %1").arg(m_file.errorString()));
        }
        if (m_file.size() > limits::graphStreamBytes) {
            throw Error({input.path},
                        Tr::tr("is larger than the limit of %1 MiB.").arg(limits::graphStreamBytes / limits::mebibyte));
        }
        input.progress.begin(Tr::tr("Reading"), m_file.size());
    }

    Graph read() {
        if (readMore() && m_text.starts_with("\xEF\xBB\xBF")) {
            drop(3);
        }
        for (const Kind kind : kinds) {
            readArray(kind);
        }
        if (nextSign() != 0) {
            throw invalid(Tr::tr("there is more content after the edges"));
        }
        assumeNoValuableData();
        return m_builder.finish(true);
    }

private:
    struct Member {
        std::string key;
        Index column = none;
    };

    Error invalid(const QString& cause) const {
        return {
            {m_input.path, m_line},
            Tr::tr("is not in NetGameSim's JSON format (an array of nodes, then an array of edges): %1.").arg(cause)};
    }

    bool readMore() {
        const std::size_t kept = m_text.size();
        m_text.resize(kept + jsonPieceBytes);
        const qint64 count = m_file.read(m_text.data() + kept, jsonPieceBytes);
        if (count < 0) {
            throw Error({m_input.path}, Tr::tr("cannot be read: %1").arg(m_file.errorString()));
        }
        m_text.resize(kept + std::size_t(count));
        m_input.progress.advance(count);
        return count > 0;
    }

    void drop(std::size_t count) {
        m_line += io::countLineEnds({m_text.data(), qsizetype(count)});
        m_text.erase(0, count);
    }

    /// Drops white space. 0 at the end of the file.
    char nextSign() {
        do {
            drop(std::min(m_text.size(), m_text.find_first_not_of(" \t\r\n")));
        } while (m_text.empty() && readMore());
        return m_text.empty() ? '\0' : m_text.front();
    }

    void readArray(Kind kind) {
        if (nextSign() != '[') {
            throw invalid(Tr::tr("an array must start here"));
        }
        m_members.clear();
        // The text always starts with the sign before a record, which becomes the bracket of the piece.
        while (true) {
            if (m_text.size() < jsonPieceBytes / 2) {
                readMore();
            }
            // A cut anywhere but between two records leaves invalid JSON, so a guess that parses is right.
            const std::size_t guess = m_text.rfind("},{");
            if (guess == std::string::npos || parse(kind, guess + 1) != simdjson::SUCCESS) {
                if (const auto error = parse(kind, lengthOfWholeRecords())) {
                    throw invalid(QString::fromUtf8(simdjson::error_message(error)));
                }
            }
            const char sign = nextSign();
            if (sign == ']') {
                drop(1);
                return;
            }
            if (sign != ',') {
                throw invalid(Tr::tr("a comma or bracket is missing, so the file may be cut short"));
            }
        }
    }

    std::size_t lengthOfWholeRecords() {
        RecordScanner scanner;
        std::size_t end = scanner.scan(m_text, 1);
        while (end == std::string_view::npos && scanner.recordsEnd == 0) {
            const std::size_t scanned = m_text.size();
            if (scanned > limits::graphRecordBytes || !readMore()) {
                throw invalid(Tr::tr("a record does not end, so the file may be cut short"));
            }
            end = scanner.scan(m_text, scanned);
        }
        return end == std::string_view::npos ? scanner.recordsEnd : end;
    }

    /// Takes the records in so much of the text, or nothing if that is not valid JSON.
    simdjson::error_code parse(Kind kind, std::size_t length) {
        m_piece.reserve(length + 1 + simdjson::SIMDJSON_PADDING);
        m_piece.assign(m_text, 0, length).append("]").front() = '[';
        simdjson::dom::array records;
        if (const auto error = m_parser.parse(m_piece.data(), m_piece.size(), false).get(records)) {
            return error;
        }
        for (const simdjson::dom::element element : records) {
            simdjson::dom::object record;
            if (element.get(record) != simdjson::SUCCESS) {
                throw invalid(Tr::tr("a record is not an object"));
            }
            add(kind, record);
        }
        drop(length);
        return simdjson::SUCCESS;
    }

    NodeIndex nodeNumbered(std::int64_t id) {
        // The table grows with the graph, and not with what one id claims.
        constexpr qint64 idsPerNode = 16;
        if (id < 0 || id > idsPerNode * (qint64(m_builder.graph().ids.size()) + 1024)) {
            return m_builder.node(std::to_string(id));
        }
        m_nodesById.resize(std::max(m_nodesById.size(), std::size_t(id) + 1), none);
        NodeIndex& node = m_nodesById[std::size_t(id)];
        return node = node != none ? node : m_builder.node(std::to_string(id));
    }

    NodeIndex nodeOf(simdjson::simdjson_result<simdjson::dom::element> id) {
        if (std::int64_t number = 0; id.get(number) == simdjson::SUCCESS) {
            return nodeNumbered(number);
        }
        if (std::string_view text; id.get(text) == simdjson::SUCCESS && !text.empty()) {
            return m_builder.node(text);
        }
        throw invalid(Tr::tr("a node has no \"id\", or an edge has no \"fromNode\" or \"toNode\""));
    }

    void add(Kind kind, simdjson::dom::object record) {
        const Index count = m_builder.graph().count(kind);
        const NodeIndex first = nodeOf(kind == Kind::Node ? record["id"] : record["fromNode"]["id"]);
        const Index item = kind == Kind::Node ? first : m_builder.addEdge(first, nodeOf(record["toNode"]["id"]));
        if (item != count) {
            throw invalid(Tr::tr("two nodes have the id %1").arg(m_builder.graph().id(item)));
        }
        std::size_t place = 0;
        for (const auto [key, value] : record) {
            // Records list their members in the same order, so a name is seldom looked up.
            m_members.resize(std::max(m_members.size(), place + 1), {.key = "id"});
            Member& member = m_members[place++];
            if (member.key != key) {
                const bool isEnd = key == "id" || key == "fromNode" || key == "toNode";
                member = {std::string(key), isEnd ? none : m_builder.column(kind, toQString(key))};
            }
            if (member.column != none) {
                m_builder.set(kind, member.column, item, valueOf(value));
            }
        }
    }

    Value valueOf(simdjson::dom::element element) {
        using Type = simdjson::dom::element_type;
        switch (element.type()) {
        case Type::DOUBLE:
            return Value::ofNumber(double(element));
        case Type::INT64:
            if (const auto number = double(element); std::abs(number) < 1e15) {
                return Value::ofNumber(number);
            }
            break;
        case Type::BOOL:
            return m_builder.text(bool(element) ? "true" : "false");
        case Type::STRING:
            return m_builder.numberOrText(std::string_view(element));
        case Type::NULL_VALUE:
            return {};
        default:
            break;
        }
        return m_builder.text(simdjson::minify(element));
    }

    /// Versions before late 2023 lack the field.
    void assumeNoValuableData() {
        const Graph& graph = m_builder.graph();
        if (graph.attribute(Kind::Node, u"storedValue") && !graph.attribute(Kind::Node, u"valuableData")) {
            const Index column = m_builder.column(Kind::Node, "valuableData");
            for (NodeIndex node = 0; node < graph.ids.size(); ++node) {
                m_builder.set(Kind::Node, column, node, m_builder.text("false"));
            }
        }
    }

    const GraphInput& m_input;
    io::SteadyFile m_file;
    GraphBuilder m_builder;
    simdjson::dom::parser m_parser;
    std::string m_text;
    std::string m_piece;
    std::vector<Member> m_members;
    /// Spares small ids a look-up by text.
    std::vector<NodeIndex> m_nodesById;
    qint64 m_line = 1;
};

} // namespace

Graph readNetGameSimJson(const GraphInput& input) {
    return JsonReader(input).read();
}

} // namespace lw::graphs
