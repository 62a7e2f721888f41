#pragma once

#include "core/handover/file_import.h"

namespace lw::analyses {

struct RequirementsImport {
    store::Edit edit;
    /// What the edit does and what was assumed, each a sentence for the user.
    QStringList lines;
};

/// Reads one of the request's files of items or links, and settles its source and ids as the window's preview would
/// propose. Throws Error.
RequirementsImport readRequirements(const handover::FileImport& request, const QString& path,
                                    const store::ProjectState& state, const Progress& progress);

} // namespace lw::analyses
