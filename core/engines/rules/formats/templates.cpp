#include "core/engines/rules/formats/templates.h"

#include "core/base/tr.h"
#include "core/engines/rules/formats/template_form.h"

#include <QRegularExpression>

namespace lw::rules {
namespace {

QString forAllIn(const TableOutline& table, const QString& test) {
    return QStringLiteral("for all r in %1: %2").arg(spellingOfName(table.name), test);
}

QString byFields(const QStringList& fields) {
    return fields.isEmpty() ? QString() : " by " + mapped(fields, spellingOfField).join(", ");
}

QStringList withoutThese(QStringList fields, const QStringList& others) {
    fields.removeIf([&](const QString& field) { return others.contains(field); });
    return fields;
}

/// A table's first field is mostly its id, which is seldom the one to measure.
QString measuredField(TemplateForm& form, const TableOutline& table, const QStringList& keys = {}) {
    return form.field("field", Tr::tr("Field"), table,
                      withoutThese(table.numberFields, keys + table.fields.mid(0, 1)) + table.numberFields);
}

/// Values are written as numbers if they all are and the field holds numbers, so that 1.0 in the data equals 1.
QStringList literalsOf(const QStringList& values, const TableOutline& table, const QString& field) {
    static const QRegularExpression number(QRegularExpression::anchoredPattern(R"(-?(0|[1-9]\d{0,14})(\.\d+)?)"));
    const bool areNumbers = table.numberFields.contains(field) && values.filter(number).size() == values.size();
    return areNumbers ? values : mapped(values, spellingOfText);
}

/// Splits at commas and semicolons, except within quotes.
QStringList typedList(const QString& text) {
    static const QRegularExpression item(R"re(\s*(?:"((?:[^"]|"")*+)"\s*(?=[,;]|$)|([^,;]+)))re");
    QStringList values;
    for (const QRegularExpressionMatch& match : item.globalMatch(text)) {
        values << (match.lastCapturedIndex() == 1 ? match.captured(1).replace("\"\"", "\"")
                                                  : match.captured(2).trimmed());
    }
    values.removeAll(QString());
    values.removeDuplicates();
    return values;
}

/// A test that a field has a value. It has no field if all records are meant.
struct RecordChoice {
    QString field;
    QString literal;

    QStringList on(const QString& variable) const {
        return field.isEmpty() ? QStringList() : QStringList{fieldAccess(variable, field) + " == " + literal};
    }
};

RecordChoice askWhichRecords(TemplateForm& form, const QString& key, const QString& label, const TableOutline& table) {
    const QString field = form.optionalField(key, label, table, Tr::tr("(all records)"));
    if (field.isEmpty()) {
        return {};
    }
    const QString value = form.typed(key + "-value", Tr::tr("has the value"));
    if (value.isEmpty()) {
        form.refuse(Tr::tr("Enter the value that %1 has in those records.").arg(field));
    }
    return {field, literalsOf({value}, table, field).first()};
}

QString whereAll(const QStringList& tests) {
    return tests.isEmpty() ? QString() : " where " + tests.join(" and ");
}

RuleDraft notEmptyRule(TemplateForm& form, const TableOutline& table) {
    const QStringList fields = form.fields("field", Tr::tr("Field"), table);
    const auto has = [](const QString& field) { return "has(" + fieldAccess("r", field) + u')'; };
    return form.finish(fields.size() == 1 ? QStringList{"has", fields.first()} : QStringList{table.name, "complete"},
                       forAllIn(table, mapped(fields, has).join(" and ")));
}

RuleDraft rangeRule(TemplateForm& form, const TableOutline& table) {
    const QString field = measuredField(form, table);
    const QString low = form.number("low", Tr::tr("Minimum"));
    const QString high = form.number("high", Tr::tr("Maximum"));
    QStringList tests;
    for (const auto& [sign, bound] : {std::pair(" >= ", low), std::pair(" <= ", high)}) {
        if (!bound.isEmpty()) {
            tests << fieldAccess("r", field) + sign + bound;
        }
    }
    if (tests.isEmpty()) {
        form.refuse(Tr::tr("Enter a minimum, a maximum or both."));
    } else if (tests.size() == 2 && low.toDouble() > high.toDouble()) {
        form.refuse(Tr::tr("The minimum is greater than the maximum."));
    }
    return form.finish({field, "in range"}, forAllIn(table, tests.join(" and ")));
}

RuleDraft allowedValuesRule(TemplateForm& form, const TableOutline& table) {
    const QString field =
        form.field("field", Tr::tr("Field"), table, withoutThese(table.fields, table.numberFields + table.timeFields));
    const QStringList values = typedList(form.typed(
        "values", Tr::tr("Allowed values"), {},
        Tr::tr("Separate the values with commas, as in: open, paid. Put a value that contains a comma in quotes.")));
    if (values.isEmpty()) {
        form.refuse(Tr::tr("Enter the allowed values, separated by commas."));
    }
    return form.finish({"known", field},
                       forAllIn(table, QStringLiteral("%1 in [%2]")
                                           .arg(fieldAccess("r", field), literalsOf(values, table, field).join(", "))));
}

RuleDraft expressionRule(TemplateForm& form, const TableOutline& table) {
    const QString field =
        form.field("field", Tr::tr("Field"), table, withoutThese(table.fields, table.numberFields + table.timeFields));
    const QString pattern = form.typed("expression", Tr::tr("Regular expression"), {},
                                       Tr::tr("It must match the whole value, as [A-Z]{2}\\d+ does DE123."));
    if (const QRegularExpression compiled(pattern); pattern.isEmpty()) {
        form.refuse(Tr::tr("Enter a regular expression that matches the whole value."));
    } else if (!compiled.isValid()) {
        form.refuse(Tr::tr("The regular expression is not valid: %1.").arg(compiled.errorString()));
    }
    return form.finish(
        {field, "shape"},
        forAllIn(table, QStringLiteral("matches(%1, %2)").arg(fieldAccess("r", field), spellingOfText(pattern))));
}

RuleDraft uniqueKeyRule(TemplateForm& form, const TableOutline& table) {
    const QStringList keys = form.fields("key", Tr::tr("Key field"), table);
    return form.finish(QStringList{"unique", table.name} + keys,
                       "unique " + spellingOfName(table.name) + byFields(keys));
}

RuleDraft lookupRule(TemplateForm& form, const TableOutline& table, bool mustExist) {
    const QString key = form.field("key", Tr::tr("Field"), table);
    const TableOutline other = form.table("other", Tr::tr("Look it up in"), {}, table.name);
    const QString otherKey = form.field("other-key", Tr::tr("Field of %1").arg(other.name), other, {key, "id"});
    if (other.name == table.name && otherKey == key) {
        form.refuse(Tr::tr("Every record would match itself. Choose another table or another field."));
    }
    return form.finish({mustExist ? "known" : "unlisted", key},
                       forAllIn(table, QStringLiteral("%1exists m in %2: %3 == %4")
                                           .arg(mustExist ? "" : "not ", spellingOfName(other.name),
                                                fieldAccess("m", otherKey), fieldAccess("r", key))));
}

RuleDraft agreementRule(TemplateForm& form, const TableOutline& table) {
    const QStringList keys = form.fields("key", Tr::tr("Key field"), table);
    const QString field = form.field("field", Tr::tr("Field to agree on"), table, withoutThese(table.fields, keys));
    if (keys.contains(field)) {
        form.refuse(Tr::tr("Records with the same key always agree on it. Choose another field."));
    }
    return form.finish({"one", field}, QStringLiteral("for each g in %1%2: distinct(%3 for r in g) <= 1")
                                           .arg(spellingOfName(table.name), byFields(keys), fieldAccess("r", field)));
}

RuleDraft totalRule(TemplateForm& form, const TableOutline& table) {
    const RecordChoice which = askWhichRecords(form, "where", Tr::tr("Only records whose"), table);
    const QStringList keys = form.fields("key", Tr::tr("For each"), table, Tr::tr("(all records together)"));
    const bool isSum =
        form.choice("measure", Tr::tr("Measure"),
                    {{"count", Tr::tr("The number of records")}, {"sum", Tr::tr("The sum of a field")}}) == u"sum";
    const QString field = isSum ? measuredField(form, table, keys) : QString();
    const bool isAtMost = form.choice("bound", Tr::tr("Must be"),
                                      {{"most", Tr::tr("At most")}, {"least", Tr::tr("At least")}}) == u"most";
    const QString bound = (isAtMost ? " <= " : " >= ") + form.number("limit", Tr::tr("Limit"), "3");
    const auto total = [&](const QString& set) {
        return isSum ? QStringLiteral("sum(%1 for e in %2)").arg(fieldAccess("e", field), set)
                     : QStringLiteral("count(e in %1)").arg(set);
    };
    const QString name = spellingOfName(table.name);
    const QStringList words = QStringList{isSum ? field : table.name, keys.isEmpty() ? "total" : "per"} + keys;
    if (form.choice("span", Tr::tr("Over"),
                    {{"all", Tr::tr("All the data")}, {"window", Tr::tr("A sliding window of time")}}) == u"all") {
        // The groups are made of all the records, so that one without any of the chosen ones has the total 0.
        return form.finish(words, keys.isEmpty()
                                      ? total(name + whereAll(which.on("e"))) + bound
                                      : QStringLiteral("for each g in %1%2: %3")
                                            .arg(name, byFields(keys), total(u'g' + whereAll(which.on("e"))) + bound));
    }
    const QString length = form.duration(Tr::tr("Length of the window"), "1", "min");
    form.needStream("time", table);
    const auto same = [](const QString& key) { return fieldAccess("e", key) + " == " + fieldAccess("r", key); };
    // Too few can be told only by looking ahead, since the window before the first records is empty.
    const QString others = name + " within " + length + (isAtMost ? " before r" : " after r") +
                           whereAll(which.on("e") + mapped(keys, same));
    // The window does not contain the record itself.
    return form.finish(
        words, QStringLiteral("for all r in %1%2: %3 + %4%5")
                   .arg(name, whereAll(which.on("r")), isSum ? fieldAccess("r", field) : "1", total(others), bound));
}

RuleDraft previousRecordRule(TemplateForm& form, const TableOutline& table) {
    const QStringList keys = form.fields("key", Tr::tr("For each"), table, Tr::tr("(all records together)"));
    const QString field = measuredField(form, table, keys);
    const QString sign = form.choice("change", Tr::tr("From one record to the next"),
                                     {{">=", Tr::tr("It never falls")},
                                      {">", Tr::tr("It always rises")},
                                      {"<=", Tr::tr("It never rises")},
                                      {"!=", Tr::tr("It always changes")},
                                      {"step", Tr::tr("It changes by at most a limit")}});
    const QString now = fieldAccess("r", field);
    const QString before = fieldAccess("p", field);
    const QString test =
        sign == u"step"
            ? QStringLiteral("abs(%1 - %2) <= %3").arg(now, before, form.number("limit", Tr::tr("Limit"), "10"))
            : QStringList{now, sign, before}.join(u' ');
    form.needStream("time", table);
    return form.finish(
        {field, "in step"},
        QStringLiteral("for all r in %1, p = previous(r%2): %3").arg(spellingOfName(table.name), byFields(keys), test));
}

RuleDraft answeredRule(TemplateForm& form, const TableOutline& table) {
    const RecordChoice requests = askWhichRecords(form, "where", Tr::tr("Requests are records whose"), table);
    const QString key = form.field("key", Tr::tr("Key field"), table, {"id", "request_id"});
    const TableOutline other = form.table("other", Tr::tr("Answers are in"), table.name);
    const RecordChoice answers = askWhichRecords(form, "answer", Tr::tr("Answers are records whose"), other);
    const QString otherKey = form.field("other-key", Tr::tr("Key field of the answer"), other, {key, "id"});
    if (other.name == table.name && otherKey == key && requests.on("r") == answers.on("r")) {
        form.refuse(Tr::tr("Say by which field's value requests and answers differ."));
    }
    const QString length = form.duration(Tr::tr("Answered within"), "5", "s");
    form.needStream("time", table);
    form.needStream("other-time", other);
    const QStringList tests = answers.on("a") << fieldAccess("a", otherKey) + " == " + fieldAccess("q", key);
    return form.finish({"answered"}, QStringLiteral("for all q in %1%2: exists a in %3 within %4 after q: %5")
                                         .arg(spellingOfName(table.name), whereAll(requests.on("q")),
                                              spellingOfName(other.name), length, tests.join(" and ")));
}

struct RuleTemplate {
    Parameter::Choice name;
    RuleDraft (*write)(TemplateForm&, const TableOutline&);
};

QList<RuleTemplate> ruleTemplates() {
    return {{{"filled", Tr::tr("A field is not empty")}, notEmptyRule},
            {{"range", Tr::tr("A number is within a range")}, rangeRule},
            {{"values", Tr::tr("A field has one of the allowed values")}, allowedValuesRule},
            {{"expression", Tr::tr("A field matches a regular expression")}, expressionRule},
            {{"unique", Tr::tr("No two records have the same key")}, uniqueKeyRule},
            {{"foreign", Tr::tr("A value is in another table (foreign key)")},
             [](TemplateForm& form, const TableOutline& table) { return lookupRule(form, table, true); }},
            {{"apart", Tr::tr("A value is not in another table")},
             [](TemplateForm& form, const TableOutline& table) { return lookupRule(form, table, false); }},
            {{"agree", Tr::tr("Records with the same key agree on a field")}, agreementRule},
            {{"total", Tr::tr("A count or sum keeps to a limit")}, totalRule},
            {{"previous", Tr::tr("A record fits the previous one")}, previousRecordRule},
            {{"answered", Tr::tr("A request is answered in time")}, answeredRule}};
}

} // namespace

TableOutline outlineOf(const DataTable& table) {
    constexpr std::size_t sampledRows = 100;
    QHash<QString, int> numbers;
    QHash<QString, int> times;
    QHash<QString, int> colons;
    QHash<QString, int> clocks;
    static const QRegularExpression clock(R"(\A\d\d?:\d\d(:\d\d([.,]\d+)?)?( ?[AaPp][Mm])?\z)");
    for (std::size_t row = 0; row < std::min(table.rowCount(), sampledRows); ++row) {
        const RecordPointer record = table.record(row);
        for (std::size_t at = 0; at < record->fields.size(); ++at) {
            if (const std::string_view text = record->fields.value(at); !meansEmpty(text)) {
                constexpr double secondsIn2001 = 1e9;
                const double number = numberIn(text);
                const bool isTime = qIsNaN(number) ? fineTimeIn(text).has_value() : number >= secondsIn2001;
                numbers[toQString(record->fields.name(at))] += qIsNaN(number) || isDigitsOfId(text) ? -1 : 1;
                times[toQString(record->fields.name(at))] += isTime ? 1 : -1;
                const bool hasColon = text.find(':') != std::string_view::npos;
                colons[toQString(record->fields.name(at))] += hasColon ? 1 : -1;
                clocks[toQString(record->fields.name(at))] += hasColon && toQString(text).contains(clock) ? 1 : -1;
            }
        }
    }
    TableOutline outline{.name = table.name(), .fields = table.fields()};
    outline.numberFields =
        filtered<QStringList>(outline.fields, [&](const QString& field) { return numbers.value(field) > 0; });
    outline.timeFields =
        filtered<QStringList>(outline.fields, [&](const QString& field) { return times.value(field) > 0; });
    std::ranges::stable_partition(outline.timeFields, [&](const QString& field) { return numbers.value(field) <= 0; });
    outline.dayFields = filtered<QStringList>(
        outline.timeFields, [&](const QString& field) { return colons.value(field) < 0 && numbers.value(field) <= 0; });
    outline.clockFields =
        filtered<QStringList>(outline.fields, [&](const QString& field) { return clocks.value(field) > 0; });
    return outline;
}

RuleDraft draftRule(const QString& text, const QList<TableOutline>& tables, const QVariantMap& values) {
    const QList<RuleTemplate> all = ruleTemplates();
    TemplateForm form(text, tables, values);
    const QString kind = form.choice("template", Tr::tr("Kind of rule"), mapped(all, &RuleTemplate::name));
    const TableOutline table = form.table("table", Tr::tr("Check records in"), {});
    return std::ranges::find(all, kind, [](const RuleTemplate& each) { return each.name.key; })->write(form, table);
}

QString withAddition(const QString& text, const QString& addition) {
    return text + (text.isEmpty() || text.endsWith(u'\n') ? "" : "\n") + addition + u'\n';
}

QString asTypedList(const QStringList& values) {
    return mapped(values, [](QString value) -> QString { return u'"' + value.replace("\"", "\"\"") + u'"'; })
        .join(", ");
}

} // namespace lw::rules
