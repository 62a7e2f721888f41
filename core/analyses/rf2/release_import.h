#pragma once

#include "core/analyses/analysis.h"
#include "core/engines/rf2/formats/survey.h"

/// These functions decide which role each RF2 input gets, and which inputs it replaces.
namespace lw::analyses {

/// A file, folder or zip that is to be imported.
struct ReleaseFile {
    rf2::Survey survey;
    QString role;
    /// Is set if a run configuration has named the file in its role.
    bool isConfigured = false;
};

struct ReleaseFiles {
    std::vector<ReleaseFile> files;
    /// These are the settings of a run configuration. They never include its password.
    QVariantMap settings;

    QList<Input> inputs() const;
    /// Returns all changes to the settings that follow from the files in their roles. A null value restores a default.
    QVariantMap changes() const;
};

/// Reads the paths, and gives each its most likely role beside the inputs that the project already has. A run
/// configuration stands for the files that it names. Throws Error.
ReleaseFiles surveyReleaseFiles(const QStringList& paths, const QList<Input>& standing, const Progress& progress);

/// Returns the inputs after an import. The chosen ones replace those with the same role, except that a published
/// release replaces only its own edition: a newer base never displaces the extension.
QList<Input> withImported(const QList<Input>& standing, const QList<Input>& chosen);

/// Returns the inputs that are kept when files are imported. The sample's inputs never mix with the analyst's own.
QList<Input> withoutSample(QList<Input> inputs);

} // namespace lw::analyses
