#pragma once

#include "core/analyses/requirements/pair_queue.h"
#include "views/shell/analysis.h"

namespace lw::views {

/// The analysis that Similarity and Clusters both show. Its run follows the items, the settings and the decisions.
class RequirementsAnalysis : public Analysis {
    Q_OBJECT

public:
    explicit RequirementsAnalysis(Workspace& workspace);

    const analyses::SharedReview& review() const { return workspace().review(); }
    /// The last good one, which may be of earlier items or settings; null if there is none.
    const analyses::SharedRun& run() const { return m_run; }
    /// The last good run under the latest decisions and threshold. It is cheap to make, and never null.
    std::shared_ptr<const analyses::PairQueue> queue() const;
    analyses::SharedResult result() const override { return queue(); }
    void rerun() override;
    /// Returns the sets under the latest items and settings, or null unless two sets are compared.
    const analyses::SharedSets& sets() const;

    /// The analyst's, or else the one that the run suggests.
    double threshold() const;
    /// Those of queue(), which they follow by a moment.
    const ReviewCounts& counts() const { return m_counts; }
    qint64 nearlyIdenticalCount() const { return m_nearlyIdentical; }
    /// What accepting a pair records, unless the analyst picks another link for it.
    analyses::Link linkFor(const analyses::Ends& ends) const;

    /// Returns the address to which later runs may send the items' texts. Opening a project clears it.
    const QString& allowedServer() const { return m_allowedServer; }
    void allowServer(const QString& address) { m_allowedServer = address; }

signals:
    void runChanged();
    void reviewChanged();
    void thresholdChanged();
    void countsChanged();

protected:
    void followOpening() override;
    void followProject(const store::ProjectState& before) override;
    void followSettings(const QVariantMap& before) override;

private:
    void setRun(analyses::SharedRun run);
    void relearn();
    void recount();
    analyses::SimilarityRequest request() const;

    analyses::SharedRun m_run;
    /// The settings that the last run was started with, and the review that the tabs were last told of.
    QVariantMap m_runSettings;
    analyses::SharedReview m_shownReview;
    QString m_allowedServer;
    mutable analyses::SharedSets m_sets;
    ReviewCounts m_counts;
    qint64 m_nearlyIdentical = 0;
    JobSlot m_counting;
    JobSlot m_learning;
};

} // namespace lw::views
