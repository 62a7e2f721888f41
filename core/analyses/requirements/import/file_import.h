#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/requirements/import/import_plan.h"
#include "core/analyses/requirements/review/review.h"
#include "core/engines/graphs/pairing.h"

namespace lw::analyses {

/// Finds the source that an import updates, and how the import renumbers it. See settleIds() among the bridges.
using IdSettler = Renumbering (*)(const ProjectState&, Import&, std::optional<bool> follows, const Progress&,
                                  const graphs::Pins&);

/// Describes one of several files that are imported together.
struct BatchPart {
    QString path;
    /// This is the source that the file updates. It is empty for a list of links.
    QString source;
    OtherParts contents;
};

/// Holds a file of items or links, and the analyst's choices for importing it.
struct ImportChoices {
    std::shared_ptr<const requirements::Document> document;
    QString path;
    /// Says which column holds which part of an item or link.
    QVariantMap mapping;
    /// The source is guessed if this is empty.
    QString source;
    /// Says whether items and their decisions follow the file's ids. If it is empty, they do when the file renumbers
    /// the source and is not just an extract.
    std::optional<bool> follows;
    /// These are the analyst's decisions on which stored item is which item of the file.
    graphs::Pins corrections;
    /// These links belong to files that are imported next, and help to tell renumbered items apart.
    std::vector<requirements::LinkRecord> laterLinks;
    /// This is the sheet's name, if the document is one of several sheets that are imported.
    QString sheet;
    /// These are passed on to the Import.
    std::optional<bool> isComplete;
    QString baselineName;
    QString batch;
    /// These are the files that are imported together with this one.
    std::span<const BatchPart> parts;
};

/// Describes what importing such a file would do. The window previews it, and the command line prints it.
struct PreparedImport {
    std::shared_ptr<const Import> import;
    /// This is the renumbering that was found, whether it is followed or not.
    Renumbering found;
    /// If the settings compare two sets, links without a type are given this one.
    std::optional<requirements::LinkType> soughtType;
    ImportSummary summary;
    /// These lines say what would change in the project, and what the reading skipped or assumed.
    QStringList lines;
    /// This edit imports the file and remembers the mapping, as one step.
    Edit edit;
};

/// Works out what the import would do, without changing the project. Throws Error.
PreparedImport prepareImport(const ProjectState& state, const ImportChoices& choices, IdSettler settleIds,
                             const Progress& progress);
/// Reads the request's files beforehand if it has several, so that an export in several files is judged as a whole.
std::vector<BatchPart> partsOfBatch(const ProjectState& state, const ImportRequest& request, const Progress& progress);
/// Imports one of the request's files with the choices that the preview would propose. Throws Error.
void importItems(const ImportRequest& request, const QString& path, std::span<const BatchPart> parts,
                 IdSettler settleIds, Steps& steps);

/// Returns the name of the source that is called after this file or sheet.
QString namesakeOf(const QString& path, const QString& sheet = {});
/// Returns the source name that the file's items get if they start a new source.
QString newSourceFor(const ProjectState& state, const QString& path, const QString& sheet = {});

/// This section of the settings remembers the mapping of columns, for the next file with the same columns.
constexpr QLatin1String mappingsSection("requirements/mappings");
QVariantMap rememberedMapping(const ProjectState& state, const requirements::Document& document);

/// Returns the project's decisions applied to items that were read from files. As in an import, each file's items count
/// as the source that they are an export of. Headings are left out.
SharedReview reviewOfOutsideItems(const ProjectState& state, std::vector<requirements::Item> items);

} // namespace lw::analyses
