#include "core/io/number_spelling.h"

#include <QRegularExpression>

namespace lw::io {
namespace {

using ColumnType = ColumnSpelling::Type;

QRegularExpression patternOfNumbers(QChar decimal, QChar thousands) {
    return QRegularExpression(
        QStringLiteral(R"(\A(\d+|[1-9]\d{0,2}([%2 '’\x{A0}\x{202F}])\d{3}(\2\d{3})*)([%1]\d+)?([eE][-+]?\d+)?\z)")
            .arg(decimal)
            .arg(thousands));
}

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

    void add(QStringView text) {
        constexpr qint64 wordsOfAText = 20;
        const auto isDigit = [](QChar sign) { return sign >= u'0' && sign <= u'9'; };
        if (!(fitsPoint || fitsComma) || words > numbers + wordsOfAText) {
            return;
        }
        if (std::ranges::all_of(text, isDigit)) {
            ++numbers;
            hasBareDigits = hasBareDigits || text != u"0";
        } else if (std::ranges::any_of(text, isDigit)) {
            ++numbers;
            addSigns(text);
        } else if (!meansNothing(text)) {
            ++words;
        }
    }

    void addSigns(QStringView text) {
        const auto withPoint = fitsPoint ? plainNumber(text, false) : std::nullopt;
        fitsPoint = withPoint.has_value();
        fitsComma = fitsComma && plainNumber(text, true);
        isPlain = isPlain && withPoint && *withPoint == text.sliced(text.startsWith(u'+') ? 1 : 0);
        hasPoint = hasPoint || text.contains(u'.');
        hasComma = hasComma || text.contains(u',');
        hasTypographicMinus = hasTypographicMinus || text.startsWith(u'−');
        if (isPlain && !fitsComma) {
            return;
        }
        static const QRegularExpression grouped(R"(\A\D?(\d{1,3})(\D\d{3})+\D?\z)");
        if (const auto match = grouped.match(text.toString()); match.hasMatch()) {
            hasShortFirstGroup = hasShortFirstGroup || match.capturedLength(1) < 3;
            hasLastZero = hasLastZero || match.capturedView(2).endsWith(u'0');
            hasAddress = hasAddress || text.count(u'.') == 3;
        }
    }

    bool isNumeric() const { return (fitsPoint || fitsComma) && numbers >= words; }
    /// Whether a point or comma could be either separator.
    bool isAmbiguous() const { return isNumeric() && fitsPoint && fitsComma && (hasComma || hasPoint); }
    bool showsPoint() const { return isNumeric() && hasPoint && fitsPoint && !fitsComma; }
    bool showsComma() const { return isNumeric() && hasComma && fitsComma && !fitsPoint; }
    /// No format for decimals writes 950 without them and 1.400 with their zeros.
    bool suggestsThousands() const { return hasBareDigits && hasLastZero; }

    /// The type where the values show their decimal sign, or need none.
    ColumnType evidentType() const {
        if (!isNumeric() || isPlain || (fitsPoint && fitsComma && hasComma)) {
            return ColumnType::Text;
        }
        if (fitsPoint && (hasPoint || (hasTypographicMinus && !hasComma))) {
            return ColumnType::DecimalPoint;
        }
        return fitsComma && hasComma ? ColumnType::DecimalComma : ColumnType::Text;
    }

    /// The type where the only signs part thousands. But 101,102,103 may be a list, and 10.168.100.200 an address.
    ColumnType typeOfWholeNumbers() const {
        if (!isNumeric() || isPlain || !hasShortFirstGroup || hasAddress) {
            return ColumnType::Text;
        }
        return fitsPoint ? ColumnType::DecimalPoint : ColumnType::DecimalComma;
    }
};

/// What the rest of the file says about a column that leaves its decimal sign open.
struct NumberContext {
    char separator = 0;
    bool showsPoint = false;
    bool showsComma = false;

    /// For 1.400. A workbook's numbers and those between commas have decimal points.
    ColumnSpelling ofPoints(const NumberEvidence& column) const {
        if (separator == 0 || separator == ',') {
            return {};
        }
        if (!showsPoint && (showsComma || separator == ';')) {
            return {.type = ColumnType::DecimalComma,
                    .basis = showsComma || column.suggestsThousands() ? ColumnSpelling::Basis::Context
                                                                      : ColumnSpelling::Basis::Separator};
        }
        // Without a sign that the file has decimal commas, no number may grow a thousandfold.
        const bool isDoubtful = showsComma || (column.suggestsThousands() && (separator == ';' || !showsPoint));
        return {.type = isDoubtful ? ColumnType::OpenNumbers : ColumnType::Text};
    }

    /// For 1,400.
    ColumnSpelling ofCommas(const NumberEvidence& column) const {
        const bool saysThousands = column.suggestsThousands() || (showsPoint && separator != 0);
        const bool saysDecimals = showsComma || separator == ';';
        if (saysThousands == saysDecimals) {
            return {.type = ColumnType::OpenNumbers};
        }
        return {.type = saysThousands ? ColumnType::DecimalPoint : ColumnType::DecimalComma,
                .basis =
                    saysThousands || showsComma ? ColumnSpelling::Basis::Context : ColumnSpelling::Basis::Separator};
    }
};

ColumnSpelling spellingOfNumbers(const NumberEvidence& column, const NumberContext& context, const QString& choice) {
    if (const ColumnType type = column.evidentType(); type != ColumnType::Text) {
        return {.type = type,
                .basis = column.words == 0 ? ColumnSpelling::Basis::Values : ColumnSpelling::Basis::Context};
    }
    if (!column.isAmbiguous()) {
        return {.type = column.typeOfWholeNumbers()};
    }
    if (choice == u"auto" || (column.hasPoint && context.separator == 0)) {
        return column.hasComma ? context.ofCommas(column) : context.ofPoints(column);
    }
    if (choice == u"comma") {
        return {.type = ColumnType::DecimalComma};
    }
    return {.type = column.isPlain ? ColumnType::Text : ColumnType::DecimalPoint};
}

} // namespace

std::optional<QString> plainNumber(QStringView text, bool hasDecimalComma) {
    static const QRegularExpression withPoint = patternOfNumbers(u'.', u',');
    static const QRegularExpression withComma = patternOfNumbers(u',', u'.');
    // Accountants put a negative number in brackets, or its minus last.
    const bool isBracketed = text.startsWith(u'(') && text.endsWith(u')');
    const bool minusLeads = text.startsWith(u'-') || text.startsWith(u'−');
    const bool minusTrails = !minusLeads && text.endsWith(u'-');
    text = text.sliced(isBracketed || minusLeads || text.startsWith(u'+') ? 1 : 0);
    QString digits = text.left(text.size() - (isBracketed || minusTrails ? 1 : 0)).toString();
    const auto match = (hasDecimalComma ? withComma : withPoint).match(digits);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    digits.remove(match.captured(2)).replace(u',', u'.');
    return isBracketed || minusLeads || minusTrails ? u'-' + digits : digits;
}

std::vector<ColumnSpelling> findNumberColumns(const Table& table, const QVariantMap& options) {
    std::vector<NumberEvidence> evidence(table.columns().size());
    for (const Row& row : table.rows()) {
        for (const Cell& cell : row.cells) {
            evidence[std::size_t(cell.column)].add(QStringView(cell.text).trimmed());
        }
    }
    const NumberContext context{.separator = table.separator,
                                .showsPoint = std::ranges::any_of(evidence, &NumberEvidence::showsPoint),
                                .showsComma = std::ranges::any_of(evidence, &NumberEvidence::showsComma)};
    const QString choice = decimalOption().valueIn(options).toString();
    return mapped<std::vector<ColumnSpelling>>(
        evidence, [&](const NumberEvidence& column) { return spellingOfNumbers(column, context, choice); });
}

} // namespace lw::io
