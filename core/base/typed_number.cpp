#include "core/base/typed_number.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace lw {

double readTypedNumber(const QString& text) {
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2}([.,])\d{3}$)");
    const QString typed = text.trimmed();
    if (const auto match = thousands.match(typed);
        match.hasMatch() && match.captured(1) == QLocale().groupSeparator()) {
        const QString sign = match.captured(1);
        throw Error(
            Tr::tr("\"%1\" can be read in two ways. Write %2 or %3.")
                .arg(typed, QString(typed).remove(sign), QString(typed).replace(sign, QLocale().decimalPoint())));
    }
    bool isNumber = false;
    const double number = QString(typed).replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number)) {
        throw Error(Tr::tr("\"%1\" is not a number. Write it like %2.").arg(typed, asTypedNumber(-1234.5)));
    }
    return number;
}

QString asTypedNumber(double number) {
    const QString plain = QString::number(number, 'f', QLocale::FloatingPointShortest);
    return QLocale().decimalPoint() == u"," ? QString(plain).replace(u'.', u',') : plain;
}

} // namespace lw
