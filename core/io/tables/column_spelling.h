#pragma once

#include "core/base/parameter.h"
#include "core/io/tables/date_spelling.h"
#include "core/io/tables/table.h"

namespace lw::io {

/// Says what a column holds and how it spells it. That is settled for the whole column, never for a single value.
struct ColumnSpelling {
    /// Text also stands for numbers and dates that are already spelled plainly.
    enum class Type : quint8 { Text, DecimalPoint, DecimalComma, Dates, OpenNumbers, OpenDates };
    /// Tells what settled it, the surest first.
    enum class Basis : quint8 {
        Values,   ///< Every value is a number, and they show their decimal sign.
        Context,  ///< The other columns, an option or the look of most values did.
        Separator ///< Nothing did but the habits of the programs that write the file's separator.
    };

    /// Returns the cell without spaces around it, a number like -1250.5 and a date like 2024-01-31.
    QString plain(const QString& cell) const;
    bool isRespelt() const { return type == Type::DecimalPoint || type == Type::DecimalComma || type == Type::Dates; }
    /// Returns a sentence on how the column of this name was read, or nothing if it is text.
    QString noteOn(const QString& name) const;

    Type type = Type::Text;
    Basis basis = Basis::Context;
    DateOrder order = DateOrder::DayFirst;
};

/// The "decimal" option.
Parameter decimalOption();

/// Returns a spelling for each of the table's columns. The options are "decimal" and "date-order".
std::vector<ColumnSpelling> settleColumns(const Table& table, const QVariantMap& options);

} // namespace lw::io
