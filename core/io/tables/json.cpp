#include "core/io/tables/json.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/input/input_file.h"
#include "core/io/tables/table_size.h"

#include <QFileInfo>
#include <QLocale>

#include <simdjson.h>

#include <cmath>

namespace lw::io {
namespace {

QString textOfUtf8(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

Error invalidJson(const Location& location, const QString& cause) {
    return {location, Tr::tr("is not valid JSON: %1").arg(cause)};
}

/// Finds where values start and end, by their quotes and brackets alone.
class JsonSplitter {
public:
    JsonSplitter(const QString& path, std::string_view text, qint64 line) : m_location{path, line}, m_text(text) {}

    bool atEnd() {
        while (m_at < m_text.size() && isSpace(m_text[m_at])) {
            step();
        }
        return m_at == m_text.size();
    }

    void expect(char sign) {
        if (atEnd() || m_text[m_at] != sign) {
            throw invalidJson(m_location, Tr::tr("\"%1\" is missing here.").arg(QLatin1Char(sign)));
        }
        step();
    }

    JsonSpan takeValue() {
        if (atEnd() || !QByteArrayView("{[\"-0123456789tfn").contains(m_text[m_at])) {
            constexpr std::size_t shown = 20;
            const std::string_view found = m_text.substr(m_at, shown);
            throw invalidJson(
                m_location,
                found.empty()
                    ? Tr::tr("a value is missing. Check for an extra comma.")
                    : Tr::tr("\"%1\" is not a JSON value. JSON does not allow comments, NaN or surrounding text.")
                          .arg(excerpt(textOfUtf8(found))));
        }
        const std::size_t start = m_at;
        const qint64 line = m_location.line;
        if (m_text[m_at] == '{' || m_text[m_at] == '[') {
            skipContainer();
        } else if (m_text[m_at] == '"') {
            skipString();
        } else {
            m_at = std::min(m_text.size(), m_text.find_first_of(", \t\r\n", m_at));
        }
        if (++m_valueCount > limits::tableRows) {
            throw Error(
                m_location,
                Tr::tr("has more than the limit of %1 records. Split it into several files.").arg(limits::tableRows));
        }
        return {.bytes = m_text.substr(start, m_at - start), .line = line};
    }

private:
    static bool isSpace(char sign) { return sign == ' ' || sign == '\n' || sign == '\r' || sign == '\t'; }

    void step() {
        const char sign = m_text[m_at++];
        if (sign == '\n' || (sign == '\r' && !m_text.substr(m_at).starts_with('\n'))) {
            ++m_location.line;
        }
    }

    void skipString() {
        for (++m_at; m_at < m_text.size() && m_text[m_at] != '\n'; m_at += m_text[m_at] == '\\' ? 2 : 1) {
            if (m_text[m_at] == '"') {
                ++m_at;
                return;
            }
        }
        throw invalidJson(m_location, Tr::tr("a string does not end on its line. The file may be cut short."));
    }

    void skipContainer() {
        std::string closers;
        while (m_at < m_text.size()) {
            const char sign = m_text[m_at];
            if (sign == '"') {
                skipString();
            } else if (sign == '}' || sign == ']') {
                expect(closers.back());
                closers.pop_back();
                if (closers.empty()) {
                    return;
                }
            } else {
                if (sign == '{' || sign == '[') {
                    closers += sign == '{' ? '}' : ']';
                }
                if (sign == ',' && ++m_commaCount >= limits::tableCells) {
                    TableSize{.cells = m_commaCount + 1}.check(m_location.file, m_location.line);
                }
                if (closers.size() > limits::nesting) {
                    throw Error(m_location,
                                Tr::tr("is nested deeper than the limit of %1 levels.").arg(limits::nesting));
                }
                step();
            }
        }
        throw invalidJson(m_location, Tr::tr("it ends inside an array or object. The file may be cut short."));
    }

    Location m_location;
    std::string_view m_text;
    std::size_t m_at = 0;
    qint64 m_valueCount = 0;
    /// Tells too many values before they are parsed, which takes forty times the memory of their text.
    qint64 m_commaCount = 0;
};

QString textOfReal(double number) {
    // Past this a double has gaps, and written out it would show digits that the file does not have.
    constexpr double lastExact = 0x1p53;
    const bool isWhole = std::abs(number) <= lastExact && number == std::floor(number);
    return isWhole ? QString::number(qint64(number)) : QString::number(number, 'g', QLocale::FloatingPointShortest);
}

JsonValue valueOf(simdjson::dom::element element) {
    using Type = simdjson::dom::element_type;
    JsonValue value;
    switch (element.type()) {
    case Type::ARRAY:
        value.kind = JsonValue::Kind::Array;
        for (const simdjson::dom::element child : simdjson::dom::array(element)) {
            value.children.push_back(valueOf(child));
        }
        break;
    case Type::OBJECT:
        value.kind = JsonValue::Kind::Object;
        for (const simdjson::dom::key_value_pair member : simdjson::dom::object(element)) {
            value.children.emplace_back(valueOf(member.value)).key = textOfUtf8(member.key);
        }
        break;
    case Type::STRING:
        value.text = textOfUtf8(std::string_view(element));
        break;
    case Type::DOUBLE:
        value.text = textOfReal(double(element));
        break;
    case Type::NULL_VALUE:
        break;
    default:
        value.text = textOfUtf8(simdjson::minify(element));
    }
    return value;
}

} // namespace

const JsonValue& JsonValue::operator[](QStringView name) const {
    static const JsonValue nothing;
    const auto member = std::ranges::find_if(children, [&](const JsonValue& child) { return child.key == name; });
    return member == children.end() ? nothing : *member;
}

struct JsonFile::Parser {
    simdjson::dom::parser dom;
};

JsonFile::JsonFile(const QString& path, const QVariantMap& options, const Progress& progress)
    : m_path(path), m_parser(std::make_unique<Parser>()) {
    m_text.reserve(std::min(QFileInfo(path).size(), limits::fileBytes) + 1);
    readText(path, options, progress, [&](QByteArrayView piece) { m_text.append(piece); });
}

JsonFile::~JsonFile() = default;

std::vector<JsonSpan> JsonFile::values() const {
    std::vector<JsonSpan> values;
    JsonSplitter splitter(m_path, {m_text.constData(), std::size_t(m_text.size())}, 1);
    do {
        values.push_back(splitter.takeValue());
    } while (!splitter.atEnd());
    return values;
}

std::vector<JsonSpan> JsonFile::partsOf(const JsonSpan& container) {
    std::vector<JsonSpan> parts;
    JsonSplitter splitter(m_path, container.bytes.substr(1, container.bytes.size() - 2), container.line);
    while (!splitter.atEnd()) {
        if (!parts.empty()) {
            splitter.expect(',');
        }
        QString key;
        if (container.isObject()) {
            key = parse(splitter.takeValue()).text;
            splitter.expect(':');
        }
        parts.emplace_back(splitter.takeValue()).key = key;
    }
    return parts;
}

JsonValue JsonFile::parse(const JsonSpan& span) {
    simdjson::dom::element root;
    if (const auto error = m_parser->dom.parse(span.bytes.data(), span.bytes.size()).get(root)) {
        // Parsing its parts in turn finds the line of the one at fault.
        if (span.isArray() || span.isObject()) {
            for (const JsonSpan& part : partsOf(span)) {
                parse(part);
            }
        }
        throw invalidJson({m_path, span.line},
                          Tr::tr("%1 cannot be read (%2).")
                              .arg(excerpt(textOfUtf8(span.bytes)), QString::fromUtf8(simdjson::error_message(error))));
    }
    return valueOf(root);
}

void addFlattened(Table& table, Row& row, const QString& name, const JsonValue& value) {
    if (value.kind == JsonValue::Kind::Scalar) {
        row.add(table.column(name), value.text);
    }
    for (const JsonValue& child : value.children) {
        const bool isMember = value.kind == JsonValue::Kind::Object;
        addFlattened(table, row, isMember ? (name.isEmpty() ? child.key : name + u'.' + child.key) : name, child);
    }
}

} // namespace lw::io
