#pragma once

#include "core/analyses/analysis.h"

namespace lw::analyses {

/// Returns the changes that texts of the form KEY=VALUE make to an analysis's settings. An empty value restores the
/// default, and a key that takes a list may be repeated. Throws Error.
QVariantMap typedSettings(const AnalysisType& type, const QVariantMap& present, const QStringList& assignments);

/// Returns an edit that imports without asking. It imports for the named analysis, or else for the one that the files'
/// content or roles point to, or else for the first. The assignments are stored as settings, as are the options for
/// reading files that stay outside the project. Applying the edit throws Error at bad input.
Edit importFiles(ImportRequest request, const QString& analysis = {}, const QStringList& assignments = {});

} // namespace lw::analyses
