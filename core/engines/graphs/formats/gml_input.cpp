#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/graphs/formats/readers.h"

#include <QRegularExpression>

namespace lw::graphs {
namespace {

/// GML is ASCII, and spells the rest of ISO 8859-1 as HTML does. Gives 0 for any other name.
char32_t characterNamed(const QString& name) {
    static const QHash<QString, char32_t> markup{
        {"amp", U'&'}, {"quot", U'"'}, {"lt", U'<'}, {"gt", U'>'}, {"apos", U'\''}};
    static const QStringList fromA0 =
        QString(
            "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 "
            "acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde "
            "Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc "
            "Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml "
            "aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc "
            "otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml")
            .split(u' ');
    const qsizetype place = fromA0.indexOf(name);
    return place < 0 ? markup.value(name) : char32_t(0xA0 + place);
}

std::string withoutEntities(std::string_view text) {
    if (text.find('&') == std::string_view::npos) {
        return std::string(text);
    }
    static const QRegularExpression entity("&(?:#(\\d{1,7})|#[xX]([0-9a-fA-F]{1,6})|(\\w{2,6}));");
    const QString source = toQString(text);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(source)) {
        const char32_t code =
            match.captured(1).toUInt() + match.captured(2).toUInt(nullptr, 16) + characterNamed(match.captured(3));
        if (code == 0) {
            continue;
        }
        plain += source.mid(done, match.capturedStart() - done) + QString::fromUcs4(&code, 1);
        done = match.capturedEnd();
    }
    return (plain + source.mid(done)).toStdString();
}

class GmlReader {
public:
    explicit GmlReader(const GraphInput& input) : m_input(input), m_text(input.text()), m_builder(input.path) {}

    Graph read() {
        for (std::string_view key = next(); key != "graph"; key = next()) {
            Entries unused;
            readValue(std::string(key), unused, 0);
        }
        if (next() != "[") {
            throw error(Tr::tr("is not valid GML: \"[\" is missing here."));
        }
        bool directed = false;
        for (std::string_view key = next(); key != "]"; key = next()) {
            m_input.progress.checkpoint();
            Entries entries;
            readValue({}, entries, 0);
            if (key == "node" || key == "edge") {
                add(key == "node" ? Kind::Node : Kind::Edge, entries);
            } else if (key == "directed") {
                directed = entries.size() == 1 && entries.front().value == "1";
            }
        }
        refuseSecondGraph();
        return m_builder.finish(directed);
    }

private:
    struct Entry {
        std::string name;
        std::string value;
        bool isQuoted = false;
    };
    using Entries = std::vector<Entry>;

    Error error(const QString& cause) const { return m_input.errorAt(m_text, m_at, cause); }

    /// False at the end of the file.
    bool skipBlanks() {
        const std::string_view text = m_text;
        m_at = text.find_first_not_of(" \t\r\n", m_at);
        while (m_at < text.size() && (text[m_at] == '#' || text.substr(m_at).starts_with("```"))) {
            m_at = text.find_first_not_of(" \t\r\n", text.find_first_of("\r\n", m_at));
        }
        return m_at < text.size();
    }

    void refuseSecondGraph() {
        while (skipBlanks()) {
            if (const std::string_view key = next(); key == "graph" || key == "node" || key == "edge") {
                throw error(
                    Tr::tr("has more content after the end of its graph. Put each graph in a file of its own."));
            }
        }
    }

    std::string_view next() {
        const std::string_view text = m_text;
        skipBlanks();
        const std::size_t start = m_at;
        const std::size_t close = start < text.size() && text[start] == '"' ? text.find('"', start + 1) : start;
        if (close >= text.size()) {
            throw error(Tr::tr("ends in the middle of the graph. The file may be cut short."));
        }
        const bool isWord = close == start && text[start] != '[' && text[start] != ']';
        m_at = isWord ? text.find_first_of(" \t\r\n[]\"", start) : close + 1;
        return text.substr(start, m_at - start);
    }

    /// A list's members get names such as "graphics.fill".
    void readValue(const std::string& name, Entries& entries, int depth) {
        constexpr std::size_t longestName = 1000;
        if (depth > limits::nesting || name.size() > longestName) {
            throw error(Tr::tr("is nested deeper than the limit of %1 levels.").arg(limits::nesting));
        }
        const std::string_view token = next();
        if (token == "]") {
            throw error(Tr::tr("is not valid GML: a key has no value."));
        }
        if (token != "[") {
            const bool isQuoted = token.starts_with('"');
            entries.push_back(
                {name, isQuoted ? withoutEntities(token.substr(1, token.size() - 2)) : std::string(token), isQuoted});
            return;
        }
        for (std::string_view key = next(); key != "]"; key = next()) {
            readValue(std::string(name).append(name.empty() ? "" : ".").append(key), entries, depth + 1);
        }
    }

    NodeIndex takeNode(Entries& entries, std::string_view key) {
        const auto found = std::ranges::find(entries, key, &Entry::name);
        if (found == entries.end() || found->value.empty()) {
            throw error(Tr::tr("the node or edge that ends here has no \"%1\". Give it one.").arg(toQString(key)));
        }
        const NodeIndex node = m_builder.node(found->value);
        entries.erase(found);
        return node;
    }

    void add(Kind kind, Entries& entries) {
        const NodeIndex first = takeNode(entries, kind == Kind::Node ? "id" : "source");
        const Index item = kind == Kind::Node ? first : m_builder.addEdge(first, takeNode(entries, "target"));
        if (kind == Kind::Node) {
            const Index known = m_declared.size();
            if (m_declared.add(first) != known) {
                throw repeatedId(error({}).location(), m_builder.graph().id(first));
            }
        }
        // A key that repeats is how GML writes a list. An edge's id only numbers it.
        std::erase_if(entries, [](const Entry& entry) { return entry.name == "id"; });
        std::ranges::stable_sort(entries, {}, &Entry::name);
        for (auto entry = entries.begin(); entry != entries.end();) {
            Entry& head = *entry;
            for (++entry; entry != entries.end() && entry->name == head.name; ++entry) {
                head.value.append(" ").append(entry->value);
            }
            const bool isReal = !head.isQuoted && head.value.find_first_of(".eE") != std::string::npos;
            const std::optional<double> real = isReal ? parseNumber(head.value) : std::nullopt;
            m_builder.set(kind, m_builder.column(kind, toQString(head.name)), item,
                          real ? Value::ofNumber(*real) : m_builder.numberOrText(head.value));
        }
    }

    const GraphInput& m_input;
    std::string m_text;
    std::size_t m_at = 0;
    GraphBuilder m_builder;
    Numbering m_declared;
};

} // namespace

Graph readGml(const GraphInput& input) {
    return GmlReader(input).read();
}

} // namespace lw::graphs
