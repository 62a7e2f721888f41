#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/requirements/coverage/pair_rows.h"
#include "core/analyses/requirements/search/similarity_run.h"
#include "core/analyses/requirements/search/traced_sets.h"
#include "core/engines/requirements/formats/output/export.h"

namespace lw::analyses {

/// Holds a run's pairs at or above a threshold, under the decisions of one moment, which may be later than the run.
/// Every pair with a verdict belongs to the queue too, whatever its score.
struct PairQueue : Result {
    /// The run is null if there are no items. Without a threshold, the one that the run suggests is used.
    PairQueue(SharedRun found, SharedReview decided, std::optional<double> lowest, ProjectState project,
              SharedSets traced = {});

    /// Returns the pairs whose standings pass the test, best first, as positions in the run's items.
    std::vector<requirements::Pair> pairs(const std::function<bool(Standing)>& passes, const Progress& progress) const;
    /// Returns a pair for each group of copies, whatever its score: the one that is to review, or else a decided one.
    std::vector<requirements::Pair> pairsOfGroups() const;
    /// Returns the queue's pairs of nearly identical items that are in no larger group, whatever their scores.
    std::vector<requirements::Pair> nearlyIdenticalPairs() const;
    /// Returns a list of such pairs that asks the run's question, in which one that is open stands for its group.
    PairRows::Listing listing(std::vector<requirements::Pair> pairs) const;
    /// Returns sentences on which pairs the search and the threshold leave out. There must be a run.
    QStringList limitsOfSearch() const;
    Answer answer() const override;
    ReviewCounts counts() const override;
    QList<Export> exports() const override;
    Chapter chapter(const Brief& brief) const override;

    SharedRun run;
    SharedReview review;
    double threshold = 0;
    ProjectState state;
    /// This is null unless two sets are compared.
    SharedSets sets;

private:
    Answer answerOfQueue() const;
    /// Returns whether two sets are compared for links that cover, and not to find duplicates.
    bool isTracing() const;
    /// Calls visit() for each pair with a verdict, except those that are also open. For example, a file that says that
    /// one item requires the other leaves open whether they are duplicates.
    void forEachDecided(const std::vector<requirements::Pair>& open,
                        const std::function<void(const LinkDecision&)>& visit) const;
    std::vector<requirements::Pair> openPairs() const;
};

/// Returns a sentence on the items that are not proposed because they are recurring work, if there are any.
QStringList noteOnRecurringWork(const Proposer& proposer);
/// Returns the export of the groups of copies. The queue may be null.
Export copiesExport(const PairQueue* queue);
/// Returns the exports of a queue. If the queue is null, none of them has anything to write.
QList<Export> requirementsExports(const PairQueue* queue);
/// Returns the report's table of the items' sources.
Block sourcesTable(const ProjectState& state);
/// Returns a sentence if the two items of any rejected pair are still in one cluster.
QString contradictionsIn(const Review& review);

/// Returns every link that has a verdict or a note, even if one of its items was never imported. Links of deleted items
/// are left out.
requirements::Export exportOfDecisions(const ProjectState& state, const SharedReview& review, const Where& where = {},
                                       const Progress& progress = Progress());

} // namespace lw::analyses
