#include "core/io/tables/column_spelling.h"

#include "core/base/tr.h"
#include "core/io/tables/dates.h"
#include "core/io/tables/number_spelling.h"

namespace lw::io {

QString ColumnSpelling::plain(const QString& cell) const {
    QString text = cell.trimmed();
    if (!isRespelt()) {
        return text;
    }
    if (type != Type::Dates) {
        return plainNumber(text, type == Type::DecimalComma).value_or(text);
    }
    const auto date = DateSpelling::of(text);
    const auto time = date ? date->timeIn(order) : std::nullopt;
    if (!time) {
        return text;
    }
    const QDateTime moment = dateTimeOf(*time);
    return text.contains(u':') || moment.time() != QTime(0, 0) ? isoDate(*time) : moment.date().toString(Qt::ISODate);
}

QString ColumnSpelling::noteOn(const QString& name) const {
    switch (type) {
    case Type::Text:
        break;
    case Type::DecimalPoint:
        return Tr::tr("The numbers in the column \"%1\" were converted to plain form, with a leading minus sign "
                      "if negative and no thousands separators.")
            .arg(name);
    case Type::DecimalComma:
        return Tr::tr(
                   "In the column \"%1\", commas were read as decimal separators and points as thousands separators.")
            .arg(name);
    case Type::Dates:
        return Tr::tr("The dates in the column \"%1\" were rewritten as year-month-day.").arg(name);
    case Type::OpenNumbers:
        return adviceFor(Tr::tr("The column \"%1\" was left as it is written, because its points or commas could be "
                                "decimal or thousands "
                                "separators. Choose the \"Decimal separator\"."),
                         Tr::tr("The column \"%1\" was left as it is written, because its points or commas could be "
                                "decimal or thousands "
                                "separators. Set --decimal to point or comma."))
            .arg(name);
    case Type::OpenDates:
        return adviceFor(Tr::tr("The dates in the column \"%1\" could have the day or the month first, so they were "
                                "read as text. Write them all in one order, and choose it under \"Date order\"."),
                         Tr::tr("The dates in the column \"%1\" could have the day or the month first, so they were "
                                "read as text. Write them all in one order, and give it with --date-order."))
            .arg(name);
    }
    return {};
}

Parameter decimalOption() {
    return {.key = keys::decimal,
            .label = Tr::tr("Decimal separator"),
            .help = Tr::tr("The decimal separator in an ambiguous number such as 1.400 or 1,400. By default it is "
                           "detected from the other numbers in the table."),
            .byDefault = "auto",
            .choices = {{"auto", Tr::tr("automatic")}, {"point", Tr::tr("point")}, {"comma", Tr::tr("comma")}}};
}

std::vector<ColumnSpelling> settleColumns(const Table& table, const QVariantMap& options) {
    std::vector<ColumnSpelling> spellings = findNumberColumns(table, options);
    for (const auto& [column, order] : findDateColumns(table, options)) {
        spellings[std::size_t(column)] = {.type = order ? ColumnSpelling::Type::Dates : ColumnSpelling::Type::OpenDates,
                                          .order = order.value_or(DateOrder::DayFirst)};
    }
    return spellings;
}

} // namespace lw::io
