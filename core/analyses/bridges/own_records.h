#pragma once

#include "core/analyses/rules/rules_run.h"

/// What the other analyses have, as plain tables for rules. docs/project-records.md lists their fields. No value
/// depends on the language or locale.
namespace lw::analyses {

class Labelling;
class Review;
struct ReleaseRun;

/// The results that a source of the project's own data stands on. One that there is not is null.
struct OwnResults {
    std::shared_ptr<const Review> review;
    std::shared_ptr<const ReleaseRun> release;
    std::shared_ptr<const Labelling> labelling;
};

/// The source's tables, which are empty if it has no result. They keep no release or graph alive. Throws Error past
/// limits::tableRows.
LoadedData ownDataOf(const OwnResults& results, RecordSource source, const QVariantMap& settings,
                     const Progress& progress);

/// Whether both were read in the same way, and have the same rows with the same values.
bool isSame(const LoadedData& first, const LoadedData& second);

} // namespace lw::analyses
