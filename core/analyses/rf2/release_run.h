#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/rf2/release_decisions.h"
#include "core/engines/rf2/formats/input.h"

namespace lw::analyses {

/// All that a reconciliation or comparison depends on.
struct ReleaseRequest {
    rf2::InputPaths paths;
    rf2::MatchSettings matching;
    bool compares = false;
    SharedHistory history;
    /// Further waivers for this run alone, as rf2::Review has them.
    QHash<QString, QString> waivers;
    /// A run whose result nobody reads is quicker without terms, and without the counts by module.
    rf2::Terms terms = rf2::Terms::Read;
};

/// A reconciliation or comparison as a history steers it. It is immutable once it is shared.
struct ReleaseRun : Result {

    ReleaseRequest request;
    /// The request's paths, with the sides and dates that it left open.
    rf2::InputPaths paths;
    /// Null in a comparison.
    rf2::Inputs inputs;
    /// A line for each file that was read.
    QStringList notes;
    /// In a comparison, the later release's date, and those that it can be read as of.
    rf2::Date laterDate = rf2::Date::None;
    std::vector<rf2::Date> currentDates;

    rf2::SharedDiff diff;
    /// Real changes by the module of the row that they leave.
    std::map<rf2::Sctid, qint64> changesByModule;

    rf2::Review review;
    std::set<rf2::Sctid> suspect;
    std::shared_ptr<const std::vector<rf2::Finding>> findings;
    /// Of the concepts that really change.
    ReviewCounts standings;
    qint64 openErrors = 0;

    Standing standingOf(rf2::Sctid source) const {
        return lw::standingOf(review.of(source).verdict, suspect.contains(source));
    }
    RunSummary summary() const;
    Answer answer() const override;
    ReviewCounts counts() const override { return standings; }
    QList<Export> exports() const override;
    Chapter chapter(const Brief& brief) const override;
};

using SharedReleaseRun = std::shared_ptr<const ReleaseRun>;

/// Takes from the earlier run, which may be null, the files that it has read, if they are the same. Throws Error.
SharedReleaseRun runRelease(const ReleaseRequest& request, const ReleaseRun* earlier, const Progress& progress);

/// The same run under a later history. Only the concepts whose pins differ are matched again.
SharedReleaseRun followHistory(const ReleaseRun& run, const SharedHistory& history, const Progress& progress);

/// Without a run, none of them has anything to write.
QList<Export> releaseExports(const ReleaseRun* run);

} // namespace lw::analyses
