#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <vector>

namespace lw::rules {

/// A file of rules, patterns or functions, or an editor's text. The name is for messages.
struct Source {
    QString name;
    QString text;

    bool operator==(const Source&) const = default;
};

/// A formula as it was written.
struct Formula {
    enum class Kind : quint8 { Forall, Exists, And, Or, Implies, Not, Call };

    Kind kind = Kind::Call;
    /// A quantifier's variable, or the function called.
    QString name;
    QString pattern;
    /// The variables that a call passes, in the order of their positions.
    QStringList arguments;
    std::vector<Formula> operands;
    qint64 line = 0;

    bool isQuantifier() const { return kind == Kind::Forall || kind == Kind::Exists; }
};

struct Rule {
    QString id;
    Formula formula;
    Location location;
};

/// Which records a quantifier ranges over, and for how long.
struct Pattern {
    enum class Freshness : quint8 { None, Time, Number };
    enum class Matcher : quint8 { Everything, PrimaryKey, Function };

    QString id;
    Freshness freshness = Freshness::None;
    /// Milliseconds, or a count of records.
    qint64 extent = 0;
    Matcher matcher = Matcher::Everything;
    /// The key's field, or the function.
    QString name;
    /// The key's values, or the function's extra arguments.
    QStringList values;
    /// Among plain tables, the one to take rows from; empty for all.
    QString table;
    Location location;
};

/// The formula's own words, without its operands: "for all a in pat_in", "and", "same(a, b)".
QString headOf(const Formula& formula);
/// The whole formula as a sentence of logic.
QString sentenceOf(const Formula& formula);

} // namespace lw::rules
