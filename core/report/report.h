#pragma once

#include "core/base/parameter.h"
#include "core/document/document.h"
#include "core/store/project_state.h"

/// The review report: every analysis of a project, run afresh with its inputs, settings and decisions.
namespace lw::report {

using namespace document;

/// "title", "rows", "with-snomed" and "run-java".
Parameters reportParameters();

struct ProjectReport {
    Document document;
    /// For each analysis that could not be run, why. Its section says so too, and still has its decisions.
    QStringList failures;
};

/// Throws Error if the project holds nothing.
ProjectReport reportOn(const store::ProjectState& state, const QVariantMap& options, const QString& author,
                       const Progress& progress);

enum class Format : quint8 { Html, Pdf };

/// By the name's ending; standard output gets HTML. Throws Error at another ending.
Format formatFor(const QString& path);

} // namespace lw::report
