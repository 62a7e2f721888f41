#include "core/engines/rules/language/text_builtins.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace lw::rules {
namespace {

bool startsCodePoint(char byte) {
    return (quint8(byte) & 0xC0) != 0x80;
}

double codePointsIn(std::string_view text) {
    return double(std::ranges::count_if(text, startsCodePoint));
}

/// The byte at which a code point starts, or the text's size.
std::size_t offsetOf(std::string_view text, std::size_t codePoint) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (startsCodePoint(text[at]) && codePoint-- == 0) {
            return at;
        }
    }
    return text.size();
}

Value sliceText(Arguments in, Arena& /*arena*/) {
    if (in[0].isMissing() || std::isnan(in[1].number()) || std::isnan(in[2].number())) {
        return {};
    }
    const std::string_view text = in[0].text();
    const double length = codePointsIn(text);
    const auto offset = [&](Value position) {
        const double whole = std::trunc(position.number());
        return offsetOf(text, std::size_t(std::clamp(whole < 0 ? whole + length : whole, 0.0, length)));
    };
    const std::size_t from = offset(in[1]);
    return Value(text.substr(from, std::max(from, offset(in[2])) - from));
}

bool eitherMissing(Arguments in) {
    return in[0].isMissing() || in[1].isMissing();
}

Value indexOfPart(Arguments in, Arena& /*arena*/) {
    if (eitherMissing(in)) {
        return Value(qQNaN());
    }
    const std::size_t at = in[0].text().find(in[1].text());
    return Value(at == std::string_view::npos ? -1 : codePointsIn(in[0].text().substr(0, at)));
}

template <char From, char To>
Value withLettersMoved(Arguments in, Arena& arena) {
    if (in[0].isMissing()) {
        return {};
    }
    std::string text(in[0].text());
    for (char& letter : text) {
        if (letter >= From && letter < From + 26) {
            letter = char(letter - From + To);
        }
    }
    return arena.keep(std::move(text));
}

Value splitText(Arguments in, Arena& arena) {
    if (eitherMissing(in)) {
        return {};
    }
    std::string_view rest = in[0].text();
    const std::string_view separator = in[1].text();
    const auto nextCut = [&] { return separator.empty() ? offsetOf(rest, 1) : rest.find(separator); };
    std::vector<Value> parts;
    for (std::size_t cut = nextCut(); cut < rest.size(); cut = nextCut()) {
        parts.emplace_back(rest.substr(0, cut));
        rest.remove_prefix(cut + separator.size());
    }
    parts.emplace_back(rest);
    return arena.keep(std::move(parts));
}

Value compareTexts(Arguments in, Arena& /*arena*/) {
    return Value(eitherMissing(in) ? qQNaN() : double(std::clamp(in[0].text().compare(in[1].text()), -1, 1)));
}

Value concatenate(Arguments in, Arena& arena) {
    return eitherMissing(in) ? Value() : arena.keep(std::string(in[0].text()).append(in[1].text()));
}

Value timeOfText(Arguments in, Arena& /*arena*/) {
    const auto time = fineTimeIn(in[0].text());
    return Value(time ? time->value() : qQNaN());
}

std::optional<QJsonArray> arrayIn(std::string_view text) {
    if (!text.starts_with('[') || !text.ends_with(']')) {
        return std::nullopt;
    }
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), qsizetype(text.size())));
    return document.isArray() ? std::optional(document.array()) : std::nullopt;
}

Value itemsIn(Arguments in, Arena& arena) {
    const auto array = arrayIn(in[0].text());
    if (!array) {
        return arena.keep(std::vector{in[0]});
    }
    std::vector<Value> items;
    for (const QJsonValue item : *array) {
        const QByteArray text =
            item.isString() ? item.toString().toUtf8()
                            : QJsonDocument(QJsonArray{item}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
        items.push_back(item.isNull() ? Value() : arena.keep(text.toStdString()));
    }
    return arena.keep(std::move(items));
}

Value sizeOfValue(Arguments in, Arena& /*arena*/) {
    const auto array = arrayIn(in[0].text());
    return Value(array ? double(array->size()) : codePointsIn(in[0].text()));
}

} // namespace

const Builtin& itemsOfField() {
    static const Builtin items{"items of a field", "text", {textType}, {Type::Base::Text, 1}, itemsIn};
    return items;
}

const Builtin& lengthOfField() {
    static const Builtin length{"length of a field", "text", {textType}, numberType, sizeOfValue};
    return length;
}

std::vector<Builtin> textBuiltins() {
    const std::vector one{textType};
    const std::vector two{textType, textType};
    return {{"has", "text", one, boolType, [](Arguments in, Arena&) { return Value(!in[0].isMissing()); }},
            {"len", "text or list", one, numberType,
             [](Arguments in, Arena&) { return Value(in[0].isMissing() ? qQNaN() : codePointsIn(in[0].text())); }},
            {"slice",
             "text, from[, to]",
             {textType, numberType, numberType},
             textType,
             sliceText,
             Builtin::Arity::LastOptional},
            {"startsWith", "text, part", two, boolType,
             [](Arguments in, Arena&) { return Value(!eitherMissing(in) && in[0].text().starts_with(in[1].text())); }},
            {"endsWith", "text, part", two, boolType,
             [](Arguments in, Arena&) { return Value(!eitherMissing(in) && in[0].text().ends_with(in[1].text())); }},
            {"contains", "text, part", two, boolType,
             [](Arguments in, Arena& arena) { return Value(indexOfPart(in, arena).number() >= 0); }},
            {"indexOf", "text, part", two, numberType, indexOfPart},
            {"lower", "text", one, textType, withLettersMoved<'A', 'a'>},
            {"upper", "text", one, textType, withLettersMoved<'a', 'A'>},
            {"trim", "text", one, textType, [](Arguments in, Arena&) { return Value(trimmed(in[0].text())); }},
            {"concat", "text, ...", two, textType, concatenate, Builtin::Arity::Folded},
            {"split", "text, separator", two, {Type::Base::Text, 1}, splitText},
            {"compare", "a, b", two, numberType, compareTexts},
            {"matches", "text, \"regex\"", two, boolType},
            {"parseTime", "text", one, numberType, timeOfText}};
}

} // namespace lw::rules
