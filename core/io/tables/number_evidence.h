#pragma once

#include "core/io/tables/column_spelling.h"

#include <string>
#include <string_view>
#include <unordered_set>

namespace lw::io {

/// What the cells of a column have shown so far.
struct NumberEvidence {
    qint64 numbers = 0;
    qint64 words = 0;
    bool fitsPoint = true;
    bool fitsComma = true;
    bool hasPoint = false;
    bool hasComma = false;
    bool hasTypographicMinus = false;
    bool isPlain = true;
    bool hasBareDigits = false;
    /// Both are about values in groups of three, such as 1.400 or 12 345 678.
    bool hasShortFirstGroup = false;
    bool hasLastZero = false;
    bool hasAddress = false;

    /// The shapes of the values that addUtf8() has looked at closely.
    std::unordered_set<std::string> shapes;

    /// Takes the column's next value, without spaces around it.
    void add(QStringView text);
    /// Does the same, and is quick for millions of values.
    void addUtf8(std::string_view text);
    /// Returns whether further values can change nothing.
    bool isText() const {
        constexpr qint64 wordsOfAText = 20;
        return !(fitsPoint || fitsComma) || words > numbers + wordsOfAText;
    }

    bool isNumeric() const { return (fitsPoint || fitsComma) && numbers >= words; }
    /// Whether a point or comma could be either separator.
    bool isAmbiguous() const { return isNumeric() && fitsPoint && fitsComma && (hasComma || hasPoint); }
    bool showsPoint() const { return isNumeric() && hasPoint && fitsPoint && !fitsComma; }
    bool showsComma() const { return isNumeric() && hasComma && fitsComma && !fitsPoint; }
    /// No format for decimals writes 950 without them and 1.400 with their zeros.
    bool suggestsThousands() const { return hasBareDigits && hasLastZero; }

    /// The type where the values show their decimal sign, or need none.
    ColumnSpelling::Type evidentType() const;
    /// The type where the only signs part thousands. But 101,102,103 may be a list, and 10.168.100.200 an address.
    ColumnSpelling::Type typeOfWholeNumbers() const;

private:
    void addSigns(QStringView text);
};

/// Returns what findNumberColumns() does, for the columns of a table with this separator.
std::vector<ColumnSpelling> spellingsOfNumbers(const std::vector<NumberEvidence>& evidence, char separator,
                                               const QVariantMap& options);

} // namespace lw::io
