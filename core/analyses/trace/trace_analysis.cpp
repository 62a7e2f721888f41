#include "core/analyses/trace/trace_analysis.h"

#include "core/engines/graphs/methods/methods.h"
#include "core/engines/graphs/methods/sweep.h"

namespace lw::analyses {
namespace {

class TraceAnalysisType : public AnalysisOf<TraceRequest, Labelling> {
public:
    QString name() const override { return traceName; }
    const DecisionPolicy& decisions() const override { return pinPolicy(); }
    bool recognises(const QString& path) const override { return isTraceFile(path); }
    Parameters parameters(const QVariantMap& settings) const override {
        return graphs::runParameters(settings) + traceReadingOptions();
    }

    Outline outline() const override {
        return {.title = Tr::tr("Graph Trace"),
                .roles = traceInputRoles(),
                .exports = traceExports(nullptr),
                .exportParameters = graphs::sweepParameters(),
                .shareableKeys = {keys::method,    keys::matchedFrom, keys::modifiedFrom, keys::decay,
                                  keys::rounds,    keys::direction,   keys::undirected,   keys::ids,
                                  keys::ignore,    keys::compare,     keys::map,          keys::weight,
                                  keys::tolerance, keys::similar,     keys::readAs,       keys::source,
                                  keys::target,    keys::id,          keys::name,         keys::text,
                                  keys::created,   keys::component,   keys::dateOrder,    keys::encoding,
                                  keys::separator, keys::header,      keys::sheet,        keys::seeds,
                                  keys::levels,    keys::highestLevel},
                .readingKeys = keysOf(settingsOfTheFiles()),
                .countLabels = {{"matched", Tr::tr("Matched")},
                                {"modified", Tr::tr("Modified")},
                                {"removed", Tr::tr("Removed")},
                                {"added", Tr::tr("Added")}}};
    }

    /// Scores mean something else under each method, so another one sets the thresholds back.
    QVariantMap entailed(const QVariantMap& settings, const QVariantMap& changes) const override {
        const auto methodIn = [](const QVariantMap& values) {
            return values.value(keys::method, graphs::methods().front().key);
        };
        QVariantMap all;
        if (methodIn(store::withChanges(settings, changes)) != methodIn(settings)) {
            all = {{keys::matchedFrom, {}}, {keys::modifiedFrom, {}}};
        }
        all.insert(changes);
        return all;
    }

    TraceRequest resolve(const ProjectState& state, const Overrides& overrides) const override {
        const Setup setup = setupIn(state, overrides);
        // The project's other files, such as its truth, belong to its own graphs.
        const bool namesGraphs = !pathOf(overrides.inputs, traceRoles::original).isEmpty();
        return {.inputs = namesGraphs ? overrides.inputs : setup.inputs,
                .settings = setup.settings,
                .history = state.history};
    }

    SharedLabelling run(const TraceRequest& request, const Labelling* earlier,
                        const Progress& progress) const override {
        if (pathOf(request.inputs, traceRoles::original).isEmpty()) {
            throw Error(Tr::tr("A trace needs an old and a new version of a graph."));
        }
        const QVariantMap settings = chosenAmong(parameters(request.settings), request.settings);
        const auto source = std::make_shared<const TraceCase>(
            request.inputs, settings, earlier ? earlier->run()->source.get() : nullptr, progress);
        return std::make_shared<const Labelling>(
            std::make_shared<const TraceRun>(source, settings, *request.history, progress), request);
    }

protected:
    void takeFiles(const ImportRequest& request, Steps& steps) const override {
        const ProjectState& state = steps.draft.state;
        const QList<Input> guessed =
            withGuessedRoles(request.paths, request.isComplete ? QList<Input>() : state.inputs.value(name()));
        if (const auto third = std::ranges::find(guessed, QString(), &Input::role); third != guessed.end()) {
            throw Error({third->path}, adviceFor(Tr::tr("is a third file of its kind, so its role is not clear. Choose "
                                                        "its role with Add under Inputs."),
                                                 Tr::tr("is a third file of its kind, so its role is not clear. Give "
                                                        "its role with --input ROLE=FILE.")));
        }
        steps.apply(setInputs(name(), withReplaced(guessed, request.inputs)));
        // This shows that the files can be read, as a preview does.
        if (const Setup setup = setupIn(state); !request.isPreviewed && request.say && hasBothVersions(setup.inputs)) {
            request.say(TraceCase(setup.inputs, setup.settings, nullptr, steps.draft.progress).notes);
        }
    }
};

} // namespace

const AnalysisOf<TraceRequest, Labelling>& traceAnalysis() {
    static const TraceAnalysisType type;
    return type;
}

QList<Role> traceInputRoles() {
    namespace roles = traceRoles;
    const QString tables = "csv tsv xlsx txt";
    const QString graphs = (graphs::importSuffixes() + requirements::importSuffixes()).join(u' ');
    return {
        {roles::original, Tr::tr("Old version"), graphs},
        {roles::perturbed, Tr::tr("New version"), graphs},
        {roles::truth, Tr::tr("True links"), "yaml yml " + tables},
        {roles::originalNodes, Tr::tr("Nodes of the old version"), tables},
        {roles::perturbedNodes, Tr::tr("Nodes of the new version"), tables},
        {roles::originalLinks, Tr::tr("Links of the old version"), tables},
        {roles::perturbedLinks, Tr::tr("Links of the new version"), tables},
        {.key = roles::anchors, .label = Tr::tr("Known pairs (anchors)"), .suffixes = tables, .isAdvanced = true},
        {.key = roles::candidates, .label = Tr::tr("Candidates from Spark"), .isAdvanced = true},
        {.key = roles::otherLinks, .label = Tr::tr("Another tool's links"), .suffixes = tables, .isAdvanced = true}};
}

Parameters settingsOfTheFiles() {
    return traceReadingOptions() + graphs::attributeParameters() + Parameters{graphs::undirectedParameter()};
}

} // namespace lw::analyses
