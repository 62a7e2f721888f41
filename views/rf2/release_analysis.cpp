#include "views/rf2/release_analysis.h"

#include "core/engines/rf2/runs/settings.h"
#include "views/jobs/freed_elsewhere.h"

namespace lw::views {
namespace {

QStringList runKeys() {
    return analyses::keysOf(rf2::readingParameters() + rf2::matchParameters())
           << keys::mode << keys::idNamespace << keys::ownModules;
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
    const auto differs = [&](const QString& key) { return before.value(key) != settings().value(key); };
    if (std::ranges::any_of(runKeys(), differs)) {
        start();
    }
}

void ReleaseAnalysis::rerun() {
    m_mustRead = true;
    start();
}

void ReleaseAnalysis::start() {
    if (pathOf(inputs(), keys::previous).isEmpty() && pathOf(inputs(), keys::base).isEmpty()) {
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
    m_packageFindings.clear();
    m_run = std::move(run);
    emit runChanged();
}

void ReleaseAnalysis::listPackageFindings(std::vector<rf2::Finding> findings) {
    m_packageFindings = std::move(findings);
    followHistory();
}

void ReleaseAnalysis::followHistory() {
    if (!m_run || (m_run->request.history == workspace().state().history &&
                   m_run->request.packageFindings == m_packageFindings)) {
        return;
    }
    m_reviewing.start(
        {},
        [run = m_run, history = workspace().state().history, found = m_packageFindings](const Progress& progress) {
            analyses::ReleaseRun next = *run;
            next.request.packageFindings = found;
            return freedElsewhere(analyses::followHistory(next, history, progress));
        },
        [this](analyses::SharedReleaseRun run) {
            m_run = std::move(run);
            emit reviewChanged();
        });
}

} // namespace lw::views
