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
    /// Where it stands in the source's text.
    qsizetype begin = 0;
    qsizetype end = 0;
    /// A name between backticks may hold any character, and is never one of ruleWords().
    bool isQuoted = false;

    bool isWord(QStringView word) const { return kind == Kind::Name && !isQuoted && text == word; }
};

/// The tokens of a file of functions, the last being End. Throws Error.
std::vector<Token> tokensOf(const Source& source);

/// The words that cannot be names.
const QStringList& keywords();
/// The words that have a meaning in a text of rules. They may still be names wherever that is plain.
const QStringList& ruleWords();

/// Returns the name as a text of rules spells it, which is between backticks unless it is a plain one.
QString spellingOfName(const QString& name);
/// Returns the text in quotes, with its escapes.
QString spellingOfText(const QString& text);

} // namespace lw::rules
