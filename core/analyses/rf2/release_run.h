#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/rf2/release_decisions.h"
#include "core/engines/rf2/formats/input.h"

namespace lw::analyses {

/// Holds everything that a reconciliation or comparison depends on.
struct ReleaseRequest {
    rf2::InputPaths paths;
    rf2::MatchSettings matching;
    bool compares = false;
    SharedHistory history;
    /// These further waivers apply to this run only. They have the form that rf2::Review uses.
    QHash<QString, QString> waivers;
    /// These were found when the release was last to be written. They are listed, so that they can be waived.
    std::vector<rf2::Finding> packageFindings;
    /// A run whose result nobody reads is quicker if it skips the terms, which also skips the counts by module.
    rf2::Terms terms = rf2::Terms::Read;
};

/// Holds a reconciliation or comparison with a history's decisions applied. It is immutable once it is shared.
struct ReleaseRun : Result {

    ReleaseRequest request;
    /// These are the request's paths, with any sides and dates that it left open filled in.
    rf2::InputPaths paths;
    /// The inputs are null in a comparison.
    rf2::Inputs inputs;
    /// Has a line for each file that was read, and for each thing that was skipped or assumed.
    QStringList notes;
    /// These are the notes that must always be shown, because something was skipped, assumed or faulty.
    QStringList notableNotes;
    /// In a comparison, these are the later release's date, and the dates that it can be read as of.
    rf2::Date laterDate = rf2::Date::None;
    std::vector<rf2::Date> currentDates;

    rf2::SharedDiff diff;
    /// Counts the real changes by the module of the resulting row.
    std::map<rf2::Sctid, qint64> changesByModule;

    rf2::Review review;
    std::set<rf2::Sctid> suspect;
    std::shared_ptr<const std::vector<rf2::Finding>> findings;
    /// Counts the verdicts on the concepts that really change.
    ReviewCounts standings;
    qint64 openErrors = 0;

    Standing standingOf(rf2::Sctid source) const {
        return lw::standingOf(review.of(source).verdict, suspect.contains(source));
    }
    /// Returns whether there is a classifier's output to write a release from.
    bool isWritable() const { return !request.compares && !request.paths.current.paths.isEmpty(); }
    RunSummary summary() const;
    Answer answer() const override;
    ReviewCounts counts() const override { return standings; }
    QList<Export> exports() const override;
    Chapter chapter(const Brief& brief) const override;
};

using SharedReleaseRun = std::shared_ptr<const ReleaseRun>;

/// Runs the request. The files that the earlier run (which may be null) has read are reused if they are the same.
/// Throws Error.
SharedReleaseRun runRelease(const ReleaseRequest& request, const ReleaseRun* earlier, const Progress& progress);

/// Returns the same run under a later history. Only the concepts whose pins differ are matched again.
SharedReleaseRun followHistory(const ReleaseRun& run, const SharedHistory& history, const Progress& progress);

/// Returns the exports of a run. If the run is null, none of them has anything to write.
QList<Export> releaseExports(const ReleaseRun* run);

} // namespace lw::analyses
