#pragma once

#include "core/analyses/rf2/concept_rows.h"
#include "core/analyses/rf2/release_run.h"
#include "views/widgets/cell_text.h"
#include "views/widgets/count_bar.h"

namespace lw::views {

/// The tab's own counts, in their order.
enum class ReleaseList : quint8 { Affected, Overridden, Findings, All, Upgrade };

/// What the bars narrow it to: concepts that meet all that is set, or the findings of a check.
struct Facets {
    std::optional<rf2::Change> change;
    std::optional<rf2::ConceptChange> conceptChange;
    std::optional<rf2::Sctid> module;
    std::optional<rf2::Check> check;
};

/// Lists the concepts at a stage of the review, or of one of the tab's own counts. One that is only renumbered is
/// listed if the facets ask for that, or if the list is of all. Among the affected concepts, those that change
/// only through an ancestor come last.
analyses::ConceptRows::Sources listConcepts(const analyses::ReleaseRun& run, Stage stage,
                                            std::optional<ReleaseList> list, const Facets& facets,
                                            const Progress& progress);

/// What the bars show: changed relationships by kind and module, concepts by kind of change, and findings by check.
struct ChangeCounts {
    std::array<qint64, rf2::changeCount> byChange{};
    std::array<qint64, rf2::conceptChangeCount> byConceptChange{};
    std::map<rf2::Sctid, qint64> byModule;
    std::map<rf2::Check, qint64> byCheck;
};

/// Counts the changes and findings. The filter applies to the findings if it is of their list, and else to the
/// concepts.
ChangeCounts countChanges(const analyses::SharedReleaseRun& run, const QString& filter, bool isOfFindings,
                          const Progress& progress);

} // namespace lw::views
