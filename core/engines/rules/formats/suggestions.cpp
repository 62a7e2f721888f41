#include "core/engines/rules/formats/suggestions.h"

#include "core/base/tr.h"
#include "core/engines/rules/formats/templates.h"

#include <QRegularExpression>

namespace lw::rules {
namespace {

/// Fewer rows than this show nothing but chance.
constexpr qint64 fewestTellingRows = 5;
/// So many columns of a table get a rule of one kind.
constexpr int mostOfAKind = 4;

/// Returns the words of "customerId" or "Order no." in lower case.
QStringList wordsOfName(QString name) {
    static const QRegularExpression humps(R"((?<=\p{Ll})(?=\p{Lu}))");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    return name.replace(humps, " ").toLower().split(gaps, Qt::SkipEmptyParts);
}

bool isWordForKey(const QString& word) {
    static const QStringList words{"id", "key", "code", "no", "nr", "number", "uuid", "guid", "sku", "ref"};
    return words.contains(word);
}

bool isNamedAsKey(const QString& field) {
    const QStringList words = wordsOfName(field);
    return !words.isEmpty() && isWordForKey(words.last());
}

/// Returns whether the field is called after the table, as customer_id is after customers.
bool isNamedAfter(const QString& field, const QString& table) {
    const QStringList ofTable = wordsOfName(table);
    return std::ranges::any_of(wordsOfName(field), [&](const QString& word) {
        return word.size() > 2 && !isWordForKey(word) && std::ranges::any_of(ofTable, [&](const QString& other) {
                   return other.startsWith(word.endsWith(u'y') ? word.chopped(1) : word);
               });
    });
}

/// Returns whether the field is named as one end of a link, as from_id and parent are.
bool isNamedAsEnd(const QString& field) {
    static const QStringList ends{"from", "to", "source", "target", "parent"};
    const QStringList words = wordsOfName(field);
    return !words.isEmpty() && ends.contains(words.first()) && (words.size() == 1 || isWordForKey(words.last()));
}

/// Small numbers are among the ids of any long table, so for numbers the names must show the reference too.
const ColumnProfile::Reference* referenceOf(const TableProfile& table, const ColumnProfile& column) {
    const auto isNamed = [&](const ColumnProfile::Reference& to) {
        return isNamedAfter(column.field, to.table) ||
               (isNamedAsEnd(column.field) && isNamedAsKey(to.field) && !isNamedAsEnd(to.field)) ||
               (column.field == to.field && isNamedAsKey(to.field) && wordsOfName(to.field).size() > 1 &&
                !isNamedAfter(column.field, table.name));
    };
    auto found = std::ranges::find_if(column.references, isNamed);
    if (found == column.references.end() && column.type == ColumnType::Text && !column.isUnique() &&
        column.distinctValues > 1) {
        found = column.references.begin();
    }
    return found == column.references.end() ? nullptr : &*found;
}

/// Times and measurements are often unique by chance, so only what looks like the table's own key counts.
bool isOwnKey(const TableProfile& table, const ColumnProfile& column) {
    if (column.type == ColumnType::Time || column.filledRows < fewestTellingRows || isNamedAsEnd(column.field)) {
        return false;
    }
    const QStringList words = wordsOfName(column.field);
    const bool isFirst = &column == &table.columns.front();
    const qint64 repeats = column.filledRows - column.distinctValues;
    if (isNamedAsKey(column.field)) {
        const bool isSurely = isFirst || words.size() == 1 || isNamedAfter(column.field, table.name);
        return isSurely ? repeats <= column.filledRows / 100 : repeats == 0 && words.last() == u"key";
    }
    return isFirst && repeats == 0 && isNamedAfter(column.field, table.name);
}

/// Returns the values of a category, without those so much rarer than the others that they look like mistakes.
std::span<const ColumnProfile::Frequency> usualValuesOf(const ColumnProfile& column) {
    constexpr qint64 rowsForEachValue = 10;
    constexpr qint64 gap = 20;
    constexpr qsizetype longestValue = 40;
    const auto& values = column.values;
    const auto rare = std::ranges::adjacent_find(values, [&](const auto& before, const auto& value) {
        return value.rows * gap <= before.rows && value.rows * 100 < column.filledRows;
    });
    const std::span usual(values.begin(), rare == values.end() ? rare : rare + 1);
    // If one of the usual values occurs only once, the next delivery will probably bring new ones.
    const bool isClosed =
        !usual.empty() && usual.back().rows > 1 && column.filledRows >= rowsForEachValue * std::ssize(usual) &&
        std::ranges::all_of(usual, [](const auto& each) { return each.value.size() <= longestValue; });
    return column.type == ColumnType::Text && usual.size() > 1 && isClosed ? usual : usual.first(0);
}

class Suggester {
public:
    Suggester(const std::vector<TableProfile>& tables, QString text) : m_text(std::move(text)) {
        for (const TableProfile& table : tables) {
            m_outlines.append({table.name, mapped<QStringList>(table.columns, &ColumnProfile::field)});
        }
    }

    void consider(const TableProfile& table) {
        m_table = &table;
        m_counts.clear();
        QStringList required;
        for (const ColumnProfile& column : table.columns) {
            const bool isTelling = considerKey(column) || considerReference(column) || considerCategory(column);
            if (!isTelling) {
                considerRange(column);
            }
            if (isTelling && column.isNeverEmpty() && required.size() < mostOfAKind) {
                required << column.field;
            }
        }
        QVariantMap values;
        for (qsizetype at = 0; at < required.size(); ++at) {
            values.insert(at == 0 ? QString("field") : "field" + QString::number(at + 1), required[at]);
        }
        // A lookup table with nothing but its key would get a second rule that says little.
        if (required.size() > 1) {
            add("filled", values, Tr::tr("In %1, %2 are never empty.").arg(table.name, joinedAsList(required)));
        }
    }

    const QList<Suggestion>& suggestions() const { return m_suggestions; }

private:
    bool considerKey(const ColumnProfile& column) {
        if (!isOwnKey(*m_table, column)) {
            return false;
        }
        const qint64 repeats = column.filledRows - column.distinctValues;
        add("unique", {{"key", column.field}},
            (repeats == 0 ? Tr::tr("In %1, %2 is unique.")
                          : Tr::plural("In %1, %2 is unique, except in %Ln {row|rows}.", repeats))
                .arg(m_table->name, column.field));
        return true;
    }

    bool considerReference(const ColumnProfile& column) {
        const ColumnProfile::Reference* to = referenceOf(*m_table, column);
        if (to) {
            add("foreign", {{"key", column.field}, {"other", to->table}, {"other-key", to->field}},
                (to->strayRows == 0
                     ? Tr::tr("In %1, every %2 is found in %3 as %4.")
                     : Tr::plural("In %1, every %2 is found in %3 as %4, except in %Ln {row|rows}.", to->strayRows))
                    .arg(m_table->name, column.field, to->table, to->field));
        }
        return to != nullptr;
    }

    bool considerCategory(const ColumnProfile& column) {
        const auto usual = usualValuesOf(column);
        if (usual.empty() || wordsOfName(column.field).contains("id")) {
            return false;
        }
        QStringList values;
        qint64 others = column.filledRows;
        for (const auto& [value, rows] : usual) {
            values << value;
            others -= rows;
        }
        values.sort();
        QString evidence =
            Tr::plural("In %1, %2 has %Ln {value|values}.", values.size()).arg(m_table->name, column.field);
        if (others > 0) {
            evidence += u' ' + Tr::plural("%Ln {row has|rows have} a rare one instead, such as \"%1\".", others)
                                   .arg(column.values[usual.size()].value);
        }
        add("values", {{"field", column.field}, {"values", asTypedList(values)}}, evidence);
        return true;
    }

    /// The least and greatest value of one delivery say little of the next. So the bounds come from what the name
    /// means.
    void considerRange(const ColumnProfile& column) {
        struct Quantity {
            QStringList words;
            double low = 0;
            std::optional<double> high;
        };
        static const std::array<Quantity, 4> quantities{
            {{{"lat", "latitude"}, -90, 90},
             {{"lon", "lng", "longitude"}, -180, 180},
             {{"percent", "percentage", "pct", "battery", "humidity"}, 0, 100},
             {{"age",   "amount", "bytes",   "cost",   "count", "distance", "duration",
               "fare",  "height", "latency", "length", "price", "qty",      "quantity",
               "seats", "size",   "speed",   "stock",  "total", "weight",   "width"}}}};
        const QStringList words = wordsOfName(column.field);
        const auto quantity = std::ranges::find_if(quantities, [&](const Quantity& each) {
            return std::ranges::find_first_of(words, each.words) != words.end();
        });
        if (column.type != ColumnType::Number || !column.range || column.filledRows < fewestTellingRows ||
            quantity == quantities.end() || isNamedAsKey(column.field) || column.range->least < quantity->low ||
            column.range->greatest > quantity->high.value_or(column.range->greatest)) {
            return;
        }
        add("range",
            {{"field", column.field},
             {"low", QString::number(quantity->low)},
             {"high", quantity->high ? QString::number(*quantity->high) : QString()}},
            Tr::tr("In %1, %2 lies between %3 and %4.")
                .arg(m_table->name, column.field, column.range->leastText, column.range->greatestText));
    }

    /// Returns the formula without its layout and the names of its variables.
    static QString gistOf(const QString& formula) {
        static const QRegularExpression variables(R"(\b\w+(?=[.\[])|(?<=all |exists )\w+|\s+)");
        return formula.simplified().remove(variables);
    }

    void add(const QString& kind, QVariantMap values, const QString& evidence) {
        values.insert({{"template", kind}, {"table", m_table->name}});
        const RuleDraft draft = draftRule(m_text, m_outlines, values);
        if (++m_counts[kind] <= mostOfAKind && draft.problem.isEmpty() &&
            !gistOf(m_text).contains(gistOf(draft.formula))) {
            m_suggestions.append({evidence, draft.addition});
            m_text = withAddition(m_text, draft.addition);
        }
    }

    QString m_text;
    QList<TableOutline> m_outlines;
    const TableProfile* m_table = nullptr;
    QHash<QString, int> m_counts;
    QList<Suggestion> m_suggestions;
};

} // namespace

QList<Suggestion> suggestRules(const std::vector<TableProfile>& tables, const QString& text) {
    Suggester suggester(tables, text);
    for (const TableProfile& table : tables) {
        suggester.consider(table);
    }
    return suggester.suggestions();
}

} // namespace lw::rules
