#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/requirements/import_plan.h"
#include "core/analyses/requirements/review.h"
#include "core/engines/graphs/pairing.h"

namespace lw::analyses {

/// Finds the source that an import updates, and how it renumbers that. See settleIds() among the bridges.
using IdSettler = Renumbering (*)(const ProjectState&, Import&, std::optional<bool> follows, const Progress&,
                                  const graphs::Pins&);

/// A file of items or links, and what the analyst has said about it.
struct ImportChoices {
    std::shared_ptr<const requirements::Document> document;
    QString path;
    /// Which column is which.
    QVariantMap mapping;
    /// It is guessed if it is empty.
    QString source;
    /// Whether items and their decisions follow the file's ids. If it is empty, they do where the file renumbers the
    /// source and is no mere extract.
    std::optional<bool> follows;
    /// The analyst's word on which stored item is which of the file's.
    graphs::Pins corrections;
    /// The links of files that are imported next, which help to tell renumbered items apart.
    std::vector<requirements::LinkRecord> laterLinks;
};

/// What importing such a file would do. The window previews it, and the command line prints it.
struct PreparedImport {
    std::shared_ptr<const Import> import;
    /// The renumbering that was found, whether it is followed or not.
    Renumbering found;
    /// The type that links without one are taken to have, if the settings compare two sets.
    std::optional<requirements::LinkType> soughtType;
    ImportSummary summary;
    /// What would change in the project, and what the reading skipped or assumed.
    QStringList lines;
    /// Imports it and remembers the mapping, as one step.
    Edit edit;
};

/// Throws Error.
PreparedImport prepareImport(const ProjectState& state, const ImportChoices& choices, IdSettler settleIds,
                             const Progress& progress);
/// Imports one of the request's files with the choices that the preview would propose. Throws Error.
void importItems(const ImportRequest& request, const QString& path, IdSettler settleIds, Steps& steps);

/// The name that the file's items get as a source of their own.
QString newSourceFor(const ProjectState& state, const QString& path);

/// The section of the settings that remembers which column is which, for the next file with the same columns.
constexpr QLatin1String mappingsSection("requirements/mappings");
QVariantMap rememberedMapping(const ProjectState& state, const requirements::Document& document);

/// The project's decisions on items that were read from files. Each file's items count as the source that they are an
/// export of, as in an import.
SharedReview reviewOfOutsideItems(const ProjectState& state, std::vector<requirements::Item> items);

} // namespace lw::analyses
