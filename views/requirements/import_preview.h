#pragma once

#include "core/analyses/requirements/import/file_import.h"
#include "views/widgets/cell_text.h"

namespace lw::views {

/// A file as it would be imported with some choices, for the analyst to check.
struct ImportPreview {
    /// What can be chosen about the file. If there is an error, which another choice may mend, nothing else is set.
    Parameters choices;
    std::optional<Error> error;
    analyses::PreparedImport prepared;
    /// The items, or the links if there are none.
    SharedRows rows;
    /// These are the parts of a document that belong to no item.
    SharedRows leftOut;
};

ImportPreview previewImport(const store::ProjectState& state, const analyses::ImportChoices& choices,
                            const Progress& progress);

} // namespace lw::views
