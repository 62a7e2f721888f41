#pragma once

#include "core/analyses/trace/trace_analysis.h"
#include "views/shell/analysis.h"

namespace lw::views {

/// Runs the chosen method when inputs or settings change, and only labels again when thresholds or pins do.
class TraceAnalysis : public Analysis {
    Q_OBJECT

public:
    explicit TraceAnalysis(Workspace& workspace);

    /// The last good result. May be null.
    const analyses::SharedLabelling& labelling() const { return m_labelling; }
    /// That of the last good run. May be null.
    analyses::SharedCase source() const { return m_labelling ? m_labelling->run()->source : nullptr; }
    analyses::SharedResult result() const override { return m_labelling; }

    void rerun() override;

signals:
    /// `isRelabelling` says that only decisions have changed, so that no row should move.
    void labellingChanged(bool isRelabelling);

private:
    void followOpening() override;
    void followProject(const store::ProjectState& before) override;
    void followSettings(const QVariantMap& before) override;
    analyses::TraceRequest request() const { return analyses::traceAnalysis().resolve(state(), {}); }
    void relabel();
    void setLabelling(analyses::SharedLabelling labelling);

    /// What the last run was started with.
    QVariantMap m_linkingSettings;
    analyses::SharedLabelling m_labelling;
    JobSlot m_labellingJob;
};

} // namespace lw::views
