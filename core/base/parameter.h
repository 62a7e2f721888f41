#pragma once

#include "core/base/mapped.h"
#include "core/base/setting_keys.h"

#include <QList>
#include <QString>
#include <QVariant>

namespace lw {

/// A setting of an analysis, described once. The window's form, the command line's options, the project file and the
/// command that repeats a run are all made from these.
struct Parameter {
    struct Choice {
        QString key;
        QString label;
    };

    /// Also the option's name: `--key VALUE`, or `--key` and `--no-key` for a bool.
    QString key;
    QString label;
    QString help;
    /// Its type is the parameter's: bool, int, double, QString, or QStringList for an option that repeats.
    QVariant byDefault;
    double minimum = 0;
    double maximum = 0;
    /// If there are any, the only texts allowed.
    QList<Choice> choices;

    /// The value in the parameter's type. Throws Error if it is not allowed.
    QVariant checked(const QVariant& value) const;
    /// The checked value that the settings give it, or the default.
    QVariant valueIn(const QVariantMap& settings) const;
};

using Parameters = QList<Parameter>;

/// The command-line arguments for those settings that differ from their defaults.
QStringList toArguments(const Parameters& parameters, const QVariantMap& settings);

} // namespace lw
