#pragma once

#include "core/analyses/requirements/similarity_run.h"
#include "views/shell/analysis.h"

namespace lw::views {

/// The analysis that Similarity and Clusters both show. Its run follows the items and the settings.
class RequirementsAnalysis : public Analysis {
    Q_OBJECT

public:
    struct Tally {
        /// Of the pairs from the threshold up, and all that need another look.
        qsizetype undecided = 0;
        /// Of all pairs, whatever their scores.
        qsizetype reviewed = 0;
    };

    explicit RequirementsAnalysis(Workspace& workspace);

    const analyses::SharedReview& review() const { return workspace().state().review; }
    /// The last good one, which may be of earlier items or settings; null if there is none.
    const analyses::SharedRun& run() const { return m_run; }
    void rerun() override;

    /// The analyst's, or else the one that the run suggests.
    double threshold() const;
    /// Follows the run, the review and the threshold by a moment.
    const Tally& tally() const { return m_tally; }
    /// What accepting a pair records, unless the analyst picks another link for it.
    analyses::Link linkFor(const analyses::Ends& ends) const;

signals:
    void runChanged();
    void reviewChanged();
    void thresholdChanged();
    void tallyChanged();

protected:
    void followOpening() override;
    void followProject(const store::ProjectState& before) override;
    void followSettings(const QVariantMap& before) override;

private:
    void setRun(analyses::SharedRun run);
    void recount();

    analyses::SharedRun m_run;
    Tally m_tally;
    JobSlot m_counting;
};

} // namespace lw::views
