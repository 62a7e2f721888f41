#pragma once

#include "core/analyses/analysis.h"

namespace lw::analyses {

/// The changes that texts of the form KEY=VALUE make to an analysis's settings. An empty value is the default, and a
/// key that takes a list may repeat. Throws Error.
QVariantMap typedSettings(const AnalysisType& type, const QVariantMap& present, const QStringList& assignments);

/// Imports without a question, for the analysis that is named, or else for the one that the files' content or roles
/// point to, or else for the first. The assignments are kept as settings, and so is how to read files that stay
/// outside the project. Applying the edit throws Error at bad input.
Edit importFiles(ImportRequest request, const QString& analysis = {}, const QStringList& assignments = {});

} // namespace lw::analyses
