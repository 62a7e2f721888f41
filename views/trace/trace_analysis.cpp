#include "views/trace/trace_analysis.h"

#include "core/base/parameter_lists.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/graphs/methods/sweep.h"

namespace lw::views {
namespace {

Parameters allTraceParameters() {
    return graphs::runParameters({}) + analyses::traceReadingOptions() + graphs::sweepParameters() +
           parametersOfAll(graphs::methods());
}

/// Those that differ from their defaults.
QVariantMap settingsThatCount(const QVariantMap& settings) {
    QVariantMap used;
    for (const Parameter& parameter : graphs::runParameters(settings) + analyses::traceReadingOptions()) {
        if (parameter.valueIn(settings) != parameter.byDefault) {
            used.insert(parameter.key, parameter.valueIn(settings));
        }
    }
    return used;
}

QVariantMap withoutThresholds(QVariantMap settings) {
    settings.remove(graphs::matchedFromKey);
    settings.remove(graphs::modifiedFromKey);
    return settings;
}

} // namespace

TraceAnalysis::TraceAnalysis(Workspace& workspace)
    : Analysis(workspace, analyses::traceAnalysis, allTraceParameters()),
      m_labellingJob(workspace.jobs(), Jobs::Lane::Quick) {}

void TraceAnalysis::chooseMethod(const QString& method) {
    changeSettings({{"method", method}, {graphs::matchedFromKey, {}}, {graphs::modifiedFromKey, {}}});
}

void TraceAnalysis::followOpening() {
    m_source.reset();
    m_run.reset();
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

void TraceAnalysis::followSettings(const QVariantMap& before) {
    if (withoutThresholds(settingsThatCount(settings())) != withoutThresholds(settingsThatCount(before))) {
        rerun();
    } else if (graphs::thresholdsOf(settings()) != graphs::thresholdsOf(before)) {
        relabel();
    }
}

void TraceAnalysis::rerun() {
    const graphs::BySide<graphs::GraphFile> files = analyses::graphFilesOf(inputs());
    bool holdsBoth = false;
    attempt([&] {
        holdsBoth = !files.original.path.isEmpty() && graphs::formatOf(files.original.path) == graphs::Format::Shards;
    });
    if (files.original.path.isEmpty() || (files.perturbed.path.isEmpty() && !holdsBoth)) {
        stopRun();
        m_labellingJob.cancel();
        m_source.reset();
        m_run.reset();
        setLabelling(nullptr);
        return;
    }
    startRun(
        Tr::tr("Tracing"),
        [inputs = inputs(), settings = settingsThatCount(settings()), earlier = m_source,
         history = workspace().state().history](const Progress& progress) {
            const auto source = std::make_shared<const analyses::TraceCase>(inputs, settings, earlier.get(), progress);
            return std::make_shared<const analyses::TraceRun>(source, settings, *history, progress);
        },
        [this](analyses::SharedTraceRun run) {
            m_source = run->source;
            m_run = std::move(run);
            relabel();
        });
}

void TraceAnalysis::relabel() {
    if (!m_run) {
        return;
    }
    // While another method runs, the thresholds in the settings are already that one's.
    const bool isCurrent = &graphs::methodOf(settings()) == &graphs::methodOf(m_run->settings);
    m_labellingJob.start(
        {},
        [run = m_run, thresholds = graphs::thresholdsOf(isCurrent ? settings() : m_run->settings),
         history = workspace().state().history](const Progress&) {
            return std::make_shared<const analyses::Labelling>(run, thresholds, *history);
        },
        [this](analyses::SharedLabelling labelling) {
            if (!m_labelling || m_labelling->run() != labelling->run()) {
                workspace().recordRun(labelling->summary());
            }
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
