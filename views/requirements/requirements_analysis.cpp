#include "views/requirements/requirements_analysis.h"

#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/requirements/search/link_choice.h"
#include "views/jobs/freed_elsewhere.h"

#include <QThread>

namespace lw::views {

RequirementsAnalysis::RequirementsAnalysis(Workspace& workspace)
    : Analysis(workspace, analyses::requirementsAnalysis()), m_counting(workspace.jobs(), Jobs::Lane::Quick),
      m_learning(workspace.jobs(), Jobs::Lane::Long) {}

void RequirementsAnalysis::followOpening() {
    m_allowedServer.clear();
    setRun(nullptr);
    m_shownReview = review();
    emit reviewChanged();
    rerun();
}

void RequirementsAnalysis::followProject(const store::ProjectState& before) {
    const bool isReviewed = std::exchange(m_shownReview, review()) != review();
    if (before.items->live() != review()->items() || before.inputs.value(name()) != inputs()) {
        rerun();
    }
    if (isReviewed) {
        relearn();
        recount();
        emit reviewChanged();
    }
}

analyses::SimilarityRequest RequirementsAnalysis::request() const {
    analyses::SimilarityRequest request = analyses::requirementsAnalysis().resolve(state(), {});
    request.isInteractive = true;
    request.allowedServer = m_allowedServer;
    return request;
}

std::shared_ptr<const analyses::PairQueue> RequirementsAnalysis::queue() const {
    return std::make_shared<const analyses::PairQueue>(m_run, review(), threshold(), workspace().state(), sets());
}

const analyses::SharedSets& RequirementsAnalysis::sets() const {
    return m_sets = analyses::TracedSets::of(workspace().state().items, settings(), m_sets);
}

void RequirementsAnalysis::followSettings(const QVariantMap& before) {
    if (request().settings != m_runSettings) {
        rerun();
    }
    if (settings().value(keys::threshold) != before.value(keys::threshold)) {
        recount();
        emit thresholdChanged();
    }
    if (settings().value(keys::covering) != before.value(keys::covering)) {
        recount();
    }
}

void RequirementsAnalysis::rerun() {
    const analyses::SimilarityRequest asked = request();
    m_runSettings = asked.settings;
    if (review()->items()->empty()) {
        stopRun();
        setRun(nullptr);
        return;
    }
    startRun(
        Tr::tr("Comparing"),
        [request = asked, earlier = queue()](const Progress& progress) {
            return freedElsewhere(analyses::requirementsAnalysis().run(request, earlier.get(), progress)->run);
        },
        [this](analyses::SharedRun run) {
            workspace().recordRun(run->summary());
            setRun(std::move(run));
        });
}

void RequirementsAnalysis::setRun(analyses::SharedRun run) {
    m_run = std::move(run);
    relearn();
    recount();
    emit runChanged();
}

/// Brings the run up to date with the decisions. That takes no search, so it is not announced as a run.
void RequirementsAnalysis::relearn() {
    m_learning.cancel();
    if (m_run && m_run->items() == review()->items() && m_run->proposer().review() != review()) {
        m_learning.start(
            {},
            [run = m_run, decided = review()](const Progress& progress) {
                // Learning takes every core, so the decision is given time to be painted first.
                constexpr std::size_t manyPairs = 10'000;
                constexpr int millisecondsToPaint = 40;
                QThread::msleep(run->pairs().size() > manyPairs ? millisecondsToPaint : 0);
                progress.checkpoint();
                return freedElsewhere(std::make_shared<const analyses::SimilarityRun>(decided, *run, progress));
            },
            [this](analyses::SharedRun run) { setRun(std::move(run)); });
    }
}

double RequirementsAnalysis::threshold() const {
    return settings().value(keys::threshold, m_run ? m_run->suggestedThreshold() : 0).toDouble();
}

void RequirementsAnalysis::recount() {
    m_counting.start(
        {},
        [queue = queue()](const Progress&) {
            return std::pair(queue->counts(), queue->run ? std::ssize(queue->nearlyIdenticalPairs()) : 0);
        },
        [this](const std::pair<ReviewCounts, qint64>& counts) {
            std::tie(m_counts, m_nearlyIdentical) = counts;
            emit countsChanged();
        });
}

analyses::Link RequirementsAnalysis::linkFor(const analyses::Ends& ends) const {
    return analyses::linkFor(ends, settings(), m_run.get(), workspace().state().items->live().get());
}

} // namespace lw::views
