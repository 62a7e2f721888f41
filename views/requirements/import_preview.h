#pragma once

#include "core/analyses/requirements/import_plan.h"
#include "core/analyses/requirements/similarity_run.h"
#include "core/base/error.h"
#include "core/engines/graphs/pairing.h"
#include "views/widgets/rows.h"

namespace lw::views {

struct ImportRequest {
    store::ProjectState state;
    /// May be null. If it compares two sets, links that name no type are taken as the links it seeks.
    analyses::SharedRun run;
    std::shared_ptr<const requirements::Document> document;
    QString path;
    QVariantMap mapping;
    /// Guessed if it is empty.
    QString source;
    /// Whether items and their decisions follow the file's ids. If it is empty, they do where the file renumbers the
    /// source and is no mere extract.
    std::optional<bool> follows;
    /// The analyst's word on which stored item is which of the file's.
    graphs::Pins corrections;
};

/// A file as it would be imported with some choices, for the analyst to check.
struct ImportPreview {
    /// What can be chosen about the file. If there is an error, which another choice may mend, nothing else is set.
    Parameters choices;
    std::optional<Error> error;
    std::shared_ptr<const analyses::Import> import;
    /// Whether there is a renumbering to follow, even if the import does not.
    bool canFollow = false;
    /// The items, or the links if there are none.
    SharedRows rows;
    /// What would change in the project, and what the reading skipped or assumed.
    QStringList lines;
};

/// The name that the file's items get as a source of their own.
QString newSourceFor(const store::ProjectState& state, const QString& path);

ImportPreview previewImport(const ImportRequest& request, const Progress& progress);

} // namespace lw::views
