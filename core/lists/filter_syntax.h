#pragma once

#include <QString>

#include <vector>

namespace lw::lists {

/// How a term relates a field to a value.
enum class Relation : quint8 { Contains, Equal, Less, LessOrEqual, Greater, GreaterOrEqual };

/// A word or phrase that must occur anywhere, or a condition on one field.
struct Term {
    /// It is empty for a word that may occur anywhere.
    QString field;
    Relation relation = Relation::Contains;
    QString value;
    /// A value in quotes is compared with texts as a text, so that "1.10" is not 1.1.
    bool isQuoted = false;
    /// The term as it was typed, for messages.
    QString typed;
};

/// A filter, or a part of one. docs/window.md describes the language.
struct Condition {
    enum class Kind : quint8 { Term, All, Any, Not };

    Kind kind = Kind::All;
    Term term;
    std::vector<Condition> parts;
};

/// Reads a filter. An empty one lets every row pass. Throws Error.
Condition parseFilter(const QString& text);

/// Returns a field's name or a value as it must be typed in a filter, which is in quotes unless it is one plain word.
QString quotedForFilter(const QString& text, bool always = false);

} // namespace lw::lists
