#include "core/engines/rules/formats/number_columns.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace lw::rules {
namespace {

QRegularExpression patternOfNumbers(QChar decimal, QChar thousands) {
    return QRegularExpression(
        QStringLiteral(R"(\A(\d+|[1-9]\d{0,2}([%2 '’\x{A0}\x{202F}])\d{3}(\2\d{3})*)([%1]\d+)?([eE][-+]?\d+)?\z)")
            .arg(decimal)
            .arg(thousands));
}

/// None if the text is no number in this style.
std::optional<QString> respelt(QStringView text, NumberStyle style) {
    static const QRegularExpression withPoint = patternOfNumbers(u'.', u',');
    static const QRegularExpression withComma = patternOfNumbers(u',', u'.');
    // Accountants put a negative number in brackets, or its minus last.
    const bool isBracketed = text.startsWith(u'(') && text.endsWith(u')');
    const bool minusLeads = text.startsWith(u'-') || text.startsWith(u'−');
    const bool minusTrails = !minusLeads && text.endsWith(u'-');
    text = text.sliced(isBracketed || minusLeads || text.startsWith(u'+') ? 1 : 0);
    QString digits = text.left(text.size() - (isBracketed || minusTrails ? 1 : 0)).toString();
    const auto match = (style == NumberStyle::DecimalComma ? withComma : withPoint).match(digits);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    digits.remove(match.captured(2)).replace(u',', u'.');
    return isBracketed || minusLeads || minusTrails ? u'-' + digits : digits;
}

/// What the cells of a column have shown so far.
struct NumberEvidence {
    bool fitsPoint = true;
    bool fitsComma = true;
    bool hasPoint = false;
    bool hasComma = false;
    bool hasTypographicMinus = false;
    bool isPlain = true;

    void add(QStringView text) {
        const bool isDigits = std::ranges::all_of(text, [](QChar sign) { return sign >= u'0' && sign <= u'9'; });
        if (!(fitsPoint || fitsComma) || isDigits || io::meansNothing(text)) {
            return;
        }
        const auto withPoint = fitsPoint ? respelt(text, NumberStyle::DecimalPoint) : std::nullopt;
        fitsPoint = withPoint.has_value();
        fitsComma = fitsComma && respelt(text, NumberStyle::DecimalComma);
        isPlain = isPlain && withPoint && *withPoint == text.sliced(text.startsWith(u'+') ? 1 : 0);
        hasPoint = hasPoint || text.contains(u'.');
        hasComma = hasComma || text.contains(u',');
        hasTypographicMinus = hasTypographicMinus || text.startsWith(u'−');
    }

    bool isAmbiguous() const { return fitsPoint && fitsComma && hasComma; }

    /// Without a decimal sign, 101,102,103 may be a list, 192.168.100.200 an address and (5) a footnote.
    NumberStyle style() const {
        if (isPlain || isAmbiguous()) {
            return NumberStyle::AsItIs;
        }
        if (fitsPoint && (hasPoint || (hasTypographicMinus && !hasComma))) {
            return NumberStyle::DecimalPoint;
        }
        return fitsComma && hasComma ? NumberStyle::DecimalComma : NumberStyle::AsItIs;
    }
};

} // namespace

std::vector<NumberStyle> findNumberStyles(const io::Table& table, QStringList& notes) {
    std::vector<NumberEvidence> evidence(table.columns().size());
    for (const io::Row& row : table.rows()) {
        for (const io::Cell& cell : row.cells) {
            evidence[std::size_t(cell.column)].add(QStringView(cell.text).trimmed());
        }
    }
    std::vector<NumberStyle> styles;
    for (const QString& name : table.columns()) {
        const NumberEvidence& known = evidence[styles.size()];
        if (styles.emplace_back(known.style()) == NumberStyle::DecimalComma) {
            notes << Tr::tr("The commas in the column \"%1\" were read as decimal separators.").arg(name);
        } else if (styles.back() == NumberStyle::DecimalPoint) {
            notes << Tr::tr("The numbers in the column \"%1\" were converted to plain form, with a leading minus sign "
                            "if negative and no thousands separators.")
                         .arg(name);
        } else if (known.isAmbiguous()) {
            notes << Tr::tr("The column \"%1\" was read as text, because its commas could be decimal or thousands "
                            "separators. Save its numbers with a decimal point and no thousands separators.")
                         .arg(name);
        }
    }
    return styles;
}

QString plainValue(const QString& cell, NumberStyle style) {
    const QString text = cell.trimmed();
    return style == NumberStyle::AsItIs ? text : respelt(text, style).value_or(text);
}

} // namespace lw::rules
