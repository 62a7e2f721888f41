#pragma once

#include "core/analyses/vocabulary.h"

#include <QVariant>

/// Finds what stays at home when work is handed over: passwords and, unless it is asked for, what SNOMED CT's licence
/// covers.
namespace lw::analyses {

/// The value with withoutPasswords() applied to every text, at any depth.
QVariant maskedValue(const QVariant& value);
/// Whether the file, or a member if it is a zip, has an address with a password. One that may be a configuration is
/// also searched for a setting of that name. RF2 files are not read. Throws Error.
bool holdsPassword(const QString& path, bool mayConfigure, const Progress& progress);

/// Whether the input is known to be a release, or else is or holds RF2 files. The built-in sample is never licensed.
bool isLicensed(const Input& input, bool isRelease);
/// The text with only the id of each "id |term|".
QString withoutTerms(const QString& text);

} // namespace lw::analyses
