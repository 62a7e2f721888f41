#pragma once

#include "core/project/requirements/import_plan.h"
#include "views/widgets/rows.h"

namespace lw::views {

/// A file as it would be imported with some choices, for the analyst to check.
struct ImportPreview {
    std::shared_ptr<const project::Import> import;
    /// The items, or the links if there are none.
    SharedRows rows;
    /// What would change in the project, and what the reading skipped or assumed.
    QStringList lines;
};

/// The name that the file's items get as a source of their own.
QString newSourceFor(const project::ProjectState& state, const QString& path);

/// Without a source, it is guessed. Throws Error.
ImportPreview previewImport(const project::ProjectState& state, const requirements::Document& document,
                            const QString& path, const QVariantMap& mapping, const QString& source,
                            const Progress& progress);

} // namespace lw::views
