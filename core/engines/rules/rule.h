#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace lw::rules {

struct Syntax;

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
    /// In a text, any expression may stand for a call. Unless it passes only variables to a function, the name is
    /// empty, and the arguments are all the variables around it. The syntax is part of the rule's own.
    const Syntax* syntax = nullptr;
    QString spelling;

    bool isQuantifier() const { return kind == Kind::Forall || kind == Kind::Exists; }
};

struct Rule {
    QString id;
    /// For a rule over data, this is one call, which spells the whole formula.
    Formula formula;
    Location location;
    QString description;
    /// A warning is reported, and does not fail the run.
    bool isWarning = false;
    /// This is null for a rule in XML.
    std::shared_ptr<const Syntax> syntax;
    /// Whether it ranges over tables and streams. Otherwise it ranges over patterns, and has INFUSE's meaning.
    bool isOverData = false;
};

/// Declares that some data is ordered by time.
struct Stream {
    QString name;
    /// One field, or a date and a time of day.
    QStringList timeFields;
    Location location;
};

/// Which records a quantifier ranges over, and for how long.
struct Pattern {
    enum class Freshness : quint8 { None, Time, Number };
    enum class Matcher : quint8 { Everything, PrimaryKey, Function, Test };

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
    /// In a text, this is the condition after "where", in which the variable stands for the record.
    std::shared_ptr<const Syntax> test;
    QString variable;
};

/// Returns a sentence that offers the name which is nearest to a misspelt one, or else lists the names. It starts with
/// a space, and is empty if there is nothing to offer.
QString hintAt(const QString& misspelt, const QStringList& names, bool listsOthers = false);

/// The formula's own words, without its operands: "for all a in pat_in", "and", "same(a, b)".
QString headOf(const Formula& formula);
/// The whole formula as a sentence of logic.
QString sentenceOf(const Formula& formula);

} // namespace lw::rules
