#include "core/engines/rules/formats/templates.h"

#include "core/base/tr.h"
#include "core/base/typed_number.h"
#include "core/engines/rules/formats/xml_output.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace lw::rules {
namespace {

/// A list to choose from, or a line to type in while there is nothing to offer.
Parameter oneOf(const QString& key, const QString& label, const QStringList& names, qsizetype preferred = 0) {
    Parameter field{.key = key, .label = label, .byDefault = names.value(preferred, names.value(0))};
    for (const QString& name : names) {
        field.choices.push_back({name, name});
    }
    return field;
}

Parameter kindField(const QString& key, const QString& label, const QList<Parameter::Choice>& choices) {
    return {.key = key, .label = label, .byDefault = choices.first().key, .choices = choices};
}

QString freeName(const QString& stem, const QStringList& taken) {
    int number = 1;
    while (taken.contains(stem + QString::number(number))) {
        ++number;
    }
    return stem + QString::number(number);
}

QString checkedId(const QVariantMap& values, const QStringList& taken) {
    const QString id = values["id"].toString();
    if (id.isEmpty() || taken.contains(id)) {
        throw Error(Tr::tr("Enter a name that is not already in use."));
    }
    return id;
}

QString requiredText(const QVariantMap& values, const QString& key) {
    if (values[key].toString().isEmpty()) {
        throw Error(Tr::tr("Fill in every field."));
    }
    return values[key].toString();
}

QString requiredNumber(const QVariantMap& values, const QString& key) {
    return QString::number(readTypedNumber(requiredText(values, key)), 'f', QLocale::FloatingPointShortest);
}

Parameters patternFields(const Vocabulary& known, const QVariantMap& values) {
    Parameters fields{{.key = "id", .label = Tr::tr("Name"), .byDefault = freeName("pat_", known.patterns)}};
    if (!known.tables.isEmpty()) {
        fields << oneOf("table", Tr::tr("Table"), known.tables);
    } else {
        fields << kindField("freshness", Tr::tr("Window keeps"),
                            {{"time", Tr::tr("Records for a set time")}, {"number", Tr::tr("The latest records")}});
        fields << (values["freshness"] == "number"
                       ? Parameter{.key = "count",
                                   .label = Tr::tr("Number of records"),
                                   .byDefault = 100,
                                   .minimum = 1,
                                   .maximum = 1e9}
                       : Parameter{
                             .key = "seconds", .label = Tr::tr("Time in seconds"), .byDefault = 60.0, .maximum = 1e9});
    }
    fields << kindField("matcher", Tr::tr("Include"),
                        {{"all", Tr::tr("Every record")},
                         {"key", Tr::tr("Records by field value")},
                         {"function", Tr::tr("Records by function")}});
    const QString listHelp = Tr::tr("Separate several values with semicolons, such as: red; green.");
    if (values["matcher"] == "key") {
        fields << oneOf("field", Tr::tr("Field"), known.fields)
               << Parameter{
                      .key = "values", .label = Tr::tr("Values to include"), .help = listHelp, .byDefault = QString()};
    } else if (values["matcher"] == "function") {
        fields << oneOf("function", Tr::tr("Function"), known.functions)
               << Parameter{
                      .key = "values", .label = Tr::tr("Extra arguments"), .help = listHelp, .byDefault = QString()};
    }
    return fields;
}

Sources withPattern(Sources sources, const Vocabulary& known, const QVariantMap& values) {
    Pattern pattern{.id = checkedId(values, known.patterns), .table = values["table"].toString()};
    if (values.contains("freshness")) {
        const bool isTime = values["freshness"] == "time";
        pattern.freshness = isTime ? Pattern::Freshness::Time : Pattern::Freshness::Number;
        pattern.extent = isTime ? qRound64(1000 * values["seconds"].toDouble()) : values["count"].toLongLong();
    }
    if (values["matcher"] != "all") {
        const bool isKey = values["matcher"] == "key";
        pattern.matcher = isKey ? Pattern::Matcher::PrimaryKey : Pattern::Matcher::Function;
        pattern.name = requiredText(values, isKey ? "field" : "function");
        const QString list = isKey ? requiredText(values, "values") : values["values"].toString();
        for (const QString& value : list.split(u';', Qt::SkipEmptyParts)) {
            pattern.values << value.trimmed();
        }
    }
    sources.patterns.text = withElement(sources.patterns.text, "patterns", xmlOf(pattern));
    return sources;
}

Parameters ruleFields(const Vocabulary& known, const QVariantMap& values) {
    Parameters fields{kindField("template", Tr::tr("Kind of rule"),
                                {{"range", Tr::tr("A field's number is within a range")},
                                 {"partner", Tr::tr("Every record has a match with the same key")},
                                 {"apart", Tr::tr("No record has a match with the same key")},
                                 {"agree", Tr::tr("Records with the same key agree on a field")},
                                 {"unique", Tr::tr("No two records have the same key")}}),
                      {.key = "id", .label = Tr::tr("Name"), .byDefault = freeName("rule_", known.rules)},
                      oneOf("pattern", Tr::tr("Check records in"), known.patterns)};
    const QString kind = values.value("template", "range").toString();
    if (kind == u"partner" || kind == u"apart") {
        fields << oneOf("partners", Tr::tr("Look for matches in"), known.patterns, 1);
    }
    if (kind != u"range") {
        fields << oneOf("key", Tr::tr("Key field"), known.fields);
    }
    if (kind == u"partner" || kind == u"apart") {
        Parameter partnersKey = oneOf("partners-key", Tr::tr("Key field of the match"), known.fields);
        partnersKey.byDefault = values.value("key", partnersKey.byDefault);
        fields << partnersKey;
    }
    if (kind == u"range" || kind == u"agree") {
        fields << oneOf("field", Tr::tr("Field"), known.fields, kind == u"agree" ? 1 : 0);
    }
    if (kind == u"range") {
        // As text, since a field for numbers keeps two decimals.
        fields << Parameter{.key = "low", .label = Tr::tr("Minimum"), .byDefault = QStringLiteral("0")}
               << Parameter{.key = "high", .label = Tr::tr("Maximum"), .byDefault = QStringLiteral("100")};
    }
    return fields;
}

/// Writes the functions that a new rule calls, under names that are free.
class NewFunctions {
public:
    NewFunctions(QString& text, QStringList taken) : m_text(text), m_taken(std::move(taken)) {}

    Formula call(const QString& wish, const QStringList& parameters, const QString& body) {
        const QString stem = QString(wish).replace(QRegularExpression("[^A-Za-z0-9_]"), "_");
        const QString rest = QStringLiteral("(%1) = %2\n").arg(parameters.join(", "), body);
        const bool isThere = (u'\n' + m_text).contains(u'\n' + stem + rest);
        const QString name = isThere || !m_taken.contains(stem) ? stem : freeName(stem, m_taken);
        if (!isThere) {
            m_text += (m_text.isEmpty() || m_text.endsWith(u'\n') ? "" : "\n") + name + rest;
            m_taken << name;
        }
        return {.name = name, .arguments = parameters};
    }

    Formula same(const QString& first, const QString& second) {
        return call("same_" + first, {"a", "b"}, "a" + access(first) + " == b" + access(second));
    }

    /// Records that both lack the field do not disagree on it.
    Formula alike(const QString& field) {
        return call("alike_" + field, {"a", "b"},
                    QStringLiteral("a%1 == b%1 || !has(a%1) && !has(b%1)").arg(access(field)));
    }

    static QString access(const QString& field) {
        static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z_][A-Za-z0-9_]*"));
        return plain.match(field).hasMatch()
                   ? u'.' + field
                   : QString::fromUtf8(QJsonDocument(QJsonArray{field}).toJson(QJsonDocument::Compact));
    }

private:
    QString& m_text;
    QStringList m_taken;
};

Formula bodyOfTemplate(const QVariantMap& values, NewFunctions& functions) {
    using enum Formula::Kind;
    const QString kind = values["template"].toString();
    if (kind == u"range") {
        const QString field = requiredText(values, "field");
        return functions.call(
            "plausible_" + field, {"a"},
            QStringLiteral("a%1 >= %2 && a%1 <= %3")
                .arg(NewFunctions::access(field), requiredNumber(values, "low"), requiredNumber(values, "high")));
    }
    const QString key = requiredText(values, "key");
    if (kind == u"partner" || kind == u"apart") {
        if (values["partners"] == values["pattern"] && values["partners-key"] == values["key"]) {
            throw Error(Tr::tr("Every record would match itself. Look for matches elsewhere or in another key field, "
                               "or choose the rule \"No two records have the same key\"."));
        }
        const Formula partner{.kind = Exists,
                              .name = "b",
                              .pattern = requiredText(values, "partners"),
                              .operands = {functions.same(key, requiredText(values, "partners-key"))}};
        return kind == u"partner" ? partner : Formula{.kind = Not, .operands = {partner}};
    }
    const QString field = kind == u"agree" ? requiredText(values, "field") : QString();
    // In one order only, so that a pair is one finding and no record is compared with itself.
    const Formula pair{
        .kind = And, .operands = {functions.same(key, key), functions.call("in_order", {"a", "b"}, "precedes(a, b)")}};
    const Formula test = kind == u"agree" ? Formula{.kind = Implies, .operands = {pair, functions.alike(field)}}
                                          : Formula{.kind = Not, .operands = {pair}};
    return {.kind = Forall, .name = "b", .pattern = values["pattern"].toString(), .operands = {test}};
}

Sources withRule(Sources sources, const Vocabulary& known, const QVariantMap& values) {
    if (known.patterns.isEmpty()) {
        throw Error(Tr::tr("A rule needs a table or a window of records to check, and there is none yet. Import a "
                           "table, or define a window with the + Pattern button."));
    }
    NewFunctions functions(sources.functions.text, known.functions);
    const Rule rule{.id = checkedId(values, known.rules),
                    .formula = {.kind = Formula::Kind::Forall,
                                .name = "a",
                                .pattern = values["pattern"].toString(),
                                .operands = {bodyOfTemplate(values, functions)}}};
    sources.rules.text = withElement(sources.rules.text, "rules", xmlOf(rule));
    return sources;
}

} // namespace

SourceForm patternForm() {
    return {Tr::tr("New Pattern"), patternFields, withPattern};
}

SourceForm ruleForm() {
    return {Tr::tr("New Rule"), ruleFields, withRule};
}

} // namespace lw::rules
