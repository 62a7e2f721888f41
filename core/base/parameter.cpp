#include "core/base/parameter.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace lw {
namespace {

QVariant checkedNumber(const Parameter& parameter, const QVariant& value) {
    const bool whole = parameter.byDefault.typeId() == QMetaType::Int;
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    static const QRegularExpression grouped(R"(\d\.\d{3}$)");
    if (const QString text = value.toString();
        text.contains(u',') || (whole && value.typeId() == QMetaType::QString && text.contains(grouped))) {
        throw Error(Tr::tr("Write %1 with a decimal point and without a thousands separator, not as \"%2\".")
                        .arg(parameter.key, text));
    }
    const bool inRange = number >= parameter.minimum && number <= parameter.maximum;
    if (!isNumber || !inRange || (whole && number != std::floor(number))) {
        const QString cause = whole ? Tr::tr("%1 must be a whole number from %2 to %3, not \"%4\".")
                                    : Tr::tr("%1 must be a number from %2 to %3, not \"%4\".");
        throw Error(cause.arg(parameter.key, QString::number(parameter.minimum, 'g', 12),
                              QString::number(parameter.maximum, 'g', 12), value.toString()));
    }
    return whole ? QVariant(int(number)) : QVariant(number);
}

QVariant checkedChoice(const Parameter& parameter, const QString& text) {
    QStringList keys;
    for (const Parameter::Choice& choice : parameter.choices) {
        if (choice.key.compare(text, Qt::CaseInsensitive) == 0) {
            return choice.key;
        }
        keys << choice.key;
    }
    throw Error(Tr::tr("%1 must be one of %2, not \"%3\".").arg(parameter.key, keys.join(", "), text));
}

} // namespace

QVariant Parameter::checked(const QVariant& value) const {
    switch (byDefault.typeId()) {
    case QMetaType::Bool:
        return value.toBool();
    case QMetaType::Int:
    case QMetaType::Double:
        return checkedNumber(*this, value);
    case QMetaType::QStringList:
        return value.toStringList();
    default:
        return choices.isEmpty() ? value.toString() : checkedChoice(*this, value.toString());
    }
}

QVariant Parameter::valueIn(const QVariantMap& settings) const {
    return checked(settings.value(key, byDefault));
}

QStringList toArguments(const Parameters& parameters, const QVariantMap& settings) {
    QStringList arguments;
    for (const Parameter& parameter : parameters) {
        const QVariant value = parameter.valueIn(settings);
        if (value == parameter.byDefault) {
            continue;
        }
        if (value.typeId() == QMetaType::Bool) {
            arguments << (value.toBool() ? "--" : "--no-") + parameter.key;
        } else if (value.typeId() == QMetaType::QStringList) {
            for (const QString& each : value.toStringList()) {
                arguments << "--" + parameter.key << each;
            }
        } else {
            arguments << "--" + parameter.key << value.toString();
        }
    }
    return arguments;
}

} // namespace lw
