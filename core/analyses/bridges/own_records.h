#pragma once

#include "core/analyses/rules/rules_run.h"

/// These functions present the data of the other analyses as plain tables for rules. docs/project-records.md lists
/// their fields. No value depends on the language or locale.
namespace lw::analyses {

class Labelling;
class Review;
struct ReleaseRun;

/// Holds the results from which the project's own records are made. A result that does not exist is null.
struct OwnResults {
    std::shared_ptr<const Review> review;
    std::shared_ptr<const ReleaseRun> release;
    std::shared_ptr<const Labelling> labelling;
    /// This is the state that the review is of, whose settings choose the sets that are traced.
    ProjectState state;
};

/// Returns the source's tables, which are empty if it has no result. They keep no release or graph alive. Throws Error
/// past limits::tableRows.
LoadedData ownDataOf(const OwnResults& results, RecordSource source, const QVariantMap& settings,
                     const Progress& progress);

/// Returns whether both were read in the same way, and have the same rows with the same values.
bool isSame(const LoadedData& first, const LoadedData& second);

} // namespace lw::analyses
