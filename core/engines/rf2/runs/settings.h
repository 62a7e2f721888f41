#pragma once

#include "core/base/parameter.h"
#include "core/engines/rf2/formats/input.h"
#include "core/engines/rf2/formats/package_output.h"

namespace lw::keys {
constexpr QLatin1String base("base");
constexpr QLatin1String previousDate("previous-date");
} // namespace lw::keys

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
    /// As makeIdSource() takes it.
    QString ids;
    QString user;
    QStringList beta;
    /// The new release's other files.
    QStringList others;
    /// The other files are checked against those of the previous release at these paths.
    QStringList previous;
};

/// The namespace and the names that the settings leave open follow from the packages that the diff is made of.
ReleaseSettings releaseSettingsIn(const QVariantMap& settings, const Diff& diff);
/// Returns the edition that the names of the files get unless it is set.
QString usualEdition(const Extension& extension);

} // namespace lw::rf2
