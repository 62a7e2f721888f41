#include "core/io/tables/number_spelling.h"

#include "core/io/tables/number_evidence.h"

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

std::size_t countDigits(std::string_view text) {
    return std::size_t(std::ranges::find_if(text, [](char sign) { return sign < '0' || sign > '9'; }) - text.begin());
}

/// Values of one shape are the same evidence: of their digits, only a zero at either end of a group matters.
std::string shapeOfNumber(std::string_view text) {
    const auto hasDigit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    std::string shape(text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (hasDigit(at) && (text[at] != '0' || (at > 0 && hasDigit(at - 1) && hasDigit(at + 1)))) {
            shape[at] = '1';
        }
    }
    return shape;
}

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

void NumberEvidence::add(QStringView text) {
    const auto isDigit = [](QChar sign) { return sign >= u'0' && sign <= u'9'; };
    if (isText()) {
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

void NumberEvidence::addSigns(QStringView text) {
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

ColumnType NumberEvidence::evidentType() const {
    if (!isNumeric() || isPlain || (fitsPoint && fitsComma && hasComma)) {
        return ColumnType::Text;
    }
    if (fitsPoint && (hasPoint || (hasTypographicMinus && !hasComma))) {
        return ColumnType::DecimalPoint;
    }
    return fitsComma && hasComma ? ColumnType::DecimalComma : ColumnType::Text;
}

ColumnType NumberEvidence::typeOfWholeNumbers() const {
    if (!isNumeric() || isPlain || !hasShortFirstGroup || hasAddress) {
        return ColumnType::Text;
    }
    return fitsPoint ? ColumnType::DecimalPoint : ColumnType::DecimalComma;
}

void NumberEvidence::addUtf8(std::string_view text) {
    if (isText()) {
        return;
    }
    const std::size_t digits = countDigits(text);
    if (digits == text.size()) {
        ++numbers;
        hasBareDigits = hasBareDigits || text != "0";
        return;
    }
    const bool showsOnlyPoint = hasPoint && !fitsComma;
    const bool isUsual = showsOnlyPoint && digits > 0 && text[digits] == '.' && digits + 1 < text.size() &&
                         digits + 1 + countDigits(text.substr(digits + 1)) == text.size();
    const std::string shape = isUsual ? std::string() : shapeOfNumber(text);
    if (isUsual || shapes.contains(shape)) {
        ++numbers;
        return;
    }
    constexpr std::size_t mostShapes = 4096;
    const qint64 before = numbers;
    add(QString::fromUtf8(QByteArrayView(text)));
    if (numbers > before && shapes.size() < mostShapes) {
        shapes.insert(shape);
    }
}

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
    return spellingsOfNumbers(evidence, table.separator, options);
}

std::vector<ColumnSpelling> spellingsOfNumbers(const std::vector<NumberEvidence>& evidence, char separator,
                                               const QVariantMap& options) {
    const NumberContext context{.separator = separator,
                                .showsPoint = std::ranges::any_of(evidence, &NumberEvidence::showsPoint),
                                .showsComma = std::ranges::any_of(evidence, &NumberEvidence::showsComma)};
    const QString choice = decimalOption().valueIn(options).toString();
    return mapped<std::vector<ColumnSpelling>>(
        evidence, [&](const NumberEvidence& column) { return spellingOfNumbers(column, context, choice); });
}

} // namespace lw::io
