#include "views/trace/trace_analysis.h"

#include "core/engines/graphs/methods/methods.h"
#include "core/engines/graphs/methods/sweep.h"

namespace lw::views {

TraceAnalysis::TraceAnalysis(Workspace& workspace)
    : Analysis(workspace, analyses::traceAnalysis(), graphs::sweepParameters()),
      m_labellingJob(workspace.jobs(), Jobs::Lane::Quick) {}

void TraceAnalysis::followOpening() {
    m_labellingJob.cancel();
    setLabelling(nullptr);
    rerun();
}

void TraceAnalysis::followProject(const store::ProjectState& before) {
    if (before.inputs.value(name()) != inputs()) {
        rerun();
    }
    if (before.history != workspace().state().history) {
        relabel();
    }
}

void TraceAnalysis::followSettings(const QVariantMap& /*before*/) {
    if (request().linkingSettings() != m_linkingSettings) {
        rerun();
    } else {
        relabel();
    }
}

void TraceAnalysis::rerun() {
    const analyses::TraceRequest asked = request();
    m_linkingSettings = asked.linkingSettings();
    if (!analyses::hasBothVersions(asked.inputs)) {
        stopRun();
        m_labellingJob.cancel();
        setLabelling(nullptr);
        return;
    }
    startRun(
        Tr::tr("Tracing"),
        [asked, earlier = m_labelling](const Progress& progress) {
            return analyses::traceAnalysis().run(asked, earlier.get(), progress);
        },
        [this, asked](analyses::SharedLabelling labelling) {
            m_labellingJob.cancel();
            workspace().recordRun(labelling->summary());
            setLabelling(std::move(labelling));
            if (asked.history != workspace().state().history || asked.settings != settings()) {
                relabel();
            }
        });
}

void TraceAnalysis::relabel() {
    if (!m_labelling) {
        return;
    }
    m_labellingJob.start(
        {},
        [run = m_labelling->run(), asked = request()](const Progress&) {
            return std::make_shared<const analyses::Labelling>(run, asked);
        },
        [this](analyses::SharedLabelling labelling) {
            setLabelling(std::move(labelling));
            if (m_labelling->outlivedItsRun()) {
                rerun();
            }
        });
}

void TraceAnalysis::setLabelling(analyses::SharedLabelling labelling) {
    const bool isRelabelling = labelling && m_labelling && labelling->run() == m_labelling->run() &&
                               labelling->thresholds() == m_labelling->thresholds();
    m_labelling = std::move(labelling);
    emit labellingChanged(isRelabelling);
}

} // namespace lw::views
