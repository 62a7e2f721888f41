#pragma once

#include "core/analyses/trace/labelling.h"
#include "views/shell/analysis.h"

namespace lw::views {

/// Runs the chosen method when inputs or settings change, and only labels again when thresholds or pins do.
class TraceAnalysis : public Analysis {
    Q_OBJECT

public:
    explicit TraceAnalysis(Workspace& workspace);

    QList<store::Input> inputs() const { return workspace().state().inputs.value(name()); }
    /// The last good result. May be null.
    const analyses::SharedLabelling& labelling() const { return m_labelling; }
    /// That of the last good run. May be null.
    const analyses::SharedCase& source() const { return m_source; }
    /// Also sets the thresholds back, as scores mean something else under each method.
    void chooseMethod(const QString& method);

    void rerun() override;

signals:
    /// `isRelabelling` says that only decisions have changed, so that no row should move.
    void labellingChanged(bool isRelabelling);

private:
    void followOpening() override;
    void followProject(const store::ProjectState& before) override;
    void followSettings(const QVariantMap& before) override;
    void relabel();
    void setLabelling(analyses::SharedLabelling labelling);

    analyses::SharedCase m_source;
    analyses::SharedTraceRun m_run;
    analyses::SharedLabelling m_labelling;
    JobSlot m_labellingJob;
};

} // namespace lw::views
