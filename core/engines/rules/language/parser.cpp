#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/names.h"
#include "core/engines/rules/language/tokens.h"

#include <QScopedValueRollback>

namespace lw::rules {
namespace {

/// How tightly a binary operator binds, from 1; 0 for any other token.
int precedenceOf(const Token& token) {
    static const QHash<QString, int> levels{{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<", 4},
                                            {"<=", 4}, {">", 4},  {">=", 4}, {"in", 4}, {"??", 5},
                                            {"+", 6},  {"-", 6},  {"*", 7},  {"/", 7},  {"%", 7}};
    return token.kind == Token::Kind::Symbol ? levels.value(token.text) : 0;
}

class FunctionParser {
public:
    explicit FunctionParser(const Source& source) : m_file(source.name), m_tokens(tokensOf(source)) {}

    Library library() {
        Library library{.file = m_file};
        while (peek().kind != Token::Kind::End) {
            Definition next = definition();
            if (const Definition* earlier = library.find(next.name)) {
                throw Error(next.location, Tr::tr("%1 is already defined on line %2. Rename one of them.")
                                               .arg(next.name, QString::number(earlier->location.line)));
            }
            const QString name = next.name;
            library.definitions.emplace(name, std::move(next));
        }
        return library;
    }

private:
    const Token& peek() const { return m_tokens[m_at]; }
    Location locationOf(const Token& token) const { return {m_file, token.line, token.column}; }

    bool accept(QStringView symbol) {
        const bool found = peek().kind == Token::Kind::Symbol && peek().text == symbol;
        m_at += found ? 1 : 0;
        return found;
    }

    Error expected(const QString& what) const {
        return {locationOf(peek()), peek().kind == Token::Kind::End
                                        ? Tr::tr("Expected %1, but reached the end of the text.").arg(what)
                                        : Tr::tr("Expected %1, not \"%2\".").arg(what, peek().text)};
    }

    void expect(QStringView symbol) {
        if (!accept(symbol)) {
            throw expected(u'"' + symbol.toString() + u'"');
        }
    }

    const Token& name(const QString& what) {
        if (peek().kind != Token::Kind::Name) {
            throw expected(what);
        }
        return m_tokens[m_at++];
    }

    Definition definition() {
        Definition result{.isConstant = accept(u"const")};
        result.location = locationOf(peek());
        result.name = name(Tr::tr("a definition, such as near(a, b) = ...")).text;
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
        return result;
    }

    template <typename... Operands>
    Syntax node(Syntax::Kind kind, const Token& token, Operands... operands) const {
        Syntax result{.kind = kind, .text = token.text, .line = token.line, .column = token.column};
        (append(result, std::move(operands)), ...);
        return result;
    }

    void append(Syntax& parent, Syntax operand) const {
        parent.depth = std::max(parent.depth, operand.depth + 1);
        if (parent.depth > limits::expressionDepth) {
            throw nestedTooDeeply({m_file, parent.line, parent.column});
        }
        parent.operands.push_back(std::move(operand));
    }

    int deeper() const {
        if (m_nesting >= limits::expressionDepth) {
            throw nestedTooDeeply(locationOf(peek()));
        }
        return m_nesting + 1;
    }

    Syntax expression() {
        const QScopedValueRollback nesting(m_nesting, deeper());
        if (accept(u"let")) {
            Syntax let = node(Syntax::Kind::Let, name(Tr::tr("a name")));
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

    Syntax binary(int loosest) {
        Syntax left = unary();
        while (precedenceOf(peek()) >= loosest) {
            const Token& sign = m_tokens[m_at++];
            left = node(Syntax::Kind::Binary, sign, std::move(left), binary(precedenceOf(sign) + 1));
        }
        return left;
    }

    Syntax unary() {
        if (const Token& sign = peek(); accept(u"!") || accept(u"-")) {
            const QScopedValueRollback nesting(m_nesting, deeper());
            return node(Syntax::Kind::Unary, sign, unary());
        }
        Syntax result = primary();
        while (true) {
            const Token& mark = peek();
            if (accept(u".")) {
                result = node(Syntax::Kind::Index, mark, std::move(result), node(Syntax::Kind::Text, fieldName()));
            } else if (accept(u"[")) {
                result = node(Syntax::Kind::Index, mark, std::move(result), expression());
                expect(u"]");
            } else {
                return result;
            }
        }
    }

    const Token& fieldName() {
        const bool isKeyword = peek().kind == Token::Kind::Symbol && keywords().contains(peek().text);
        return isKeyword ? m_tokens[m_at++] : name(Tr::tr("a field's name"));
    }

    Syntax primary() {
        const Token& token = peek();
        if (token.kind == Token::Kind::Number || token.kind == Token::Kind::Text) {
            ++m_at;
            return node(token.kind == Token::Kind::Number ? Syntax::Kind::Number : Syntax::Kind::Text, token);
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
            return inner;
        }
        name(Tr::tr("a value"));
        return accept(u"(") ? withItems(node(Syntax::Kind::Call, token), u")") : node(Syntax::Kind::Name, token);
    }

    Syntax withItems(Syntax parent, QStringView closing) {
        while (!accept(closing)) {
            if (!parent.operands.empty() && !accept(u",")) {
                throw expected(Tr::tr("\",\" or \"%1\"").arg(closing));
            }
            append(parent, expression());
        }
        return parent;
    }

    QString m_file;
    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    int m_nesting = 0;
};

} // namespace

const Definition* Library::find(const QString& name) const {
    const auto found = definitions.find(name);
    return found == definitions.end() ? nullptr : &found->second;
}

Error nestedTooDeeply(const Location& location) {
    return {location, Tr::tr("This expression is nested deeper than the limit of %1 levels. To test for many "
                             "alternatives, use \"in\" with a list.")
                          .arg(limits::expressionDepth)};
}

Library parseFunctions(const Source& source) {
    Library library = FunctionParser(source).library();
    checkNames(library);
    return library;
}

} // namespace lw::rules
