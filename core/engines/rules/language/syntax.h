#pragma once

#include "core/engines/rules/rule.h"

#include <map>

namespace lw::rules {

/// An expression of the function language as it was written.
struct Syntax {
    enum class Kind : quint8 { Number, Text, Bool, Name, Call, List, Let, Choice, Unary, Binary, Index };

    Kind kind = Kind::Number;
    /// A literal's value, a name, or an operator.
    QString text;
    std::vector<Syntax> operands;
    int line = 0;
    int column = 0;
    int depth = 1;
};

struct Definition {
    QString name;
    bool isConstant = false;
    QStringList parameters;
    Syntax body;
    Location location;
};

/// A file of functions in which every name is known, every call has the right number of arguments, and nothing is
/// defined in terms of itself. Types are checked where a function is used.
struct Library {
    QString file;
    std::map<QString, Definition> definitions;

    const Definition* find(const QString& name) const;
    Location locationOf(const Syntax& syntax) const { return {file, syntax.line, syntax.column}; }
};

/// Throws Error with line and column.
Library parseFunctions(const Source& source);

/// The error for an expression past limits::expressionDepth.
Error nestedTooDeeply(const Location& location);

} // namespace lw::rules
