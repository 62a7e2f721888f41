#include "core/engines/rules/formats/template_form.h"

#include "core/base/tr.h"
#include "core/base/typed_number.h"

#include <QLocale>
#include <QRegularExpression>

namespace lw::rules {
namespace {

bool isPlainName(const QString& name) {
    return spellingOfName(name) == name;
}

/// The text may have errors while it is being edited, so it is searched and not parsed.
bool declares(const QString& text, const QString& keyword, const QString& name) {
    return text.contains(
        QRegularExpression(QStringLiteral(R"(^\s*%1\s+(?:%2\b|%3))")
                               .arg(keyword, QRegularExpression::escape(name),
                                    QRegularExpression::escape(u'`' + QString(name).replace(u'`', "``") + u'`')),
                           QRegularExpression::MultilineOption));
}

QString ruleNameOf(const QStringList& words) {
    static const QRegularExpression marks(R"(\p{M})");
    static const QRegularExpression others("[^a-z0-9]+");
    QString stem = words.join(u' ').normalized(QString::NormalizationForm_KD).remove(marks).toLower();
    stem = stem.replace(others, " ").trimmed().replace(u' ', u'_');
    return isPlainName(stem) ? stem : "rule_" + stem;
}

QString freeRuleName(const QStringList& words, const QString& table, const QString& text) {
    const bool isTaken = declares(text, "rule", ruleNameOf(words));
    const QString stem = ruleNameOf(isTaken && !words.contains(table) ? QStringList{table} + words : words);
    QString name = stem;
    for (int number = 2; declares(text, "rule", name); ++number) {
        name = stem + u'_' + QString::number(number);
    }
    return name;
}

} // namespace

QString spellingOfField(const QString& field) {
    return isPlainName(field) || field == u"time" ? field : spellingOfText(field);
}

QString fieldAccess(const QString& variable, const QString& field) {
    return spellingOfField(field) == field ? variable + u'.' + field : variable + u'[' + spellingOfText(field) + u']';
}

TemplateForm::TemplateForm(QString text, QList<TableOutline> tables, QVariantMap given)
    : m_text(std::move(text)), m_tables(std::move(tables)), m_given(std::move(given)) {}

QString TemplateForm::ask(const Parameter& field) {
    QString value = m_given.value(field.key, field.byDefault).toString();
    if (!field.choices.isEmpty() &&
        std::ranges::find(field.choices, value, &Parameter::Choice::key) == field.choices.end()) {
        value = field.byDefault.toString();
    }
    m_draft.fields << field;
    m_draft.values.insert(field.key, value);
    return value;
}

QString TemplateForm::choice(const QString& key, const QString& label, const QList<Parameter::Choice>& choices) {
    return ask({.key = key, .label = label, .byDefault = choices.first().key, .choices = choices});
}

QString TemplateForm::typed(const QString& key, const QString& label, const QString& byDefault, const QString& help) {
    return ask({.key = key, .label = label, .help = help, .byDefault = byDefault});
}

QString TemplateForm::number(const QString& key, const QString& label, const QString& byDefault) {
    QString spelled = typed(key, label, byDefault);
    const auto read = [&] { spelled = QString::number(readTypedNumber(spelled), 'f', QLocale::FloatingPointShortest); };
    if (!spelled.isEmpty() || !byDefault.isEmpty()) {
        if (const Outcome outcome = attempt(read); outcome.error) {
            refuse(Tr::tr("%1: %2").arg(label, outcome.error->cause()));
        }
    }
    return spelled;
}

QString TemplateForm::duration(const QString& label, const QString& amount, const QString& unit) {
    const QString length = number("duration", label, amount);
    if (!(length.toDouble() > 0)) {
        refuse(Tr::tr("The time must be more than 0."));
    }
    return length + u' ' +
           ask({.key = "unit",
                .label = Tr::tr("Unit of time"),
                .byDefault = unit,
                .choices = {{"ms", Tr::tr("Milliseconds")},
                            {"s", Tr::tr("Seconds")},
                            {"min", Tr::tr("Minutes")},
                            {"h", Tr::tr("Hours")},
                            {"d", Tr::tr("Days")}}});
}

/// While there is nothing to offer, as before a feed has begun, the name is typed.
QString TemplateForm::oneOf(const QString& key, const QString& label, const QStringList& names, const QString& first) {
    QString name = ask({.key = key, .label = label, .byDefault = first, .choices = mapped(names, [](const auto& each) {
                                                                            return Parameter::Choice{each, each};
                                                                        })});
    if (name.isEmpty()) {
        refuse(Tr::tr("Fill in \"%1\".").arg(label));
    }
    return name;
}

TableOutline TemplateForm::table(const QString& key, const QString& label, const QString& preferred,
                                 const QString& avoided) {
    const QStringList names = mapped(m_tables, &TableOutline::name);
    const QString other = names.value(names.value(0) == avoided ? 1 : 0, avoided);
    const QString name = oneOf(key, label, names, preferred.isEmpty() ? other : preferred);
    return m_tables.value(names.indexOf(name), {.name = name});
}

QString TemplateForm::field(const QString& key, const QString& label, const TableOutline& table,
                            const QStringList& preferred) {
    const auto first =
        std::ranges::find_if(preferred, [&](const QString& each) { return table.fields.contains(each); });
    return oneOf(key, label, table.fields, first == preferred.end() ? table.fields.value(0) : *first);
}

QString TemplateForm::optionalField(const QString& key, const QString& label, const TableOutline& table,
                                    const QString& none) {
    if (table.fields.isEmpty()) {
        return typed(key, label);
    }
    QList<Parameter::Choice> choices{{"", none}};
    for (const QString& name : table.fields) {
        choices.append({name, name});
    }
    return choice(key, label, choices);
}

QStringList TemplateForm::fields(const QString& key, const QString& label, const TableOutline& table,
                                 const QString& none) {
    QStringList chosen;
    TableOutline rest = table;
    QString name = none.isEmpty() ? field(key, label, table) : optionalField(key, label, table, none);
    while (!name.isEmpty()) {
        chosen << name;
        const bool wasLast = rest.fields.removeAll(name) > 0 && rest.fields.isEmpty();
        name = wasLast ? QString()
                       : optionalField(key + QString::number(chosen.size() + 1), Tr::tr("and"), rest,
                                       Tr::tr("(no further field)"));
    }
    return chosen;
}

void TemplateForm::needStream(const QString& key, const TableOutline& table) {
    if (declares(m_text + u'\n' + m_declarations, "stream", table.name)) {
        return;
    }
    QStringList time{field(key, Tr::tr("Time field of %1").arg(table.name), table, table.timeFields)};
    if (table.dayFields.contains(time.first()) && !table.clockFields.isEmpty()) {
        auto choices = mapped(table.clockFields, [](const QString& each) { return Parameter::Choice{each, each}; });
        time << choice(key + "-of-day", Tr::tr("Time of day"),
                       choices << Parameter::Choice{"", Tr::tr("(the date alone)")});
        time.removeAll(QString());
    }
    m_declarations +=
        QStringLiteral("stream %1 time %2\n").arg(spellingOfName(table.name), mapped(time, spellingOfField).join(", "));
}

void TemplateForm::refuse(const QString& problem) {
    if (m_draft.problem.isEmpty()) {
        m_draft.problem = problem;
    }
}

RuleDraft TemplateForm::finish(const QStringList& words, const QString& formula) {
    const QString free = freeRuleName(words, m_draft.values.value("table").toString(), m_text);
    QString name = typed("id", Tr::tr("Name of the rule"), free);
    name = name.isEmpty() ? free : name;
    if (!isPlainName(name)) {
        refuse(Tr::tr("A rule's name consists of the letters A to Z, digits and underscores, and is no keyword."));
    } else if (declares(m_text, "rule", name)) {
        refuse(Tr::tr("There is already a rule called %1.").arg(name));
    }
    if (m_draft.problem.isEmpty()) {
        m_draft.formula = formula;
        m_draft.addition = m_declarations + QStringLiteral("rule %1: %2").arg(name, formula);
    }
    return m_draft;
}

} // namespace lw::rules
