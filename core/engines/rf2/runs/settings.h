#pragma once

#include "core/base/parameter.h"
#include "core/engines/rf2/formats/input.h"
#include "core/engines/rf2/formats/package_output.h"

/// The settings of a reconciliation, as the command line, the window and the project share them. Every function that
/// reads them throws Error at a value that is not allowed.
namespace lw::rf2 {

/// The files to read.
Parameters pathParameters();
/// How to read them.
Parameters readingParameters();
Parameters matchParameters();
/// What only writing needs.
Parameters releaseParameters();

InputPaths inputPathsIn(const QVariantMap& settings);
MatchSettings matchSettingsIn(const QVariantMap& settings);
Namespace parseNamespace(const QString& text);

struct ReleaseSettings {
    Packaging packaging;
    Namespace space = Namespace::International;
    /// False if `space` is only the default.
    bool namesSpace = false;
    /// As makeIdSource() takes it.
    QString ids;
    QString user;
    QStringList beta;
    /// The new release's other files.
    QStringList others;
};

/// Names that the settings leave open follow those of the previous release.
ReleaseSettings releaseSettingsIn(const QVariantMap& settings);

} // namespace lw::rf2
