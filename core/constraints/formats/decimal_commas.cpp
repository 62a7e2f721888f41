#include "core/constraints/formats/decimal_commas.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace lw::constraints {
namespace {

/// What a column's cells say. The greatest decides.
enum class CommaEvidence : quint8 { None, DecimalOrThousands, Decimal, Text };

CommaEvidence commaEvidenceOf(const QString& cell) {
    static const QRegularExpression number(R"(^\s*[-+]?\d+(,\d+)?([eE][-+]?\d+)?\s*$)");
    static const QRegularExpression thousands(R"(^\s*[-+]?[1-9]\d{0,2},\d{3}\s*$)");
    if (!cell.contains(number)) {
        return io::meansNothing(cell) ? CommaEvidence::None : CommaEvidence::Text;
    }
    if (!cell.contains(u',')) {
        return CommaEvidence::None;
    }
    return cell.contains(thousands) ? CommaEvidence::DecimalOrThousands : CommaEvidence::Decimal;
}

} // namespace

std::vector<bool> findDecimalCommas(const io::Table& table, QStringList& notes) {
    std::vector<CommaEvidence> evidence(table.columns().size());
    for (const io::Row& row : table.rows()) {
        for (const io::Cell& cell : row.cells) {
            if (CommaEvidence& known = evidence[std::size_t(cell.column)]; known != CommaEvidence::Text) {
                known = std::max(known, commaEvidenceOf(cell.text));
            }
        }
    }
    std::vector<bool> found;
    for (const QString& name : table.columns()) {
        const CommaEvidence known = evidence[found.size()];
        if (known == CommaEvidence::Decimal) {
            notes << Tr::tr("The commas in \"%1\" were read as decimal points.").arg(name);
        } else if (known == CommaEvidence::DecimalOrThousands) {
            notes << Tr::tr("The commas in \"%1\" may be decimal signs or part thousands, so it was read as text. Save "
                            "it with a decimal point and no sign between thousands.")
                         .arg(name);
        }
        found.push_back(known == CommaEvidence::Decimal);
    }
    return found;
}

} // namespace lw::constraints
