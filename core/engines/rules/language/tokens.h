#pragma once

#include "core/engines/rules/rule.h"

namespace lw::rules {

struct Token {
    enum class Kind : quint8 { Number, Text, Name, Symbol, End };

    Kind kind = Kind::End;
    /// A string's value; the spelling of anything else. Keywords are symbols.
    QString text;
    int line = 1;
    int column = 1;
};

/// The tokens of a file of functions, the last being End. Throws Error.
std::vector<Token> tokensOf(const Source& source);

/// The words that cannot be names.
const QStringList& keywords();

} // namespace lw::rules
