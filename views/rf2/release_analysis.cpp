#include "views/rf2/release_analysis.h"

#include "core/engines/rf2/runs/settings.h"
#include "views/jobs/freed_elsewhere.h"

namespace lw::views {
namespace {

Parameters runParameters() {
    return rf2::readingParameters() + rf2::matchParameters() + Parameters{analyses::releaseModeParameter()};
}

} // namespace

ReleaseAnalysis::ReleaseAnalysis(Workspace& workspace)
    : Analysis(workspace, analyses::releaseAnalysis()), m_reviewing(workspace.jobs(), Jobs::Lane::Quick) {}

void ReleaseAnalysis::followOpening() {
    setRun(nullptr);
    emit inputsChanged();
    rerun();
}

void ReleaseAnalysis::followProject(const store::ProjectState& before) {
    if (before.inputs.value(name()) != inputs()) {
        emit inputsChanged();
        rerun();
    }
    if (before.history != workspace().state().history) {
        followHistory();
    }
}

void ReleaseAnalysis::followSettings(const QVariantMap& before) {
    const auto differs = [&](const Parameter& each) { return before.value(each.key) != settings().value(each.key); };
    if (std::ranges::any_of(runParameters(), differs)) {
        start();
    }
}

void ReleaseAnalysis::rerun() {
    m_mustRead = true;
    start();
}

void ReleaseAnalysis::start() {
    if (pathOf(inputs(), keys::previous).isEmpty()) {
        stopRun();
        setRun(nullptr);
        return;
    }
    startRun(
        comparesReleases(setup()) ? Tr::tr("Comparing") : Tr::tr("Reconciling"),
        [project = state(), earlier = m_mustRead ? nullptr : m_run](const Progress& progress) {
            const auto& type = analyses::releaseAnalysis();
            return freedElsewhere(type.run(type.resolve(project, {}), earlier.get(), progress));
        },
        [this](analyses::SharedReleaseRun run) {
            m_mustRead = false;
            workspace().recordRun(run->summary());
            setRun(std::move(run));
            followHistory();
        });
}

void ReleaseAnalysis::setRun(analyses::SharedReleaseRun run) {
    m_reviewing.cancel();
    m_run = std::move(run);
    emit runChanged();
}

void ReleaseAnalysis::followHistory() {
    if (!m_run || m_run->request.history == workspace().state().history) {
        return;
    }
    m_reviewing.start(
        {},
        [run = m_run, history = workspace().state().history](const Progress& progress) {
            return freedElsewhere(analyses::followHistory(*run, history, progress));
        },
        [this](analyses::SharedReleaseRun run) {
            m_run = std::move(run);
            emit reviewChanged();
        });
}

} // namespace lw::views
