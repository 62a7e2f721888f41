#include "core/engines/rules/data/line_parser.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rules/data/values.h"
#include "core/io/tables/table.h"

#include <simdjson.h>

namespace lw::rules {
namespace {

namespace json = simdjson::ondemand;

static_assert(LineParser::padding >= simdjson::SIMDJSON_PADDING);

/// A number, true, false or null as it is spelt.
std::string_view spellingOf(json::value value) {
    const std::string_view spelling = trimmed(value.raw_json_token());
    // simdjson refuses numbers past a double's range, which are good text.
    const bool isNumber = !spelling.starts_with('+') && !qIsNaN(numberIn(spelling));
    if (!isNumber && spelling != "true" && spelling != "false" && spelling != "null") {
        throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
    }
    return spelling;
}

void appendQuoted(std::string_view text, std::string& compact) {
    compact += '"';
    for (const char letter : text) {
        constexpr std::string_view special = "\"\\\b\f\n\r\t";
        if (const std::size_t at = special.find(letter); at != std::string_view::npos) {
            compact.append(1, '\\').append(1, std::string_view("\"\\bfnrt")[at]);
        } else if (quint8(letter) < 0x20) {
            compact.append("\\u00").append(QByteArray(1, letter).toHex().toStdString());
        } else {
            compact += letter;
        }
    }
    compact += '"';
}

void checkDepth(int depth) {
    if (depth > limits::nesting) {
        throw Error(Tr::tr("The JSON on this line is nested deeper than the limit of %1 levels.").arg(limits::nesting));
    }
}

Error faultOfLine(const simdjson::simdjson_error& error) {
    return Error(error.error() == simdjson::UTF8_ERROR
                     ? Tr::tr("The line is not valid UTF-8. Save the file as UTF-8.")
                     : Tr::tr("The line is not a JSON object. Each line must hold one whole record."));
}

void appendCompact(json::value value, std::string& compact, int depth) {
    checkDepth(depth);
    const std::size_t start = compact.size();
    const auto separate = [&] { compact.append(compact.size() > start + 1 ? "," : ""); };
    switch (value.type()) {
    case json::json_type::array:
        compact += '[';
        for (json::value item : value.get_array()) {
            separate();
            appendCompact(item, compact, depth + 1);
        }
        compact += ']';
        break;
    case json::json_type::object:
        compact += '{';
        for (auto member : value.get_object()) {
            separate();
            appendQuoted(member.unescaped_key(), compact);
            compact += ':';
            appendCompact(member.value(), compact, depth + 1);
        }
        compact += '}';
        break;
    case json::json_type::string:
        appendQuoted(value.get_string(), compact);
        break;
    default:
        compact += spellingOf(value);
    }
}

} // namespace

struct LineParser::State {
    json::parser parser;
    QString timeField;
    std::string compact;
    /// Of the line being read.
    Fields fields;
    bool hasFields = false;
    bool hasOtherMembers = false;
    std::optional<std::string> timestamp;
    std::optional<std::string> changeType;
    std::string pattern;
    std::string id;

    /// Lasts until the next call. None for null.
    std::optional<std::string_view> textOf(json::value value) {
        if (value.type() == json::json_type::string) {
            return value.get_string().value();
        }
        compact.clear();
        appendCompact(value, compact, 1);
        return compact == "null" ? std::nullopt : std::optional<std::string_view>(compact);
    }

    void readMembers(json::object object, bool isOutermost) {
        for (auto member : object) {
            const std::string_view key = member.unescaped_key();
            json::value value = member.value();
            const bool isObject = value.type() == json::json_type::object;
            if (key == "fields" && isObject) {
                readFields(value.get_object());
            } else if (key == "context" && isObject && isOutermost) {
                readMembers(value.get_object(), false);
            } else if (const auto text = textOf(value)) {
                note(key, *text);
            }
        }
    }

    void readFields(json::object object) {
        hasFields = true;
        for (auto field : object) {
            const std::string_view name = field.unescaped_key();
            if (const auto text = textOf(field.value())) {
                fields.add(name, *text);
            }
        }
    }

    void note(std::string_view key, std::string_view text) {
        if (key == "timestamp") {
            timestamp = trimmed(text);
        } else if (key == "changeType") {
            changeType = trimmed(text);
        } else if (key == "patternId") {
            pattern = trimmed(text);
        } else if (key == "contextId") {
            id = trimmed(text);
        } else {
            hasOtherMembers = true;
        }
    }

    void read(std::string_view line) {
        fields.clear();
        hasFields = false;
        hasOtherMembers = false;
        timestamp.reset();
        changeType.reset();
        pattern.clear();
        id.clear();
        json::document document = parser.iterate(line.data(), line.size(), line.size() + padding);
        readMembers(document.get_object(), true);
        expectEnd(document);
    }

    void readFlat(json::object object, const std::string* path, int depth) {
        checkDepth(depth);
        for (auto member : object) {
            const std::string name = nestedName(path, member.unescaped_key());
            json::value value = member.value();
            // Python writes these for numbers that JSON does not have.
            if (const std::string_view word = trimmed(value.raw_json_token());
                word == "NaN" || word == "Infinity" || word == "-Infinity") {
                fields.add(name, word);
            } else if (value.type() == json::json_type::object) {
                readFlat(value.get_object(), &name, depth + 1);
            } else {
                fields.add(name, textOf(value).value_or(""));
            }
            io::checkColumnCount(qint64(fields.size()), {});
        }
    }

    void fillFlat(Record& record) const {
        record.fields = withoutEmpty(fields);
        std::string text;
        for (const QString& part : timeField.split(u',')) {
            text.append(record.fields.find(part.trimmed().toStdString()).value_or("")).push_back(' ');
        }
        const auto time = fineTimeIn(text);
        if (!time) {
            throw Error(Tr::tr("The record has no valid time in the field \"%1\".").arg(timeField));
        }
        record.time = time->milliseconds;
        record.nanoseconds = time->nanoseconds;
    }

    static void expectEnd(json::document& document) {
        if (document.current_location().error() != simdjson::OUT_OF_BOUNDS) {
            throw Error(Tr::tr("There is more text after the JSON object. Put each record on a line of its own."));
        }
    }

    void fillRaw(Record& record) const {
        if (!timestamp || !hasFields) {
            throw Error(changeType
                            ? Tr::tr("This line is a change to a pattern, but the data is being read as raw data. "
                                     "Check the setting \"JSON lines contain\" (on the command line, --datatype).")
                            : Tr::tr("A line of raw data needs a \"timestamp\" and a \"fields\" object."));
        }
        const auto plain = plainTimeIn(*timestamp);
        record.time = plain ? plain->milliseconds : parseTimestamp(*timestamp);
        record.nanoseconds = plain ? plain->nanoseconds : nanosecondsIn(*timestamp);
        if (!record.time) {
            throw Error(Tr::tr("\"%1\" is not a valid timestamp. Write it like 2024-05-06 08:00:00:250.")
                            .arg(io::excerpt(toQString(*timestamp))));
        }
    }

    void fillChange(Record& record) const {
        if (!changeType && timestamp) {
            throw Error(Tr::tr("This line is raw data, but the data is being read as changes to patterns. Check the "
                               "setting \"JSON lines contain\" (on the command line, --datatype)."));
        }
        if (changeType != "+" && changeType != "-" && changeType != "u") {
            throw Error(Tr::tr("A change needs a \"changeType\" of +, - or u."));
        }
        const bool isOneLine = std::ranges::none_of(id, [](char letter) { return quint8(letter) < 0x20; });
        if (pattern.empty() || id.empty() || !isOneLine) {
            throw Error(Tr::tr(
                "A change needs a \"patternId\", and a \"context\" with a \"contextId\" that has no line breaks."));
        }
        record.edit = changeType == "+"   ? Record::Edit::Add
                      : changeType == "-" ? Record::Edit::Delete
                                          : Record::Edit::Update;
        record.group = pattern;
        record.id = id;
    }
};

LineParser::LineParser(const QString& timeField) : m_state(std::make_unique<State>()) {
    m_state->timeField = timeField;
}

LineParser::~LineParser() = default;

std::shared_ptr<Record> LineParser::parse(std::string_view line, std::optional<DataKind> kind) {
    auto record = std::make_shared<Record>();
    if (!m_state->timeField.isEmpty() && kind != DataKind::Changes && !isOfInfuse(line)) {
        flatFields(line);
        m_state->fillFlat(*record);
        return record;
    }
    try {
        m_state->read(line);
    } catch (const simdjson::simdjson_error& error) {
        throw faultOfLine(error);
    }
    if (kind ? kind == DataKind::Changes : m_state->changeType.has_value()) {
        m_state->fillChange(*record);
    } else {
        m_state->fillRaw(*record);
    }
    record->fields = m_state->fields;
    return record;
}

bool LineParser::isOfInfuse(std::string_view line) {
    const State& state = *m_state;
    // Ordinary logs may have "timestamp" and "fields" too, but beside other members, and in another spelling.
    const auto isOrdinary = [&] { return state.hasOtherMembers && std::ranges::count(*state.timestamp, ' ') == 0; };
    return attempt([&] { m_state->read(line); }).succeeded() &&
           (state.changeType ? state.hasFields || !state.pattern.empty() || !state.id.empty()
                             : state.timestamp && state.hasFields && !isOrdinary());
}

const Fields& LineParser::flatFields(std::string_view object) {
    try {
        m_state->fields.clear();
        json::document document = m_state->parser.iterate(object.data(), object.size(), object.size() + padding);
        m_state->readFlat(document.get_object(), nullptr, 1);
        State::expectEnd(document);
    } catch (const simdjson::simdjson_error& error) {
        throw faultOfLine(error);
    }
    return m_state->fields;
}

std::string nestedName(const std::string* object, std::string_view key) {
    // Each member repeats the names of the objects around it.
    constexpr std::size_t longestName = 1024;
    if ((object ? object->size() + 1 : 0) + key.size() > longestName) {
        throw Error(Tr::tr("The name of a field is longer than the limit of %1 bytes.").arg(longestName));
    }
    return (object ? *object + '.' : std::string()).append(key);
}

Fields withoutEmpty(const Fields& fields) {
    Fields filled;
    for (std::size_t field = 0; field < fields.size(); ++field) {
        if (!fields.value(field).empty()) {
            filled.add(fields.name(field), fields.value(field));
        }
    }
    return filled;
}

} // namespace lw::rules
