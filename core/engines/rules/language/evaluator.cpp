#include "core/engines/rules/language/evaluator.h"

#include <cmath>

namespace lw::rules {
namespace {

Value itemAt(Value list, double index, Type type) {
    const bool isThere = index >= 0 && index < double(list.list().size()) && index == std::floor(index);
    return isThere ? list.list()[std::size_t(index)] : absentValue(type);
}

Value fieldOfRecord(const Record* record, Value name, Arena& arena) {
    if (!record || name.isMissing()) {
        return {};
    }
    if (const auto text = record->fields.find(name.text())) {
        return Value(*text);
    }
    return name.text() == "ctx_id" ? arena.keep(record->contextId()) : Value();
}

Value toNumbers(Value value, int depth, Arena& arena) {
    if (depth == 0) {
        return Value(numberOf(value));
    }
    std::vector<Value> items;
    for (const Value item : value.list()) {
        items.push_back(toNumbers(item, depth - 1, arena));
    }
    return arena.keep(std::move(items));
}

} // namespace

bool areEqual(Type type, Value left, Value right) {
    if (type == textType) {
        return left.equalsText(right);
    }
    return type == numberType ? left.number() == right.number() : left.truth() == right.truth();
}

Value Evaluator::compute(const Expression& expression) {
    using enum Expression::Op;
    const auto number = [&](std::size_t operand) { return value(expression[operand]).number(); };
    const auto truth = [&](std::size_t operand) { return value(expression[operand]).truth(); };
    switch (expression.op) {
    case Not:
        return Value(!truth(0));
    case And:
        return Value(truth(0) && truth(1));
    case Or:
        return Value(truth(0) || truth(1));
    case Choose:
        return value(expression[truth(0) ? 1 : 2]);
    case Negate:
        return Value(-number(0));
    case Add:
        return Value(number(0) + number(1));
    case Subtract:
        return Value(number(0) - number(1));
    case Multiply:
        return Value(number(0) * number(1));
    case Divide:
        return Value(number(0) / number(1));
    case Less:
        return Value(number(0) < number(1));
    case LessOrEqual:
        return Value(number(0) <= number(1));
    case Equal:
        return Value(areEqual(expression[0].type, value(expression[0]), value(expression[1])));
    case Variable:
        return Value(bound(expression.variable)->record.get());
    default:
        return computeRarer(expression);
    }
}

Value Evaluator::computeRarer(const Expression& expression) {
    using enum Expression::Op;
    if (expression.op == Foreign) {
        QVarLengthArray<const Context*, 4> contexts;
        for (const Expression* operand : expression.operands) {
            contexts.push_back(bound(operand->variable));
        }
        return Value(expression.foreign({contexts.data(), std::size_t(contexts.size())}));
    }
    if (expression.op == List) {
        std::vector<Value> items;
        items.reserve(expression.operands.size());
        for (const Expression* operand : expression.operands) {
            items.push_back(value(*operand));
        }
        return m_arena.keep(std::move(items));
    }
    std::array<Value, rules::Builtin::mostParameters> in;
    std::ranges::transform(expression.operands, in.begin(), [&](const Expression* each) { return value(*each); });
    return applyTo(expression, in, m_arena);
}

Value applyTo(const Expression& expression, Arguments in, Arena& arena) {
    using enum Expression::Op;
    switch (expression.op) {
    case Field:
        return fieldOfRecord(in[0].record(), in[1], arena);
    case ToNumber:
        return toNumbers(in[0], expression[0].type.depth, arena);
    case Remainder:
        return Value(std::fmod(in[0].number(), in[1].number()));
    case In:
        return Value(
            std::ranges::any_of(in[1].list(), [&](Value item) { return areEqual(expression[0].type, in[0], item); }));
    case Item:
        return itemAt(in[0], in[1].number(), expression.type);
    case Count:
        return Value(double(in[0].list().size()));
    case Matches:
        return Value(!in[0].isMissing() && expression.regex->match(toQString(in[0].text())).hasMatch());
    default:
        return expression.builtin->apply(in, arena);
    }
}

} // namespace lw::rules
