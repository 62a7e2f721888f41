#include "core/engines/rules/language/builtins.h"

#include "core/engines/rules/language/text_builtins.h"
#include "core/engines/rules/result.h"

#include <cmath>
#include <numbers>

namespace lw::rules {
namespace {

template <double (*Function)(double)>
Builtin ofOneNumber(const char* name) {
    return {name, "x", {numberType}, numberType, [](Arguments in, Arena&) { return Value(Function(in[0].number())); }};
}

template <double (*Function)(double, double)>
Builtin ofTwoNumbers(const char* name, const char* usage, Builtin::Arity arity = Builtin::Arity::Fixed) {
    const auto apply = [](Arguments in, Arena&) { return Value(Function(in[0].number(), in[1].number())); };
    return {name, usage, {numberType, numberType}, numberType, apply, arity};
}

double roundHalfUp(double x) {
    return std::floor(x + 0.5);
}

template <int Milliseconds>
double inUnitsOf(double milliseconds) {
    return milliseconds / Milliseconds;
}

double smaller(double x, double y) {
    return std::isnan(y) ? y : std::min(x, y);
}

double larger(double x, double y) {
    return std::isnan(y) ? y : std::max(x, y);
}

Value haversine(Arguments in, Arena& /*arena*/) {
    const auto radians = [&](std::size_t at) { return in[at].number() * (std::numbers::pi / 180); };
    const double north = std::sin((radians(2) - radians(0)) / 2);
    const double east = std::sin((radians(3) - radians(1)) / 2);
    const double share = north * north + std::cos(radians(0)) * std::cos(radians(2)) * east * east;
    return Value(2 * earthRadius * std::asin(std::sqrt(std::clamp(share, 0.0, 1.0))));
}

Value inPolygon(Arguments in, Arena& /*arena*/) {
    const auto coordinate = [](Value corner, std::size_t axis) {
        return axis < corner.list().size() ? corner.list()[axis].number() : qQNaN();
    };
    const double x = in[0].number();
    const double y = in[1].number();
    const Arguments corners = in[2].list();
    bool inside = false;
    Value before = corners.empty() ? Value() : corners.back();
    for (const Value corner : corners) {
        const double px = coordinate(corner, 0);
        const double qx = coordinate(before, 0);
        if ((px <= x) != (qx <= x)) {
            const double py = coordinate(corner, 1);
            const double edge = py - (py - coordinate(before, 1)) * (px - x) / (px - qx);
            if (edge == y) {
                return Value(true);
            }
            inside = inside != (edge < y);
        }
        before = corner;
    }
    return Value(inside);
}

Value timeOf(Arguments in, Arena& /*arena*/) {
    const Record* record = in[0].record();
    return Value(record && record->time ? FineTime{*record->time, record->nanoseconds}.value() : qQNaN());
}

/// By content before place, so that reordering the data turns no pair round.
Value precedes(Arguments in, Arena& /*arena*/) {
    const Record* first = in[0].record();
    const Record* second = in[1].record();
    if (!first || !second || first == second) {
        return Value(false);
    }
    if (first->time != second->time || first->nanoseconds != second->nanoseconds) {
        return Value(std::pair(first->time, first->nanoseconds) < std::pair(second->time, second->nanoseconds));
    }
    const int order = contentKeyOf(*first).compare(contentKeyOf(*second));
    return Value(order != 0 ? order < 0 : first->number < second->number);
}

std::vector<Builtin> allBuiltins() {
    std::vector<Builtin> all{
        ofOneNumber<std::fabs>("abs"),
        ofOneNumber<std::floor>("floor"),
        ofOneNumber<std::ceil>("ceil"),
        ofOneNumber<roundHalfUp>("round"),
        ofOneNumber<std::sqrt>("sqrt"),
        ofOneNumber<std::exp>("exp"),
        ofOneNumber<std::log>("log"),
        ofOneNumber<std::sin>("sin"),
        ofOneNumber<std::cos>("cos"),
        ofOneNumber<std::tan>("tan"),
        ofOneNumber<std::asin>("asin"),
        ofOneNumber<std::acos>("acos"),
        ofOneNumber<std::atan>("atan"),
        ofOneNumber<inUnitsOf<1000>>("seconds"),
        ofOneNumber<inUnitsOf<60'000>>("minutes"),
        ofOneNumber<inUnitsOf<3'600'000>>("hours"),
        ofOneNumber<inUnitsOf<86'400'000>>("days"),
        ofTwoNumbers<std::pow>("pow", "x, y"),
        ofTwoNumbers<std::atan2>("atan2", "y, x"),
        ofTwoNumbers<std::hypot>("hypot", "x, y"),
        ofTwoNumbers<smaller>("min", "x, y, ...", Builtin::Arity::Folded),
        ofTwoNumbers<larger>("max", "x, y, ...", Builtin::Arity::Folded),
        {"num", "text", {numberType}, numberType},
        {"isNumber",
         "text",
         {numberType},
         boolType,
         [](Arguments in, Arena&) { return Value(!qIsNaN(in[0].number())); }},
        {"timeOf", "context", {contextType}, numberType, timeOf},
        {"precedes", "context, context", {contextType, contextType}, boolType, precedes},
        {"haversine", "lat1, lon1, lat2, lon2", std::vector(4, numberType), numberType, haversine},
        {"inPolygon", "x, y, corners", {numberType, numberType, {Type::Base::Number, 2}}, boolType, inPolygon}};
    std::ranges::move(textBuiltins(), std::back_inserter(all));
    return all;
}

} // namespace

bool Builtin::takes(qsizetype count) const {
    const auto declared = qsizetype(parameters.size());
    switch (arity) {
    case Arity::LastOptional:
        return count == declared || count == declared - 1;
    case Arity::Folded:
        return count >= (result == textType ? 1 : declared);
    case Arity::Fixed:
        break;
    }
    return count == declared;
}

const std::vector<Builtin>& builtins() {
    static const std::vector<Builtin> all = allBuiltins();
    return all;
}

const Builtin* findBuiltin(const QString& name) {
    const auto found = std::ranges::find_if(builtins(), [&](const Builtin& each) { return name == each.name; });
    return found == builtins().end() ? nullptr : &*found;
}

double numberOf(Value text) {
    const double number = numberIn(text.text());
    return std::isnan(number) ? qQNaN() : number;
}

Value absentValue(Type type) {
    return type == numberType ? Value(qQNaN()) : Value();
}

} // namespace lw::rules
