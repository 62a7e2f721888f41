#pragma once

#include "core/analyses/vocabulary.h"

#include <QVariant>

/// These functions find what must not be handed over: passwords and, unless the user asks for it, what SNOMED CT's
/// licence covers.
namespace lw::analyses {

/// Returns the value with withoutPasswords() applied to every text, at any depth.
QVariant maskedValue(const QVariant& value);
/// Returns whether the file, or a member if it is a zip, contains a URL with a password. A file that may be a
/// configuration is also searched for a password setting. RF2 files are not read. Throws Error.
bool holdsPassword(const QString& path, bool mayConfigure, const Progress& progress);

/// Returns whether the input is known to be a release, or else is or contains RF2 files. The built-in sample is never
/// licensed.
bool isLicensed(const Input& input, bool isRelease);
/// Returns the text with each "id |term|" reduced to its id.
QString withoutTerms(const QString& text);

} // namespace lw::analyses
