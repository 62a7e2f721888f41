#pragma once

#include "core/engines/rules/formats/templates.h"
#include "core/engines/rules/language/tokens.h"

namespace lw::rules {

/// Returns the name of a field as it is written after `by` or `time`.
QString spellingOfField(const QString& field);
/// Returns `r.amount`, or `r["Order date"]`.
QString fieldAccess(const QString& variable, const QString& field);

/// Builds a form while a template writes its rule: each question adds a field, and returns that field's value.
class TemplateForm {
public:
    TemplateForm(QString text, QList<TableOutline> tables, QVariantMap given);

    QString choice(const QString& key, const QString& label, const QList<Parameter::Choice>& choices);
    /// The value may be empty.
    QString typed(const QString& key, const QString& label, const QString& byDefault = {}, const QString& help = {});
    /// Returns a number as the language spells it. It may be empty if the default is.
    QString number(const QString& key, const QString& label, const QString& byDefault = {});
    /// Returns a span of time, such as "5 s".
    QString duration(const QString& label, const QString& amount, const QString& unit);

    /// Chooses at first a table that is not the one to avoid.
    TableOutline table(const QString& key, const QString& label, const QString& preferred, const QString& avoided = {});
    /// Offers the table's fields, and chooses at first the first of the preferred ones that it has.
    QString field(const QString& key, const QString& label, const TableOutline& table,
                  const QStringList& preferred = {});
    /// Offers the table's fields, and the words for none, which are chosen at first.
    QString optionalField(const QString& key, const QString& label, const TableOutline& table, const QString& none);
    /// Asks for one more field after each that has been chosen. With words for none, the first is optional too.
    QStringList fields(const QString& key, const QString& label, const TableOutline& table, const QString& none = {});
    /// Asks for the table's time field and declares it as a stream, unless the text does so already.
    void needStream(const QString& key, const TableOutline& table);

    /// Only the first problem is kept.
    void refuse(const QString& problem);
    /// Asks for the rule's name, which at first is made of the words, after the table's name if need be, and is not
    /// in use.
    RuleDraft finish(const QStringList& words, const QString& formula);

private:
    QString ask(const Parameter& field);
    QString oneOf(const QString& key, const QString& label, const QStringList& names, const QString& first);

    QString m_text;
    QList<TableOutline> m_tables;
    QVariantMap m_given;
    QString m_declarations;
    RuleDraft m_draft;
};

} // namespace lw::rules
