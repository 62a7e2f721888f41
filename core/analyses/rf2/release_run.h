#pragma once

#include "core/analyses/rf2/release_decisions.h"
#include "core/base/parameter.h"
#include "core/engines/rf2/formats/input.h"

namespace lw::analyses {

/// "mode": whether the current side is a classifier's output to reconcile, or a release to compare with.
Parameter releaseModeParameter();

/// The settings, with the paths of the project's inputs under their roles.
QVariantMap withInputs(QVariantMap settings, const QList<store::Input>& inputs);

/// What a run depends on, but for the analyst's decisions.
struct ReleaseRequest {
    rf2::InputPaths paths;
    rf2::MatchSettings matching;
    /// Also when there is no current side: the previous release is then compared with its own past.
    bool compares = false;

    /// Throws Error at a setting that is not allowed.
    static ReleaseRequest in(const QVariantMap& settingsWithInputs);
    bool operator==(const ReleaseRequest&) const = default;
};

/// A reconciliation or comparison as a history steers it. It is immutable once it is shared.
struct ReleaseRun {
    struct Counts {
        /// Of the concepts that really change.
        qint64 accepted = 0;
        qint64 rejected = 0;
        qint64 openErrors = 0;
    };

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

    store::SharedHistory history;
    rf2::Review review;
    std::set<rf2::Sctid> needAnotherLook;
    std::shared_ptr<const std::vector<rf2::Finding>> findings;
    Counts counts;

    store::RunSummary summary() const;
};

using SharedReleaseRun = std::shared_ptr<const ReleaseRun>;

/// Takes from the earlier run, which may be null, the files that it has read, if they are the same. Throws Error.
SharedReleaseRun runRelease(const ReleaseRequest& request, const store::SharedHistory& history,
                            const ReleaseRun* earlier, const Progress& progress);

/// The same run under a later history. Only the concepts whose pins differ are matched again.
SharedReleaseRun followHistory(const ReleaseRun& run, const store::SharedHistory& history, const Progress& progress);

} // namespace lw::analyses
