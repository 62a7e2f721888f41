#include "core/graphs/number_spellings.h"

namespace lw::graphs {
namespace {

using Respellings = std::vector<std::pair<Index, Value>>;

/// Codes such as 007, and whole numbers too long to be held exactly, are not quantities.
std::optional<double> quantityIn(std::string_view text) {
    const std::optional<double> number = parseNumber(text);
    const bool isPadded = text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9';
    const bool isWhole = text.find_first_of(".eE") == std::string_view::npos;
    return !number || isPadded || (isWhole && std::abs(*number) >= 0x1p53) ? std::nullopt : number;
}

Respellings respellingsOf(const Field& field, Side side, const Graph& graph) {
    const Attribute* own = field.attribute[side];
    const Attribute* other = field.attribute[side == Side::Original ? Side::Perturbed : Side::Original];
    if (!own || !other || std::ranges::any_of(other->values, &Value::isText) ||
        std::ranges::none_of(own->values, &Value::isText)) {
        return {};
    }
    Numbering numbers;
    for (const Value value : other->values) {
        numbers.add(value.bits());
    }
    Respellings found;
    for (Index item = 0; item < own->values.size(); ++item) {
        const Value value = own->values[item];
        const std::optional<double> number = value.isText() ? quantityIn(graph.texts[value.text()]) : std::nullopt;
        if (number && numbers.find(Value::ofNumber(*number).bits()) != none) {
            found.emplace_back(item, Value::ofNumber(*number));
        }
    }
    return found;
}

std::shared_ptr<Graph> copyFor(const Graph& graph, Side side, ByKind<std::vector<Field>>& fields) {
    auto copy = std::make_shared<Graph>(graph);
    for (const Kind kind : kinds) {
        for (Field& field : fields[kind]) {
            if (const Attribute* attribute = field.attribute[side]) {
                field.attribute[side] = &copy->attributes[kind][std::size_t(attribute - graph.attributes[kind].data())];
            }
        }
    }
    return copy;
}

} // namespace

void reconcileNumbers(BySide<SharedGraph>& graphs, ByKind<std::vector<Field>>& fields) {
    for (const Side side : sides) {
        std::shared_ptr<Graph> copy;
        for (const Kind kind : kinds) {
            for (const Field& field : fields[kind]) {
                for (const auto& [item, number] : respellingsOf(field, side, *graphs[side])) {
                    if (!copy) {
                        copy = copyFor(*graphs[side], side, fields);
                        graphs[side] = copy;
                    }
                    std::vector<Attribute>& attributes = copy->attributes[kind];
                    attributes[std::size_t(field.attribute[side] - attributes.data())].values[item] = number;
                }
            }
        }
    }
}

} // namespace lw::graphs
