#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/requirements/similarity_run.h"
#include "core/engines/requirements/formats/export.h"

namespace lw::analyses {

/// A run's pairs from a threshold up, under the decisions of one moment, which may be later than the run's. Every pair
/// with a verdict belongs to it too, whatever its score.
struct PairQueue : Result {
    /// The run is null if there are no items. Without a threshold, the run's suggestion counts.
    PairQueue(SharedRun found, SharedReview decided, std::optional<double> lowest, ProjectState project);

    /// The pairs whose standings pass the test, best first, as places in the run's items.
    std::vector<requirements::Pair> pairs(const std::function<bool(Standing)>& passes, const Progress& progress) const;
    Answer answer() const override;
    ReviewCounts counts() const override;
    QList<Export> exports() const override;
    Chapter chapter(const Brief& brief) const override;

    SharedRun run;
    SharedReview review;
    double threshold = 0;
    ProjectState state;

private:
    /// Calls the function for each pair with a verdict, but for the open ones: a file's word that one item
    /// requires the other leaves open whether they are duplicates.
    void forEachDecided(const std::vector<requirements::Pair>& open,
                        const std::function<void(const LinkDecision&)>& visit) const;
    std::vector<requirements::Pair> openPairs() const;
};

/// Without a queue, none of them has anything to write.
QList<Export> requirementsExports(const PairQueue* queue);
/// The report's table of the items' sources.
Block sourcesTable(const ProjectState& state);
/// A sentence if rejected pairs lie in one cluster all the same.
QString contradictionsIn(const Review& review);

/// Every link that has a verdict or a note, even if an end never came, but not those of deleted items.
requirements::Export exportOfDecisions(const ProjectState& state, const SharedReview& review, const Where& where = {},
                                       const Progress& progress = Progress());

} // namespace lw::analyses
