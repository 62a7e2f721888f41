#include "core/engines/graphs/graph.h"

#include <QRegularExpression>

#include <charconv>

namespace lw::graphs {

QString Graph::title(NodeIndex node) const {
    for (const QStringView name : {u"name", u"label", u"title"}) {
        const Attribute* found = attribute(Kind::Node, name);
        if (found && found->values[node].isText() && texts[found->values[node].text()] != ids[node]) {
            // DOT allows a label to be HTML.
            static const QRegularExpression wrapped(R"((?s)\A<(\w+)[^>]*>.*</\1>\z)");
            static const QRegularExpression tag("<[^>]*>");
            QString title = toQString(texts[found->values[node].text()]);
            return name == u"label" && title.contains(wrapped) ? title.replace(tag, " ").simplified() : title;
        }
    }
    return {};
}

const Attribute* Graph::attribute(Kind kind, QStringView name) const {
    const auto& all = attributes[kind];
    auto found = std::ranges::find_if(all, [&](const Attribute& each) { return each.name == name; });
    if (found == all.end()) {
        found = std::ranges::find_if(
            all, [&](const Attribute& each) { return name.compare(each.name, Qt::CaseInsensitive) == 0; });
    }
    return found == all.end() ? nullptr : &*found;
}

std::string Graph::spelling(Value value) const {
    if (value.isNumber()) {
        return spellNumber(value.number());
    }
    return value.isText() ? std::string(texts[value.text()]) : std::string();
}

std::optional<double> Graph::numberIn(Value value) const {
    if (value.isNumber()) {
        return value.number();
    }
    return value.isText() ? parseNumber(texts[value.text()]) : std::nullopt;
}

std::optional<double> parseNumber(std::string_view text) {
    double number = 0;
    const char* const first = std::to_address(text.begin());
    const auto [end, error] = std::from_chars(first, first + text.size(), number);
    const bool isWhole = error == std::errc() && end == first + text.size();
    return isWhole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string spellNumber(double number) {
    std::array<char, 32> text{};
    char* const last = text.data() + text.size();
    // The shortest form of 100000 would be 1e+05.
    const bool isInteger = std::abs(number) < 1e15 && number == std::floor(number);
    if (isInteger) {
        return {text.data(), std::to_chars(text.data(), last, qint64(number)).ptr};
    }
    // And that of 0.0001 would be 1e-04.
    const bool isPlain = std::abs(number) >= 1e-4 && std::abs(number) < 1;
    return {text.data(), isPlain ? std::to_chars(text.data(), last, number, std::chars_format::fixed).ptr
                                 : std::to_chars(text.data(), last, number).ptr};
}

std::vector<std::string_view> membersOf(std::string_view list) {
    std::vector<std::string_view> members;
    while (!list.empty()) {
        const std::size_t length = std::min(list.find(' '), list.size());
        members.push_back(list.substr(0, length));
        list.remove_prefix(std::min(length + 1, list.size()));
    }
    return members;
}

} // namespace lw::graphs
