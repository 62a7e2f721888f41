#include "views/requirements/requirements_analysis.h"

#include "core/analyses/requirements/link_choice.h"
#include "core/analyses/requirements/spark_candidates.h"
#include "core/base/parameter_lists.h"
#include "core/engines/requirements/methods/search_settings.h"
#include "views/jobs/freed_elsewhere.h"

namespace lw::views {
namespace {

/// The settings that a run depends on.
QVariantMap runSettings(const QVariantMap& settings) {
    QVariantMap used;
    for (const Parameter& parameter : requirements::runParameters(settings)) {
        if (parameter.key != u"threshold" && parameter.valueIn(settings) != parameter.byDefault) {
            used.insert(parameter.key, parameter.valueIn(settings));
        }
    }
    if (settings.contains("accept-as")) {
        used.insert("accept-as", settings["accept-as"]);
    }
    return used;
}

} // namespace

RequirementsAnalysis::RequirementsAnalysis(Workspace& workspace)
    : Analysis(workspace, analyses::requirementsAnalysis,
               requirements::runParameters({}) + parametersOfAll(requirements::rankingMethods())),
      m_counting(workspace.jobs(), Jobs::Lane::Quick) {}

void RequirementsAnalysis::followOpening() {
    setRun(nullptr);
    emit reviewChanged();
    rerun();
}

void RequirementsAnalysis::followProject(const store::ProjectState& before) {
    // Candidates answer the question that their job asked. If they cannot be read, the run says why.
    if (const QString candidates = analyses::itemCandidatesOf(workspace().state());
        !candidates.isEmpty() && before.inputs.value(name()) != workspace().state().inputs.value(name())) {
        attempt([&] { changeSettings(analyses::settingsForCandidates(candidates)); });
    }
    if (before.review->items() != review()->items() ||
        before.inputs.value(name()) != workspace().state().inputs.value(name()) ||
        (before.review != review() && m_run && m_run->missesPairsOf(*review()))) {
        rerun();
    }
    if (before.review != review()) {
        recount();
        emit reviewChanged();
    }
}

void RequirementsAnalysis::followSettings(const QVariantMap& before) {
    if (runSettings(settings()) != runSettings(before)) {
        rerun();
    }
    if (settings().value("threshold") != before.value("threshold")) {
        recount();
        emit thresholdChanged();
    }
}

void RequirementsAnalysis::rerun() {
    if (review()->items()->empty()) {
        stopRun();
        setRun(nullptr);
        return;
    }
    startRun(
        Tr::tr("Comparing"),
        [review = review(), settings = runSettings(settings()), earlier = m_run,
         candidates = analyses::itemCandidatesOf(workspace().state())](const Progress& progress) {
            return freedElsewhere(
                std::make_shared<const analyses::SimilarityRun>(review, settings, earlier.get(), progress, candidates));
        },
        [this](analyses::SharedRun run) {
            workspace().recordRun(run->summary());
            setRun(std::move(run));
        });
}

void RequirementsAnalysis::setRun(analyses::SharedRun run) {
    m_run = std::move(run);
    recount();
    emit runChanged();
}

double RequirementsAnalysis::threshold() const {
    return settings().value("threshold", m_run ? m_run->suggestedThreshold() : 0).toDouble();
}

void RequirementsAnalysis::recount() {
    m_counting.start(
        {},
        [review = review(), run = m_run, threshold = threshold(),
         sought = analyses::soughtType(settings())](const Progress&) {
            Tally tally{.undecided = run ? run->undecidedCount(*review, threshold) : 0};
            for (const auto& decision : review->decisions()) {
                if (decision->pair && decision->answers(sought)) {
                    ++(decision->needsAnotherLook ? tally.undecided : tally.reviewed);
                }
            }
            return tally;
        },
        [this](const Tally& tally) {
            m_tally = tally;
            emit tallyChanged();
        });
}

analyses::Link RequirementsAnalysis::linkFor(const analyses::Ends& ends) const {
    return analyses::linkFor(ends, settings(), m_run.get());
}

} // namespace lw::views
