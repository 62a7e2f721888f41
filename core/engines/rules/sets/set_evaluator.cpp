#include "core/engines/rules/sets/set_evaluator.h"

#include "core/engines/rules/language/decimals.h"
#include "core/engines/rules/language/evaluator.h"

#include <cmath>

namespace lw::rules {
namespace {

QString nameOfField(const Expression& field) {
    return toQString(field[1].constant.text());
}

/// Reads a text that no column's type speaks for.
double quantityIn(std::string_view text) {
    const double number = numberIn(text);
    return isUnreadable(number) ? timeIn(text) : number;
}

Doubt doubtOfQuantity(double value, Doubt empty) {
    return !std::isnan(value) ? noDoubt : Doubt(empty + (isUnreadable(value) && empty != stillOpen ? 1 : 0));
}

/// Most texts that differ do so in their lengths or their first letters, which needs no call.
bool areSameText(Value first, Value second) {
    const std::string_view left = first.text();
    const std::string_view right = second.text();
    return !first.isMissing() && !second.isMissing() && left.size() == right.size() &&
           (left.empty() || (left[0] == right[0] && left == right));
}

bool hasMembers(const Record& record, std::string_view object) {
    for (std::size_t field = 0; field < record.fields.size(); ++field) {
        if (const std::string_view name = record.fields.name(field);
            name.starts_with(object) && name.substr(object.size()).starts_with('.')) {
            return true;
        }
    }
    return false;
}

/// Returns whether it compares a field with one constant text, or with a list of them.
bool testsText(const Expression& test) {
    return test[0].isNamedField() && test[1].isConstant();
}

void raiseDoubts(Lanes& lanes, const Lanes& others) {
    if (others.hasDoubts()) {
        std::ranges::transform(lanes.doubts, others.doubts, lanes.doubts.begin(),
                               [](Doubt left, Doubt right) { return std::max(left, right); });
    }
}

} // namespace

void SetEvaluator::use(RowSets sets, double horizon) {
    VariableSet replaced = 0;
    m_byVariable.resize(m_plan.use.variables.size());
    for (std::size_t variable = 0; variable < m_byVariable.size(); ++variable) {
        const RowSet* rows = sets.at(m_plan.variable(int(variable)).data).get();
        replaced |= std::exchange(m_byVariable[variable], rows) != rows ? only(int(variable)) : 0;
    }
    std::erase_if(m_slots, [&](const auto& slot) { return (slot.second.variables & replaced) != 0; });
    m_sets = std::move(sets);
    m_horizon = horizon;
}

std::shared_ptr<const void> SetEvaluator::kept(const SlotKey& key, VariableSet variables,
                                               const std::function<std::shared_ptr<const void>()>& make) const {
    std::unique_lock all(m_mutex);
    Slot* slot = &m_slots[key];
    all.unlock();
    const std::scoped_lock lock(slot->mutex);
    if (!slot->made) {
        slot->variables = variables;
        slot->made = make();
    }
    return slot->made;
}

Lanes SetEvaluator::valuesOf(const Expression& expression, Frame& frame) const {
    using enum Expression::Op;
    if (frame.size == 0) {
        return Lanes();
    }
    switch (expression.op) {
    case Constant:
        return Lanes(frame.size, expression.constant);
    case Variable:
        return record(expression, frame);
    case Field:
        return expression.isNamedField() ? field(expression, frame) : applied(expression, frame);
    case ToNumber:
        return expression[0].isNamedField() ? quantity(expression, frame) : applied(expression, frame);
    case Key:
        return key(expression, frame);
    case And:
    case Or:
        return connective(expression, frame);
    case Choose:
        return choice(expression, frame);
    case Within:
        return within(expression, frame);
    case Over:
        return over(expression, frame);
    case Builtin:
        return builtin(expression, frame);
    case In:
        return testsText(expression) ? textTest(expression, frame) : applied(expression, frame);
    case Equal:
        return testsText(expression) ? textTest(expression, frame) : ofOneOrTwo(expression, frame);
    case Not:
    case Lacks:
    case Add:
    case Subtract:
    case Multiply:
    case Divide:
    case Less:
    case LessOrEqual:
        return ofOneOrTwo(expression, frame);
    default:
        return applied(expression, frame);
    }
}

const DataColumn& SetEvaluator::columnOf(const Expression& field) const {
    return rowsOf(field[0].variable).column(nameOfField(field));
}

Lanes SetEvaluator::field(const Expression& field, const Frame& frame) const {
    const int variable = field[0].variable;
    const DataColumn* column = &columnOf(field);
    Lanes result(frame.size);
    for (std::size_t lane = 0; const quint32 row : frame.rowsOf(variable)) {
        const std::string_view text = column->text(row);
        result.set(lane++, Value(text), text.empty() ? emptyIn(variable) : noDoubt);
    }
    return result;
}

Lanes SetEvaluator::textTest(const Expression& test, const Frame& frame) const {
    const int variable = test[0][0].variable;
    const Cells cells = columnOf(test[0]).cells();
    const std::span<const quint32> rows = frame.rowsOf(variable);
    Lanes result(frame.size);
    std::ranges::transform(rows, result.doubts.begin(),
                           [&](quint32 row) { return Doubt(emptyIn(variable) * int(cells.textOrEmpty(row).empty())); });
    for (const Value wanted :
         test.op == Expression::Op::In ? test[1].constant.list() : Arguments(&test[1].constant, 1)) {
        const std::string_view text = wanted.text();
        std::array<char, Cells::padding> start{};
        const std::size_t size = text.copy(start.data(), start.size());
        const auto words = wordsOfShort({start.data(), size});
        for (std::size_t lane = 0; lane < rows.size(); ++lane) {
            // Without a branch on the data, which the processor could not foresee.
            const std::string_view cell = cells.textOrEmpty(rows[lane]);
            const char* const bytes = cell.data();
            const auto own = wordsOfShort({bytes, size});
            const bool startsAlike = ((own[0] ^ words[0]) | (own[1] ^ words[1]) | (cell.size() ^ text.size())) == 0;
            const bool isSame = size == text.size() ? startsAlike : startsAlike && cell == text;
            result.values[lane] = Value((int(isSame) | int(result.values[lane].truth())) != 0);
        }
    }
    return result;
}

Lanes SetEvaluator::quantity(const Expression& reading, const Frame& frame) const {
    const Expression& field = reading[0];
    const int variable = field[0].variable;
    const QString name = nameOfField(field);
    const bool areTimesMeant = reading.label == Expression::asTimeLabel ||
                               (!reading.label.empty() && typeOfLabelled(reading) == ColumnType::Time);
    const std::span<const double> quantities = rowsOf(variable).quantities(name, areTimesMeant);
    const DataColumn* column = &rowsOf(variable).column(name);
    Lanes result(frame.size);
    const std::span<const quint32> rows = frame.rowsOf(variable);
    std::ranges::transform(rows, result.values.begin(), [&](quint32 row) { return Value(quantities[row]); });
    for (const quint32 lane :
         lanesWhere(frame.size, [&](quint32 each) { return std::isnan(quantities[rows[each]]); })) {
        double value = quantities[rows[lane]];
        if (isUnreadable(value) && column->type() == ColumnType::Text) {
            value = timeIn(column->text(rows[lane]));
        }
        result.set(lane, Value(value), doubtOfQuantity(value, emptyIn(variable)));
    }
    return result;
}

ColumnType SetEvaluator::typeOfLabelled(const Expression& part) const {
    const QString label = toQString(part.label);
    return m_sets.at(label.section(u'\n', 0, 0))->column(label.section(u'\n', 1)).type();
}

KeyType SetEvaluator::keyTypeFor(const Expression& key) const {
    const auto typeOfOwn = [&] { return columnOf(key[0]).type(); };
    const ColumnType other = key.label.empty() ? typeOfOwn() : typeOfLabelled(key);
    if (key.label.empty() || key[0].isConstant()) {
        return other == ColumnType::Time ? KeyType::Time : KeyType::Text;
    }
    return keyTypeOf(typeOfOwn(), other);
}

const Dictionary* SetEvaluator::dictionaryOf(const Expression& key) const {
    return isWholeColumn(key) ? &columnOf(key[0]).dictionary(keyTypeFor(key)) : nullptr;
}

Lanes SetEvaluator::key(const Expression& key, Frame& frame) const {
    const KeyType type = keyTypeFor(key);
    if (type == KeyType::Text) {
        return valuesOf(key[0], frame);
    }
    KeyScratch scratch{};
    if (key[0].isConstant()) {
        const std::string_view text = key[0].constant.text();
        const std::array<quint32, 2> ends{0, quint32(text.size() + 1)};
        const char* const bytes = text.data();
        const DataColumn alone({{1, bytes, ends.data(), ends.data() + 1}}, 1);
        return Lanes(frame.size, frame.arena.keep(std::string(alone.key(0, type, scratch))));
    }
    const int variable = key[0][0].variable;
    const DataColumn* column = &columnOf(key[0]);
    Lanes result(frame.size);
    for (std::size_t lane = 0; const quint32 row : frame.rowsOf(variable)) {
        const std::string_view bytes = column->key(row, type, scratch);
        const bool isInScratch = !std::less<>()(bytes.data(), scratch.data()) &&
                                 std::less<>()(bytes.data(), scratch.data() + scratch.size());
        result.set(lane++, isInScratch ? frame.arena.keep(std::string(bytes)) : Value(bytes),
                   bytes.empty() ? emptyIn(variable) : noDoubt);
    }
    return result;
}

/// Whole records are made only for what no column can tell, such as a field whose name is computed.
Lanes SetEvaluator::record(const Expression& variable, Frame& frame) const {
    Lanes result(frame.size);
    for (std::size_t lane = 0; const quint32 row : frame.rowsOf(variable.variable)) {
        result.set(lane++, Value(frame.records.emplace_back(rowsOf(variable.variable).record(row)).get()));
    }
    return result;
}

Lanes SetEvaluator::within(const Expression& window, const Frame& frame) const {
    const RowSet* own = &rowsOf(window[0].variable);
    const RowSet* other = &rowsOf(window[1].variable);
    const bool isAfter = window.side() == Expression::Side::After;
    const bool hasEnd = std::isfinite(window.constant.number());
    Lanes result(frame.size);
    for (std::size_t lane = 0; lane < frame.size; ++lane) {
        const quint32 row = frame.rowsOf(window[0].variable)[lane];
        const quint32 anchor = frame.rowsOf(window[1].variable)[lane];
        // In one stream, the rows give an order to equal times.
        const bool isOnSide = own == other ? row != anchor && (row > anchor) == isAfter
                                           : own->times()[row] == other->times()[anchor] ||
                                                 (own->times()[row] > other->times()[anchor]) == isAfter;
        result.values[lane] =
            Value(isOnSide && !(hasEnd && isBeyond(window, own->times()[row], other->times()[anchor])));
    }
    return result;
}

Lanes SetEvaluator::connective(const Expression& expression, Frame& frame) const {
    const bool decisive = expression.op == Expression::Op::Or;
    Lanes result = valuesOf(expression[0], frame);
    const auto lanes = lanesWhere(frame.size, [&](quint32 lane) { return !result.is(lane, decisive); });
    Frame rest(frame, lanes, expression[1].variables);
    const Lanes right = valuesOf(expression[1], rest);
    for (std::size_t at = 0; at < lanes.size(); ++at) {
        const bool decides = right.is(at, decisive);
        result.set(lanes[at], Value(decides == decisive),
                   decides ? noDoubt : std::max(result.doubts[lanes[at]], right.doubts[at]));
    }
    return result;
}

Lanes SetEvaluator::choice(const Expression& expression, Frame& frame) const {
    Lanes result = valuesOf(expression[0], frame);
    const Lanes yes = valuesOf(expression[1], frame);
    const Lanes no = valuesOf(expression[2], frame);
    for (std::size_t lane = 0; lane < frame.size; ++lane) {
        if (const Lanes& taken = result.values[lane].truth() ? yes : no; result.doubts[lane] == noDoubt) {
            result.set(lane, taken.values[lane], taken.doubts[lane]);
        }
    }
    return result;
}

Lanes SetEvaluator::ofOneOrTwo(const Expression& expression, Frame& frame) const {
    using enum Expression::Op;
    Lanes result = valuesOf(expression[0], frame);
    if (expression.op == Lacks) {
        for (std::size_t lane = 0; lane < frame.size; ++lane) {
            result.set(lane, Value(result.doubts[lane] >= emptyIn(expression.variable)));
        }
        return result;
    }
    if (expression.op == Not) {
        std::ranges::transform(result.values, result.values.begin(), [](Value value) { return Value(!value.truth()); });
        return result;
    }
    const Lanes right = valuesOf(expression[1], frame);
    raiseDoubts(result, right);
    const auto onNumbers = [&](const auto& operation) {
        std::ranges::transform(result.values, right.values, result.values.begin(), [&](Value first, Value second) {
            return Value(operation(first.number(), second.number()));
        });
        return std::move(result);
    };
    switch (expression.op) {
    case Add:
        return onNumbers([](double first, double second) { return asDecimal(first + second, first, second); });
    case Subtract:
        return onNumbers([](double first, double second) { return asDecimal(first - second, first, second); });
    case Multiply:
        return onNumbers([](double first, double second) { return asDecimal(first * second); });
    case Divide:
        return onNumbers([](double first, double second) { return asDecimal(first / second); });
    case Less:
        return onNumbers(std::less());
    case LessOrEqual:
        return onNumbers(std::less_equal());
    default:
        break;
    }
    const Type type = expression[0].type;
    std::ranges::transform(result.values, right.values, result.values.begin(), [&](Value first, Value second) {
        return Value(type == textType ? areSameText(first, second) : areEqual(type, first, second));
    });
    return result;
}

Lanes SetEvaluator::builtin(const Expression& call, Frame& frame) const {
    const Expression& first = call[0];
    if (call.calls("timeOf") && first.op == Expression::Op::Variable) {
        const std::span<const double> times = rowsOf(first.variable).times();
        Lanes result(frame.size, {}, emptyIn(first.variable));
        for (std::size_t lane = 0; lane < frame.size && !times.empty(); ++lane) {
            result.set(lane, Value(times[frame.rowsOf(first.variable)[lane]]));
        }
        return result;
    }
    const bool asksForValue = call.calls("has");
    if (!asksForValue && !call.calls("isNumber")) {
        return applied(call, frame);
    }
    // NA and the like are empty, except among texts.
    const bool readsNA = asksForValue && first.isNamedField() && columnOf(first).type() != ColumnType::Text;
    const bool mayBeObject =
        asksForValue && first.isNamedField() && rowsOf(first[0].variable).isObject(nameOfField(first));
    const auto isObjectIn = [&](std::size_t lane) {
        const int variable = first[0].variable;
        return hasMembers(*rowsOf(variable).record(frame.rowsOf(variable)[lane]), first[1].constant.text());
    };
    Lanes result = valuesOf(first, frame);
    for (std::size_t lane = 0; lane < frame.size; ++lane) {
        const Value value = result.values[lane];
        if (const Doubt doubt = result.doubts[lane]; doubt == noDoubt) {
            result.values[lane] =
                Value(asksForValue ? !(readsNA && meansEmpty(value.text())) : !std::isnan(value.number()));
        } else if (doubt != stillOpen && (asksForValue || doubt % 2 == 1)) {
            result.set(lane, Value(mayBeObject && isObjectIn(lane)));
        }
    }
    return result;
}

/// Works out any other operation lane by lane, as a rule over patterns would.
Lanes SetEvaluator::applied(const Expression& expression, Frame& frame) const {
    using enum Expression::Op;
    Lanes result(frame.size, {}, expression.op == Doubt ? stillOpen : noDoubt);
    std::vector<Lanes> operands;
    for (const Expression* operand : expression.operands) {
        raiseDoubts(result, operands.emplace_back(valuesOf(*operand, frame)));
    }
    const rules::Doubt empty = emptyInAny(expression.variables);
    const bool reads = (expression.op == ToNumber && expression.type == numberType) || expression.calls("parseTime");
    std::vector<Value> in(operands.size());
    for (std::size_t lane = 0; lane < frame.size; ++lane) {
        if (result.doubts[lane] != noDoubt) {
            continue;
        }
        std::ranges::transform(operands, in.begin(), [&](const Lanes& operand) { return operand.values[lane]; });
        if (reads) {
            const double value = expression.op == ToNumber ? quantityIn(in[0].text()) : timeIn(in[0].text());
            result.set(lane, Value(value), doubtOfQuantity(value, empty));
        } else if (expression.op == List || expression.op == Negate) {
            result.values[lane] = expression.op == List ? frame.arena.keep(in) : Value(-in[0].number());
        } else {
            const Value value = applyTo(expression, in, frame.arena);
            result.set(lane, value, expression.type == textType && value.isMissing() ? empty : noDoubt);
        }
    }
    return result;
}

} // namespace lw::rules
