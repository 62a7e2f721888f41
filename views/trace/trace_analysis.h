#pragma once

#include "core/project/graphs/labelling.h"
#include "views/shell/analysis.h"

namespace lw::views {

/// Runs the chosen method when inputs or settings change, and only labels again when thresholds or pins do.
class TraceAnalysis : public Analysis {
    Q_OBJECT

public:
    explicit TraceAnalysis(Workspace& workspace);

    QList<project::Input> inputs() const { return workspace().state().inputs.value(name()); }
    /// The last good result. May be null.
    const project::SharedLabelling& labelling() const { return m_labelling; }
    /// That of the last good run. May be null.
    const project::SharedCase& source() const { return m_source; }
    /// Also sets the thresholds back, as scores mean something else under each method.
    void chooseMethod(const QString& method);

    void rerun() override;

signals:
    /// `isRelabelling` says that only decisions have changed, so that no row should move.
    void labellingChanged(bool isRelabelling);

private:
    void followOpening() override;
    void followProject(const project::ProjectState& before) override;
    void followSettings(const QVariantMap& before) override;
    void relabel();
    void setLabelling(project::SharedLabelling labelling);

    project::SharedCase m_source;
    project::SharedTraceRun m_run;
    project::SharedLabelling m_labelling;
    JobSlot m_labellingJob;
};

} // namespace lw::views
