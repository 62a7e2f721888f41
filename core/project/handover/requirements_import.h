#pragma once

#include "core/project/handover/file_import.h"

namespace lw::project {

struct RequirementsImport {
    Edit edit;
    /// What the edit does and what was assumed, each a sentence for the user.
    QStringList lines;
};

/// Reads one of the request's files of items or links, and settles its source and ids as the window's preview would
/// propose. Throws Error.
RequirementsImport readRequirements(const FileImport& request, const QString& path, const ProjectState& state,
                                    const Progress& progress);

} // namespace lw::project
