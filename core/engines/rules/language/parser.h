#pragma once

#include "core/engines/rules/language/syntax.h"
#include "core/engines/rules/language/tokens.h"

namespace lw::rules {

/// Reads definitions and expressions, token by token. Every function throws Error with line and column.
class Parser {
public:
    /// A text of rules has words, durations, quantifiers and aggregates that a file of functions has not.
    enum class Dialect : quint8 { Functions, Rules };

    Parser(const Source& source, Dialect dialect);

    const Token& peek(std::size_t ahead = 0) const { return m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)]; }
    const Token& take() { return m_tokens[m_at++]; }
    /// Returns where the last token that was taken ends in the text.
    qsizetype offset() const { return m_at == 0 ? 0 : m_tokens[m_at - 1].end; }
    Location locationOf(const Token& token) const { return {m_file, token.line, token.column}; }
    bool isAt(QStringView symbol, std::size_t ahead = 0) const;
    /// These take a symbol or a word.
    bool accept(QStringView symbol);
    void expect(QStringView symbol);
    Error expected(const QString& what) const;
    const Token& name(const QString& what);

    /// Takes the name of a table or a stream, which may be in quotes.
    const Token& dataName();

    void addDefinition(Library& library);
    Syntax expression();
    /// Reads a field's name, which may have dots or be in quotes.
    Syntax field();
    /// Takes a unit of time if one follows on the same line, and returns its milliseconds.
    std::optional<qint64> unit();

private:
    template <typename... Operands>
    Syntax node(Syntax::Kind kind, const Token& token, Operands... operands) const {
        Syntax result{.kind = kind, .text = token.text, .line = token.line, .column = token.column};
        result.begin = token.begin;
        result.end = token.end;
        (append(result, std::move(operands)), ...);
        return result;
    }
    void append(Syntax& parent, Syntax operand) const;
    int deeper() const;
    int precedence() const;

    Syntax binary(int loosest);
    Syntax unary();
    Syntax primary();
    Syntax number();
    Syntax withItems(Syntax parent, QStringView closing);
    const Token& fieldName();

    // These are in parser_sets.cpp.
    bool isAtQuantifier() const;
    Syntax quantifier();
    Syntax bindings(const Token& word, const std::vector<const Syntax*>& earlier);
    Syntax previous(const std::vector<const Syntax*>& earlier, Syntax& keys);
    Syntax aggregate(const Token& word, std::optional<Syntax> term);
    Syntax set(const QString& variable);
    Syntax keys();
    Syntax truth() const;

    QString m_file;
    bool m_isOfRules;
    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    int m_nesting = 0;
};

/// The units of time with their milliseconds, the longest first.
constexpr std::array<std::pair<const char*, qint64>, 5> timeUnits{
    {{"d", 86'400'000}, {"h", 3'600'000}, {"min", 60'000}, {"s", 1000}, {"ms", 1}}};

} // namespace lw::rules
