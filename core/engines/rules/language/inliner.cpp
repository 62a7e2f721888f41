#include "core/engines/rules/language/inliner.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/decimals.h"
#include "core/engines/rules/language/text_builtins.h"

#include <QScopedValueRollback>

#include <numbers>

namespace lw::rules {
namespace {

QString nameOfType(Type type) {
    if (type.isList()) {
        return type == Type{Type::Base::Unknown, 1} ? Tr::tr("list")
                                                    : Tr::tr("list of %1").arg(nameOfType(type.element()));
    }
    const std::array names{Tr::tr("number"), Tr::tr("text"), Tr::tr("bool"), Tr::tr("context"), Tr::tr("nothing")};
    return names.at(std::size_t(type.base));
}

bool isEmptyListOf(Type empty, Type type) {
    return empty.base == Type::Base::Unknown && empty.depth <= type.depth;
}

bool becomesNumbers(Type from, Type to) {
    return from.base == Type::Base::Text && to == Type{Type::Base::Number, from.depth};
}

} // namespace

Inliner::Inliner(const Library& library, Expressions& expressions) : m_library(library), m_make(expressions) {
    for (const auto& [name, definition] : library.definitions) {
        if (definition.parameters.isEmpty() && !definition.readsData) {
            call(definition, {});
        }
    }
}

Inliner::Inliner(const Library& library, Expressions& expressions, const std::vector<Stream>& streams, DataUse& use)
    : m_library(library), m_make(expressions), m_streams(&streams), m_use(&use) {}

const Expression* Inliner::test(const Syntax& syntax, const Scope& scope) {
    m_steps = m_depth == 0 ? 0 : m_steps;
    return as(boolType, compile(syntax, scope), syntax);
}

const Expression* Inliner::call(const Definition& definition, const Operands& arguments) {
    const Expression*& known = m_calls[{&definition, arguments}];
    if (!known) {
        m_steps = m_depth == 0 ? 0 : m_steps;
        Scope scope;
        for (std::size_t at = 0; at < arguments.size(); ++at) {
            scope.insert(definition.parameters[qsizetype(at)], arguments[at]);
        }
        known = compile(definition.body, scope);
    }
    return known;
}

const Expression* Inliner::compile(const Syntax& syntax, const Scope& scope) {
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > limits::expressionDepth) {
        throw nestedTooDeeply(m_library.locationOf(syntax));
    }
    if (syntax.kind == Syntax::Kind::Name) {
        return noted(syntax, name(syntax, scope));
    }
    if (syntax.kind == Syntax::Kind::Let) {
        Scope inner = scope;
        inner.insert(syntax.text, compile(syntax.operands[0], scope));
        return noted(syntax, compile(syntax.operands[1], inner));
    }
    const bool isOver = syntax.kind == Syntax::Kind::Over;
    Operands operands;
    for (std::size_t at = 0; at < syntax.operands.size() && !isOver; ++at) {
        operands.push_back(compile(syntax.operands[at], scope));
    }
    const Expression* result = nullptr;
    try {
        result = isOver ? over(syntax, scope) : combine(syntax, operands);
    } catch (const Error& error) {
        // Working out a constant knows no place.
        throw error.location().line > 0 ? error : Error(m_library.locationOf(syntax), error.cause());
    }
    if (std::max(result->depth, result->type.depth) > limits::expressionDepth) {
        throw nestedTooDeeply(m_library.locationOf(syntax));
    }
    if (std::max(result->size, ++m_steps) > limits::expressionSize) {
        throw Error(
            m_library.locationOf(syntax),
            Tr::tr("With its function calls expanded, this expression exceeds the limit of %1 operations. Simplify it.")
                .arg(limits::expressionSize));
    }
    if (qint64(m_make.size()) + std::ssize(m_calls) > limits::librarySize) {
        throw Error(
            m_library.locationOf(syntax),
            Tr::tr(
                "With their calls expanded, all functions together exceed the limit of %1 operations. Simplify them.")
                .arg(limits::librarySize));
    }
    return noted(syntax, result);
}

const Expression* Inliner::noted(const Syntax& syntax, const Expression* result) {
    if (m_use) {
        m_use->parts.emplace(&syntax, result);
    }
    return result;
}

const Expression* Inliner::combine(const Syntax& syntax, const Operands& operands) {
    switch (syntax.kind) {
    case Syntax::Kind::Number:
        if (const QString spelling = m_use ? m_library.spellingOf(syntax) : QString();
            !spelling.isEmpty() && spelling.back().isLetter()) {
            return timeConstant(m_make.number(syntax.text.toDouble()));
        }
        // A long id stays text, and so is not rounded, unless it is used as a number.
        return m_use && isDigitsOfId(syntax.text.toStdString())
                   ? m_make.text(syntax.text)
                   : m_make.make(Expression::Op::ToNumber, numberType, {m_make.text(syntax.text)});
    case Syntax::Kind::Text:
        return m_make.text(syntax.text);
    case Syntax::Kind::Bool:
        return m_make.truth(syntax.text == u"true");
    case Syntax::Kind::List:
        return list(syntax, operands);
    case Syntax::Kind::Choice:
        return choice(syntax, operands);
    case Syntax::Kind::Unary:
        return syntax.text != u"-"
                   ? m_make.make(Expression::Op::Not, boolType, {as(boolType, operands[0], syntax)})
                   : m_make.make(Expression::Op::Negate, numberType, {as(numberType, operands[0], syntax)});
    case Syntax::Kind::Binary:
        return binary(syntax, operands[0], operands[1]);
    case Syntax::Kind::Index:
        return index(syntax, operands[0], operands[1]);
    default:
        const Definition* definition = m_library.find(syntax.text);
        return definition ? call(*definition, operands) : builtin(syntax, operands);
    }
}

const Expression* Inliner::name(const Syntax& syntax, const Scope& scope) {
    if (const Expression* local = scope.value(syntax.text)) {
        return local;
    }
    const Definition* constant = m_library.find(syntax.text);
    return constant ? call(*constant, {}) : m_make.number(std::numbers::pi);
}

const Expression* Inliner::builtin(const Syntax& syntax, Operands operands) {
    const Builtin& function = *findBuiltin(syntax.text);
    if (syntax.text == u"len" && operands[0]->type.isList()) {
        return m_make.make(Expression::Op::Count, numberType, operands);
    }
    if (syntax.text == u"len" && isFieldOfData(*operands[0])) {
        return m_make.call(lengthOfField(), operands);
    }
    for (std::size_t at = 0; at < operands.size(); ++at) {
        const Type wanted = function.parameters[std::min(at, function.parameters.size() - 1)];
        operands[at] = as(wanted, operands[at], syntax.operands[at]);
    }
    if (m_use && QStringList{"seconds", "minutes", "hours", "days"}.contains(syntax.text)) {
        operands[0] = asTime(operands[0]);
    }
    if (!function.apply) {
        return syntax.text == u"matches" ? matches(syntax, operands) : operands[0];
    }
    if (function.arity == Builtin::Arity::Folded) {
        return std::accumulate(
            operands.begin() + 1, operands.end(), operands[0],
            [&](const Expression* left, const Expression* right) { return m_make.call(function, {left, right}); });
    }
    if (operands.size() < function.parameters.size()) {
        operands.push_back(m_make.number(qInf()));
    }
    return m_make.call(function, operands);
}

const Expression* Inliner::matches(const Syntax& syntax, const Operands& operands) {
    const Location location = m_library.locationOf(syntax.operands[1]);
    if (!operands[1]->isConstant()) {
        throw Error(location, Tr::tr("The regular expression must be constant. It cannot depend on a record."));
    }
    const std::string pattern(operands[1]->constant.text());
    if (const QRegularExpression plain(toQString(pattern)); !plain.isValid()) {
        throw Error(location, Tr::tr("The regular expression is not valid: %1.").arg(plain.errorString()));
    }
    return m_make.make({.op = Expression::Op::Matches,
                        .type = boolType,
                        .operands = {operands[0]},
                        .label = pattern,
                        .regex = QRegularExpression(QRegularExpression::anchoredPattern(toQString(pattern)))});
}

const Expression* Inliner::binary(const Syntax& syntax, const Expression* left, const Expression* right) {
    using enum Expression::Op;
    const QString& sign = syntax.text;
    if (sign == u"==" || sign == u"!=") {
        const Expression* equal = equality(syntax, left, right);
        return sign == u"==" ? equal : m_make.make(Not, boolType, {equal});
    }
    if (sign == u"in") {
        return membership(syntax, left, right);
    }
    if (sign == u"??") {
        return choice(syntax, {m_make.call(*findBuiltin("has"), {as(textType, left, syntax)}), left, right});
    }
    if (const bool isAnd = sign == u"&&" || sign == u"and";
        isAnd || sign == u"||" || sign == u"or" || sign == u"implies") {
        left = as(boolType, left, syntax);
        return m_make.make(isAnd ? And : Or, boolType,
                           {sign == u"implies" ? m_make.negation(left) : left, as(boolType, right, syntax)});
    }
    static const QHash<QString, Expression::Op> numeric{{"+", Add},    {"-", Subtract},     {"*", Multiply},
                                                        {"/", Divide}, {"%", Remainder},    {"<", Less},
                                                        {">", Less},   {"<=", LessOrEqual}, {">=", LessOrEqual}};
    const Expression::Op op = numeric.value(sign);
    Operands operands{as(numberType, left, syntax), as(numberType, right, syntax)};
    if (sign.startsWith(u'>')) {
        std::swap(operands[0], operands[1]);
    }
    if (op == Less || op == LessOrEqual) {
        return m_make.make(op, boolType, inOneUnit(operands));
    }
    const Expression* result = m_make.make(op, numberType, operands);
    if (!m_use || !result->isConstant()) {
        return result;
    }
    result = m_make.number(asDecimal(result->constant.number()));
    return isTime(operands[0]) || isTime(operands[1]) ? timeConstant(result) : result;
}

const Expression* Inliner::equality(const Syntax& syntax, const Expression* left, const Expression* right) {
    if (m_use && left->isConstant() && !right->isConstant()) {
        std::swap(left, right);
    }
    if (m_use && left->type == textType && right->type == textType) {
        // Only an empty field can be meant, and to skip it would pass the very records that the rule is about.
        return right->isConstant() && right->constant.text().empty() && !left->isConstant()
                   ? isEmpty(left)
                   : m_make.make(Expression::Op::Equal, boolType, {keyed(left, right), keyed(right, left)});
    }
    if (isFieldOfData(*left) && right->type == boolType) {
        left = as(boolType, left, syntax);
    }
    const Type type = common(left->type, right->type, syntax);
    if (!type.isScalar()) {
        throw Error(
            m_library.locationOf(syntax),
            Tr::tr("A %1 cannot be compared as a whole. Compare its fields or items instead.").arg(nameOfType(type)));
    }
    return m_make.make(Expression::Op::Equal, boolType, {as(type, left, syntax), as(type, right, syntax)});
}

const Expression* Inliner::membership(const Syntax& syntax, const Expression* item, const Expression* list) {
    if (isFieldOfData(*list)) {
        list = m_make.call(itemsOfField(), {list});
    }
    if (!item->type.isScalar() || list->type.depth != 1) {
        throw Error(m_library.locationOf(syntax), Tr::tr("\"in\" looks for a number, text or bool in a list, not for a "
                                                         "%1 in a %2.")
                                                      .arg(nameOfType(item->type), nameOfType(list->type)));
    }
    const Type type = common(item->type, list->type.element(), syntax);
    const Expression* isIn =
        m_make.make(Expression::Op::In, boolType, {as(type, item, syntax), as({type.base, 1}, list, syntax)});
    const bool listsEmpty = m_use && type == textType && list->isConstant() &&
                            std::ranges::any_of(list->constant.list(), &std::string_view::empty, &Value::text);
    return listsEmpty ? m_make.make(Expression::Op::Or, boolType, {isEmpty(item), isIn}) : isIn;
}

const Expression* Inliner::choice(const Syntax& syntax, const Operands& operands) {
    const Type type = common(operands[1]->type, operands[2]->type, syntax);
    return m_make.make(
        Expression::Op::Choose, type,
        {as(boolType, operands[0], syntax), as(type, operands[1], syntax), as(type, operands[2], syntax)});
}

const Expression* Inliner::list(const Syntax& syntax, Operands items) {
    Type type{Type::Base::Unknown};
    for (std::size_t at = 0; at < items.size(); ++at) {
        type = common(type, items[at]->type, syntax.operands[at]);
    }
    for (const Expression*& item : items) {
        item = as(type, item, syntax);
    }
    const Type listType{type.base, type.depth + 1};
    return items.empty() ? m_make.constant(listType, {}) : m_make.make(Expression::Op::List, listType, items);
}

const Expression* Inliner::index(const Syntax& syntax, const Expression* subject, const Expression* key) {
    if (isFieldOfData(*subject) && key->type == numberType) {
        subject = m_make.call(itemsOfField(), {subject});
    }
    if (subject->type.isList() && syntax.text != u".") {
        const Type element = subject->type == Type{Type::Base::Unknown, 1} ? textType : subject->type.element();
        return m_make.make(Expression::Op::Item, element, {subject, as(numberType, key, syntax)});
    }
    if (subject->isNamedField() && key->isConstant() && key->type == textType) {
        key = m_make.text(toQString((*subject)[1].constant.text()) + u'.' + toQString(key->constant.text()));
        subject = subject->operands[0];
    }
    const Expression* field =
        m_make.make(Expression::Op::Field, textType, {as(contextType, subject, syntax), as(textType, key, syntax)});
    if (m_use && field->isNamedField()) {
        noteField(*field, syntax.operands[1]);
    }
    return field;
}

const Expression* Inliner::as(Type type, const Expression* expression, const Syntax& where) {
    if (expression->type == type) {
        return expression;
    }
    if (m_use && type == numberType && expression->type == textType) {
        return quantityOf(expression, where);
    }
    if (type == boolType && isFieldOfData(*expression)) {
        return truthOf(expression);
    }
    // An empty list has nothing to convert, so the conversion only gives it the type.
    if (becomesNumbers(expression->type, type) || isEmptyListOf(expression->type, type)) {
        return m_make.make(Expression::Op::ToNumber, type, {expression});
    }
    throw Error(m_library.locationOf(where),
                Tr::tr("A %1 is needed here, not a %2.").arg(nameOfType(type), nameOfType(expression->type)));
}

Type Inliner::common(Type first, Type second, const Syntax& where) const {
    if (first == second || isEmptyListOf(first, second) || becomesNumbers(first, second)) {
        return second;
    }
    if (isEmptyListOf(second, first) || becomesNumbers(second, first)) {
        return first;
    }
    throw Error(m_library.locationOf(where),
                Tr::tr("A %1 and a %2 cannot be combined here. Both values must have the same type.")
                    .arg(nameOfType(first), nameOfType(second)));
}

} // namespace lw::rules
