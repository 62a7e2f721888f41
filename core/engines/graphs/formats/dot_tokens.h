#pragma once

#include "core/engines/graphs/formats/readers.h"

namespace lw::graphs {

/// The tokens of Graphviz's DOT language, one at a time. Whatever moves on throws Error at text that is none.
class DotTokens {
public:
    explicit DotTokens(const GraphInput& input);

    std::size_t textSize() const { return m_text.size(); }
    /// Returns to the first token.
    void rewind() {
        m_at = 0;
        next();
    }
    bool atEnd() const { return m_type == Type::End; }
    bool isId() const { return m_type == Type::Word || m_type == Type::Quoted; }
    /// Whether the present token is this sign, or this keyword in any letter case.
    bool is(std::string_view expected) const;
    /// Moves on if it is.
    bool accept(std::string_view expected);
    void expect(std::string_view expected);
    std::string takeId();
    Error error(const QString& cause) const { return m_input.errorAt(m_text, m_start, cause); }

private:
    enum class Type : quint8 { End, Sign, Word, Quoted };

    void next();
    void skipBlanks();
    /// Read as they stand, api-gateway and “a b” would each be two nodes.
    void refuseBrokenName() const;
    void readQuoted();
    void readHtml();
    std::string_view rest() const { return std::string_view(m_text).substr(m_at); }

    const GraphInput& m_input;
    std::string m_text;
    std::size_t m_at = 0;
    std::size_t m_start = 0;
    Type m_type = Type::End;
    std::string m_token;
};

} // namespace lw::graphs
