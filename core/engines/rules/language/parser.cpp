#include "core/engines/rules/language/parser.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/names.h"

#include <QScopedValueRollback>

namespace lw::rules {
namespace {

constexpr int precedenceOfImplies = 1;
constexpr int precedenceOfEquality = 4;

} // namespace

Parser::Parser(const Source& source, Dialect dialect)
    : m_file(source.name), m_isOfRules(dialect == Dialect::Rules), m_tokens(tokensOf(source)) {}

bool Parser::isAt(QStringView symbol, std::size_t ahead) const {
    const Token& token = peek(ahead);
    return token.kind == Token::Kind::Symbol ? token.text == symbol : m_isOfRules && token.isWord(symbol);
}

bool Parser::accept(QStringView symbol) {
    const bool found = isAt(symbol);
    m_at += found ? 1 : 0;
    return found;
}

Error Parser::expected(const QString& what) const {
    if (peek().kind == Token::Kind::End) {
        return {locationOf(peek()), Tr::tr("Expected %1, but reached the end of the text.").arg(what)};
    }
    QString hint;
    if (isAt(u"=")) {
        hint = u' ' + Tr::tr("To compare two values, write ==.");
    } else if (isAt(u">") && m_at > 0 && m_tokens[m_at - 1].text == u"<") {
        hint = u' ' + Tr::tr("To test that two values differ, write !=.");
    } else if (isAt(u"-") && isAt(u"-", 1)) {
        hint = u' ' + Tr::tr("A comment starts with //.");
    } else if (isAt(u",") && what == u"\")\"") {
        hint = u' ' + Tr::tr("A list stands in square brackets, as in [1, 2].");
    } else if (peek().kind == Token::Kind::Name && peek().text.compare(u"is", Qt::CaseInsensitive) == 0) {
        hint = u' ' + hintAtEmpty();
    } else if (m_isOfRules && peek().kind == Token::Kind::Name && !ruleWords().contains(peek().text)) {
        hint = hintAt(peek().text, ruleWords());
    }
    return {locationOf(peek()), Tr::tr("Expected %1, not \"%2\".").arg(what, peek().text) + hint};
}

void Parser::expect(QStringView symbol) {
    if (!accept(symbol)) {
        throw expected(u'"' + symbol.toString() + u'"');
    }
}

const Token& Parser::name(const QString& what) {
    if (peek().kind != Token::Kind::Name) {
        throw expected(what);
    }
    return take();
}

const Token& Parser::dataName() {
    return peek().kind == Token::Kind::Text ? take() : name(Tr::tr("the name of a table or a stream"));
}

void Parser::addDefinition(Library& library) {
    Definition result{.isConstant = accept(u"const")};
    result.location = locationOf(peek());
    const QString defined = name(Tr::tr("a definition, such as near(a, b) = ...")).text;
    result.name = defined;
    if (!result.isConstant) {
        expect(u"(");
        while (!accept(u")")) {
            if (!result.parameters.isEmpty()) {
                expect(u",");
            }
            const Token& parameter = name(Tr::tr("a parameter's name"));
            if (result.parameters.contains(parameter.text)) {
                throw Error(locationOf(parameter), Tr::tr("Two parameters are called %1.").arg(parameter.text));
            }
            result.parameters << parameter.text;
        }
    }
    expect(u"=");
    result.body = expression();
    if (const Definition* earlier = library.find(defined)) {
        throw Error(result.location, Tr::tr("%1 is already defined on line %2. Rename one of them.")
                                         .arg(defined, QString::number(earlier->location.line)));
    }
    library.definitions.emplace(defined, std::move(result));
}

void Parser::append(Syntax& parent, Syntax operand) const {
    parent.depth = std::max(parent.depth, operand.depth + 1);
    if (parent.depth > limits::expressionDepth) {
        throw nestedTooDeeply({m_file, parent.line, parent.column});
    }
    parent.begin = std::min(parent.begin, operand.begin);
    parent.end = std::max(parent.end, operand.end);
    parent.operands.push_back(std::move(operand));
}

int Parser::deeper() const {
    if (m_nesting >= limits::expressionDepth) {
        throw nestedTooDeeply(locationOf(peek()));
    }
    return m_nesting + 1;
}

/// How tightly the binary operator that follows binds, from 1; 0 for any other token.
int Parser::precedence() const {
    static const QHash<QString, int> levels{{"implies", precedenceOfImplies},
                                            {"||", 2},
                                            {"or", 2},
                                            {"&&", 3},
                                            {"and", 3},
                                            {"==", precedenceOfEquality},
                                            {"!=", precedenceOfEquality},
                                            {"<", 5},
                                            {"<=", 5},
                                            {">", 5},
                                            {">=", 5},
                                            {"in", 5},
                                            {"??", 6},
                                            {"+", 7},
                                            {"-", 7},
                                            {"*", 8},
                                            {"/", 8},
                                            {"%", 8}};
    const std::size_t ahead = isAt(u"not") && isAt(u"in", 1) ? 1 : 0;
    return isAt(peek(ahead).text, ahead) ? levels.value(peek(ahead).text) : 0;
}

Syntax Parser::expression() {
    const QScopedValueRollback nesting(m_nesting, deeper());
    if (const Token& word = peek(); accept(u"let")) {
        Syntax let = node(Syntax::Kind::Let, name(Tr::tr("a name")));
        let.begin = word.begin;
        expect(u"=");
        append(let, expression());
        expect(u";");
        append(let, expression());
        return let;
    }
    Syntax condition = binary(1);
    const Token& mark = peek();
    if (!accept(u"?")) {
        return condition;
    }
    Syntax choice = node(Syntax::Kind::Choice, mark, std::move(condition), expression());
    expect(u":");
    append(choice, expression());
    return choice;
}

Syntax Parser::binary(int loosest) {
    Syntax left = unary();
    for (int level = precedence(); level >= loosest; level = precedence()) {
        const Token& first = peek();
        const bool isNegated = accept(u"not");
        const Token& sign = take();
        const bool groupsRight = level == precedenceOfImplies;
        const QScopedValueRollback nesting(m_nesting, groupsRight ? deeper() : m_nesting);
        left = node(Syntax::Kind::Binary, sign, std::move(left), binary(groupsRight ? level : level + 1));
        if (isNegated) {
            left = node(Syntax::Kind::Unary, first, std::move(left));
            left.text = "!";
        }
    }
    return left;
}

Syntax Parser::unary() {
    if (const Token& sign = peek(); accept(u"!") || accept(u"-") || accept(u"not")) {
        const QScopedValueRollback nesting(m_nesting, deeper());
        return node(Syntax::Kind::Unary, sign, sign.isWord(u"not") ? binary(precedenceOfEquality) : unary());
    }
    if (isAtQuantifier()) {
        return quantifier();
    }
    Syntax result = primary();
    while (true) {
        const Token& mark = peek();
        if (accept(u".")) {
            result = node(Syntax::Kind::Index, mark, std::move(result), node(Syntax::Kind::Text, fieldName()));
        } else if (accept(u"[")) {
            result = node(Syntax::Kind::Index, mark, std::move(result), expression());
            expect(u"]");
            result.end = offset();
        } else {
            return result;
        }
    }
}

const Token& Parser::fieldName() {
    const bool isKeyword = peek().kind == Token::Kind::Symbol && keywords().contains(peek().text);
    return isKeyword ? take() : name(Tr::tr("a field's name"));
}

Syntax Parser::field() {
    Syntax result = node(Syntax::Kind::Text, peek().kind == Token::Kind::Text ? take() : fieldName());
    while (accept(u".")) {
        result.text += u'.' + fieldName().text;
        result.end = offset();
    }
    return result;
}

std::optional<qint64> Parser::unit() {
    // Otherwise the name starts a definition, such as d(a, b) = ...
    if (peek().line == m_tokens[m_at - 1].line && !isAt(u"(", 1)) {
        for (const auto& [word, milliseconds] : timeUnits) {
            if (accept(QString(word))) {
                return milliseconds;
            }
        }
    }
    return std::nullopt;
}

Syntax Parser::number() {
    // Otherwise 2025-10-31 would be a subtraction.
    const bool isDate = peek().text.size() == 4 && isAt(u"-", 1) && peek(2).kind == Token::Kind::Number &&
                        (isAt(u"-", 3) || peek(3).kind == Token::Kind::Number) &&
                        peek(3).begin == peek().end + 1 + peek(2).text.size();
    if (m_isOfRules && isDate) {
        throw Error(locationOf(peek()), Tr::tr("Put a date in quotes, as in \"2025-01-31\"."));
    }
    Syntax result = node(Syntax::Kind::Number, take());
    if (const auto milliseconds = unit()) {
        constexpr int digits = 15;
        result.text = QString::number(std::min(result.text.toDouble() * double(*milliseconds), 1e300), 'g', digits);
        result.end = offset();
    }
    return result;
}

Syntax Parser::primary() {
    const Token& token = peek();
    if (token.kind == Token::Kind::Number) {
        return number();
    }
    if (token.kind == Token::Kind::Text) {
        return node(Syntax::Kind::Text, take());
    }
    if (accept(u"true") || accept(u"false")) {
        return node(Syntax::Kind::Bool, token);
    }
    if (accept(u"[")) {
        return withItems(node(Syntax::Kind::List, token), u"]");
    }
    if (accept(u"(")) {
        Syntax inner = expression();
        expect(u")");
        inner.begin = token.begin;
        inner.end = offset();
        return inner;
    }
    name(Tr::tr("a value"));
    if (!accept(u"(")) {
        return node(Syntax::Kind::Name, token);
    }
    if (m_isOfRules && token.isWord(u"count") && isAt(u"in", 1)) {
        return aggregate(token, std::nullopt);
    }
    Syntax call = node(Syntax::Kind::Call, token);
    if (!isAt(u")")) {
        Syntax first = expression();
        if (accept(u"for")) {
            return aggregate(token, std::move(first));
        }
        append(call, std::move(first));
    }
    return withItems(std::move(call), u")");
}

Syntax Parser::withItems(Syntax parent, QStringView closing) {
    while (!accept(closing)) {
        if (!parent.operands.empty() && !accept(u",")) {
            throw expected(Tr::tr("\",\" or \"%1\"").arg(closing));
        }
        append(parent, expression());
    }
    parent.end = offset();
    return parent;
}

Library parseFunctions(const Source& source) {
    Library library{.file = source.name, .text = source.text};
    for (Parser parser(source, Parser::Dialect::Functions); parser.peek().kind != Token::Kind::End;) {
        parser.addDefinition(library);
    }
    checkNames(library);
    return library;
}

} // namespace lw::rules
