// What only rules over data have. A set becomes a condition on its variable: a window, the membership of a group and
// "earlier with equal fields" are all tests, from which the planner makes indexes as it does from any other.
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/inliner.h"

#include <cmath>

namespace lw::rules {

const Expression* Inliner::over(const Syntax& syntax, const Scope& scope) {
    using enum Expression::Fold;
    const Syntax& set = syntax.operands[0];
    if (!m_use || set.kind == Syntax::Kind::PatternSet) {
        throw Error(m_library.locationOf(syntax),
                    Tr::tr("A rule over patterns can only use \"for all\" and \"exists\", over patterns and outside "
                           "functions. To use more, let the whole rule range over a table or a stream."));
    }
    static const QHash<QString, Expression::Fold> folds{
        {"all", All}, {"exists", Exists}, {"each", Each}, {"unique", Each}, {"previous", Previous}, {"count", Count},
        {"sum", Sum}, {"min", Min},       {"max", Max},   {"avg", Avg},     {"distinct", Distinct}};
    const Expression::Fold fold = folds.value(syntax.text);
    const int variable = declare(syntax, syntax.variable, set.text, scope);
    Operands operands{membershipOf(variable, syntax, scope), nullptr};
    if (fold == Previous) {
        const int later = scope.value(set.variable)->variable;
        operands[0] = m_make.both(m_make.both(within(variable, later, Expression::Side::Before, qInf()), operands[0]),
                                  sameKeys(syntax, scope, variable, later));
    } else if (fold == Each) {
        QStringList shared;
        for (const Syntax& key : std::span(syntax.operands).subspan(2)) {
            operands.push_back(keyOf(key, scope, variable));
            shared << key.text;
        }
        m_use->variables[std::size_t(variable)].scope = scope;
        m_use->variables[std::size_t(variable)].sharedFields = shared;
    }
    Scope inner = scope;
    inner.insert(syntax.variable, m_make.variable(variable));
    const Syntax& body = syntax.operands[1];
    if (syntax.text == u"unique") {
        const int member = declare(syntax, {}, set.text, scope);
        const Expression* belongs =
            m_make.both(membershipOf(member, syntax, scope), sameKeys(syntax, scope, member, variable));
        operands[1] = m_make.make(Expression::Op::Equal, boolType,
                                  {folded(Count, member, {belongs, m_make.truth(true)}), m_make.number(1)});
    } else if (fold == Distinct) {
        operands[1] = compile(body, inner);
        // Values that cannot be compared cannot be told apart either.
        equality(body, operands[1], operands[1]);
        operands[1] = keyed(operands[1], operands[1]);
    } else {
        operands[1] = as(fold > Count ? numberType : boolType, compile(body, inner), body);
    }
    return folded(fold, variable, std::move(operands));
}

const Expression* Inliner::folded(Expression::Fold fold, int variable, Operands operands) {
    return m_make.make(
        {.op = Expression::Op::Over,
         .type = fold >= Expression::Fold::Count ? numberType : boolType,
         .operands = std::move(operands),
         .variable = variable,
         .column = int(fold),
         .label = std::to_string(int(fold)) + ' ' + m_use->variables[std::size_t(variable)].data.toStdString()});
}

const RecordVariable* Inliner::groupCalled(const QString& name, const Scope& scope) const {
    const Expression* named = scope.value(name);
    const bool isGroup =
        named && named->op == Expression::Op::Variable && m_use->variables[std::size_t(named->variable)].sharedFields;
    return isGroup ? &m_use->variables[std::size_t(named->variable)] : nullptr;
}

int Inliner::declare(const Syntax& over, const QString& name, const QString& set, const Scope& scope) {
    if (std::ssize(m_use->variables) == limits::ruleQuantifiers) {
        throw Error(m_library.locationOf(over),
                    Tr::tr("The rule has more than the limit of %1 quantifiers. Split it into several rules.")
                        .arg(limits::ruleQuantifiers));
    }
    if (const Expression* known = scope.value(name); known && known->op == Expression::Op::Variable) {
        throw Error(m_library.locationOf(over),
                    Tr::tr("The variable %1 already stands for another record. Give it another name.").arg(name));
    }
    const RecordVariable* group = groupCalled(set, scope);
    RecordVariable variable{.name = name, .data = group ? group->data : set, .declaration = &over};
    m_use->variables.push_back(std::move(variable));
    return int(m_use->variables.size()) - 1;
}

/// The test for whether the variable's record is in the set that the quantifier or aggregate ranges over.
const Expression* Inliner::membershipOf(int variable, const Syntax& over, const Scope& scope) {
    const Syntax& set = over.operands[0];
    const Expression* result = m_make.truth(true);
    if (const RecordVariable* found = groupCalled(set.text, scope)) {
        // Compiling may declare variables, which moves the original.
        const RecordVariable group = *found;
        result = membershipOf(variable, *group.declaration, group.scope);
        result =
            m_make.both(result, sameKeys(*group.declaration, group.scope, variable, scope.value(set.text)->variable));
    }
    if (set.operands.size() > 1) {
        result = m_make.both(result, window(set.operands[1], scope, variable));
    }
    Scope inner = scope;
    inner.insert(set.variable.isEmpty() ? over.variable : set.variable, m_make.variable(variable));
    if (set.variable.isEmpty()) {
        inner.insert(m_library.freeNameIn(set.operands[0], inner.keys()), m_make.variable(variable));
    }
    return m_make.both(result, test(set.operands[0], inner));
}

const Expression* Inliner::keyOf(const Syntax& key, const Scope& scope, int variable) {
    const Expression* value = nullptr;
    if (key.kind == Syntax::Kind::Text) {
        value = m_make.make(Expression::Op::Field, textType, {m_make.variable(variable), m_make.text(key.text)});
        m_use->fields.push_back({variable, key.text, m_library.locationOf(key)});
    } else {
        // Whichever record the call names, it is applied to this one.
        Scope inner = scope;
        inner.removeIf([](const auto& entry) { return entry.value()->op == Expression::Op::Variable; });
        inner.insert(m_library.freeNameIn(key, inner.keys()), m_make.variable(variable));
        if (const QString other = m_library.freeNameIn(key, inner.keys()); !other.isEmpty()) {
            throw Error(m_library.locationOf(key),
                        Tr::tr("A key can depend on one record only, not on %1 too.").arg(other));
        }
        const auto shared = std::exchange(m_use->variables[std::size_t(variable)].sharedFields, std::nullopt);
        value = compile(key, inner);
        m_use->variables[std::size_t(variable)].sharedFields = shared;
        equality(key, value, value);
    }
    return keyed(value, value);
}

const Expression* Inliner::sameKeys(const Syntax& over, const Scope& scope, int first, int second) {
    const Expression* result = m_make.truth(true);
    for (const Syntax& key : std::span(over.operands).subspan(2)) {
        result = m_make.both(result, m_make.make(Expression::Op::Equal, boolType,
                                                 {keyOf(key, scope, first), keyOf(key, scope, second)}));
    }
    return result;
}

const Expression* Inliner::window(const Syntax& syntax, const Scope& scope, int variable) {
    const Expression* length = as(numberType, compile(syntax.operands[0], scope), syntax.operands[0]);
    if (!length->isConstant() || !std::isfinite(length->constant.number()) || length->constant.number() < 0) {
        throw Error(m_library.locationOf(syntax.operands[0]),
                    Tr::tr("The length of a window must be a constant time, such as 5 s."));
    }
    const Expression* other = scope.value(syntax.operands[1].text);
    if (!other || other->op != Expression::Op::Variable || groupCalled(syntax.operands[1].text, scope)) {
        throw Error(
            m_library.locationOf(syntax.operands[1]),
            Tr::tr("A window lies before or after another record, and %1 is none.").arg(syntax.operands[1].text));
    }
    for (const int each : {variable, other->variable}) {
        const QString& data = m_use->variables[std::size_t(each)].data;
        if (std::ranges::count(*m_streams, data, &Stream::name) == 0) {
            throw Error(
                m_library.locationOf(syntax),
                Tr::tr("A window needs the times of the records. Declare them with: stream %1 time FIELD").arg(data));
        }
    }
    return within(variable, other->variable,
                  syntax.text == u"after" ? Expression::Side::After : Expression::Side::Before,
                  length->constant.number());
}

const Expression* Inliner::within(int variable, int other, Expression::Side side, double milliseconds) {
    return m_make.make({.op = Expression::Op::Within,
                        .type = boolType,
                        .operands = {m_make.variable(variable), m_make.variable(other)},
                        .constant = Value(milliseconds),
                        .column = int(side),
                        .label = std::to_string(int(side)) + ' ' + std::to_string(milliseconds)});
}

/// One side of a comparison of two texts. Two fields are compared as their columns' types say, and so is a field with
/// a date in quotes. The label is the other side's data and field, or empty if that is such a date.
const Expression* Inliner::keyed(const Expression* text, const Expression* other) {
    const auto isDate = [](const Expression& side) {
        return side.isConstant() && side.type == textType && qIsNaN(numberOf(side.constant)) &&
               parseTimestamp(side.constant.text());
    };
    std::string label;
    if (other->isNamedField() && (text->isNamedField() || isDate(*text))) {
        label = m_use->variables[std::size_t((*other)[0].variable)].data.toStdString() + '\n';
        label += (*other)[1].constant.text();
    } else if (!text->isNamedField() || !isDate(*other)) {
        return text;
    }
    return m_make.make({.op = Expression::Op::Key, .type = textType, .operands = {text}, .label = label});
}

/// The number or the date that a text spells.
const Expression* Inliner::quantityOf(const Expression* text, const Syntax& where) {
    if (text->op == Expression::Op::Choose) {
        return m_make.make(
            Expression::Op::Choose, numberType,
            {text->operands[0], quantityOf(text->operands[1], where), quantityOf(text->operands[2], where)});
    }
    if (!text->isConstant() || !qIsNaN(numberOf(text->constant))) {
        return m_make.make(Expression::Op::ToNumber, numberType, {text});
    }
    const auto time = parseTimestamp(text->constant.text());
    if (!time) {
        throw Error(m_library.locationOf(where),
                    Tr::tr("A number or a date such as \"2025-01-31\" is needed here, not \"%1\". To order texts, use "
                           "compare(a, b).")
                        .arg(toQString(text->constant.text())));
    }
    return timeConstant(m_make.number(double(*time)));
}

/// Whether a text is one of the spellings that databases and spreadsheets have for true.
const Expression* Inliner::truthOf(const Expression* text) {
    Operands spellings;
    for (const char* spelling : {"true", "t", "yes", "y", "1"}) {
        spellings.push_back(m_make.text(spelling));
    }
    return m_make.make(Expression::Op::In, boolType,
                       {m_make.call(*findBuiltin("lower"), {text}),
                        m_make.make(Expression::Op::List, {Type::Base::Text, 1}, spellings)});
}

const Expression* Inliner::isEmpty(const Expression* text) {
    const Expression* hasValue = m_make.call(*findBuiltin("has"), {text});
    // A computed text may be there and have no letters.
    const Expression* isBlank = m_make.make(Expression::Op::Equal, boolType, {text, m_make.text(QStringLiteral(""))});
    return text->isNamedField() ? m_make.negation(hasValue)
                                : m_make.make(Expression::Op::Or, boolType, {m_make.negation(hasValue), isBlank});
}

void Inliner::noteField(const Expression& field, const Syntax& where) {
    const QString name = toQString(field[1].constant.text());
    const RecordVariable& variable = m_use->variables[std::size_t(field[0].variable)];
    const auto leadsToIt = [&](const QString& shared) { return shared == name || shared.startsWith(name + u'.'); };
    if (variable.sharedFields && std::ranges::none_of(*variable.sharedFields, leadsToIt)) {
        throw Error(m_library.locationOf(where),
                    Tr::tr("The records of the group %1 may differ in \"%2\". Use an aggregate, such as max(x.%2 for x "
                           "in %1).")
                        .arg(variable.name, name));
    }
    m_use->fields.push_back({field[0].variable, name, m_library.locationOf(where)});
}

} // namespace lw::rules
