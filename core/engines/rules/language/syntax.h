#pragma once

#include "core/engines/rules/rule.h"

#include <functional>
#include <map>

namespace lw::rules {

/// An expression of the function language as it was written.
struct Syntax {
    enum class Kind : quint8 {
        Number,
        Text,
        Bool,
        Name,
        Call,
        List,
        Let,
        Choice,
        Unary,
        Binary,
        Index,
        /// A quantifier or an aggregate. The text is its word, and the operands are a set, a body and any keys.
        Over,
        /// The text names data, a group or a pattern. The operands are the condition and, if there is one, the window.
        Set,
        /// A set that is written as "pattern NAME".
        PatternSet,
        /// The text is "before" or "after". The operands are the milliseconds and the other record.
        Window
    };

    Kind kind = Kind::Number;
    /// A literal's value, a name, or an operator.
    QString text;
    std::vector<Syntax> operands;
    int line = 0;
    int column = 0;
    int depth = 1;
    /// The variable that an Over declares, or by which a set's condition names the record.
    QString variable;
    /// Where it stands in the library's text.
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct Definition {
    QString name;
    bool isConstant = false;
    QStringList parameters;
    Syntax body;
    Location location;
    /// Whether it has a quantifier or an aggregate, or uses a definition that has.
    bool readsData = false;
};

/// A file of functions in which every name is known, every call has the right number of arguments, and nothing is
/// defined in terms of itself. Types are checked where a function is used.
struct Library {
    QString file;
    std::map<QString, Definition> definitions;
    QString text;

    /// Returns the expression as it was written, on one line.
    QString spellingOf(const Syntax& syntax) const;
    /// Returns the first name in the expression that is neither known nor defined. Where no variable is declared for
    /// a record, as in a pattern's condition, that name stands for it.
    QString freeNameIn(const Syntax& syntax, const QStringList& known) const;
    const Definition* find(const QString& name) const;
    Location locationOf(const Syntax& syntax) const { return {file, syntax.line, syntax.column}; }
};

/// Throws Error with line and column.
Library parseFunctions(const Source& source);

/// The error for an expression past limits::expressionDepth.
Error nestedTooDeeply(const Location& location);

} // namespace lw::rules
