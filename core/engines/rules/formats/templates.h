#pragma once

#include "core/base/parameter.h"
#include "core/engines/rules/data/table.h"

/// Writes one rule of the text language from the values of a form. docs/rule-language.md lists the templates.
namespace lw::rules {

/// What the forms offer of one table.
struct TableOutline {
    QString name;
    QStringList fields;
    /// These are the fields that seem to hold numbers and times. They only decide what is chosen at first, and whether
    /// allowed values are written as numbers.
    QStringList numberFields;
    QStringList timeFields;
    /// These hold dates without a time of day, and times of day without a date.
    QStringList dayFields;
    QStringList clockFields;
};

/// Returns the table's outline. It looks only at the first rows, so it is quick.
TableOutline outlineOf(const DataTable& table);

/// A form as far as it has been filled in, and what it would add.
struct RuleDraft {
    /// Which fields there are, and what they offer, depends on the values before them.
    Parameters fields;
    /// Each field has a value here. It is the default if the given one is not among the choices.
    QVariantMap values;
    /// This is the rule's line, after a line for each stream that it needs and that the text does not declare yet.
    QString addition;
    /// This is the rule without its name.
    QString formula;
    /// This says what is missing or wrong, in which case there is no addition.
    QString problem;
};

/// Returns the form for these values, for a rule that is to be added to the text.
RuleDraft draftRule(const QString& text, const QList<TableOutline>& tables, const QVariantMap& values);

/// Returns the text with the lines at its end.
QString withAddition(const QString& text, const QString& addition);

/// Returns the values as the form's list of allowed values takes them.
QString asTypedList(const QStringList& values);

} // namespace lw::rules
