#include "core/analyses/trace/trace_run.h"

#include "core/analyses/trace/pin_decisions.h"
#include "core/engines/graphs/formats/link_input.h"
#include "core/engines/graphs/methods/methods.h"
#include "core/engines/versions/requirement_exports.h"
#include "core/spark/graph_records.h"

#include <QLocale>

namespace lw::analyses {
namespace {

QVariantList readingOf(const QList<Input>& inputs, const QVariantMap& settings) {
    QVariantList reading;
    for (const QLatin1String role :
         {traceRoles::original, traceRoles::perturbed, traceRoles::originalNodes, traceRoles::perturbedNodes,
          traceRoles::originalLinks, traceRoles::perturbedLinks}) {
        const QFileInfo file(pathOf(inputs, role));
        reading << file.filePath() << file.size() << file.lastModified();
    }
    for (const Parameter& option : traceReadingOptions()) {
        reading << option.valueIn(settings);
    }
    return reading;
}

/// Programs write an undirected graph's edges from the lower number to the higher. In a directed one that is rare.
bool listsEdgesUpwards(const graphs::Graph& graph) {
    constexpr std::size_t fewestEdges = 50;
    return graph.edges.size() >= fewestEdges && std::ranges::all_of(graph.edges, [&](graphs::Edge edge) {
               const auto source = graphs::parseNumber(graph.ids[edge.source]);
               const auto target = graphs::parseNumber(graph.ids[edge.target]);
               return source && target && *source <= *target;
           });
}

void refuseRoles(const QList<Input>& inputs, std::initializer_list<QLatin1String> roles, const QString& cause) {
    for (const QLatin1String role : roles) {
        if (const QString path = pathOf(inputs, role); !path.isEmpty()) {
            throw Error({path}, cause);
        }
    }
}

} // namespace

graphs::BySide<graphs::GraphFile> graphFilesOf(const QList<Input>& inputs) {
    return {{pathOf(inputs, traceRoles::original), pathOf(inputs, traceRoles::originalNodes)},
            {pathOf(inputs, traceRoles::perturbed), pathOf(inputs, traceRoles::perturbedNodes)}};
}

Parameters traceReadingOptions() {
    return Parameters{versions::readAsParameter()} + graphs::readingOptions() + versions::exportColumnOptions();
}

bool holdsRequirements(const QList<Input>& inputs, const QVariantMap& settings, const Progress& progress) {
    if (const QString chosen = versions::readAsParameter().valueIn(settings).toString(); chosen != u"auto") {
        return chosen == u"requirements";
    }
    const auto isChosen = [&](const QString& key) { return !settings.value(key).toString().isEmpty(); };
    const auto has = [&](QLatin1String role) { return !pathOf(inputs, role).isEmpty(); };
    if (isChosen(keys::source) || isChosen(keys::target) || has(traceRoles::originalNodes) ||
        has(traceRoles::perturbedNodes)) {
        return false;
    }
    return isChosen(keys::text) || isChosen(keys::name) ||
           std::ranges::any_of(std::array{traceRoles::original, traceRoles::perturbed}, [&](QLatin1String role) {
               return has(role) && versions::looksLikeRequirements(pathOf(inputs, role), settings, progress);
           });
}

TraceCase::TraceCase(const QList<Input>& files, const QVariantMap& settings, const TraceCase* earlier,
                     const Progress& progress)
    : inputs(files), m_reading(readingOf(files, settings)) {
    const graphs::ComparisonSettings rules = graphs::comparisonSettingsOf(settings);
    if (earlier && earlier->m_reading == m_reading) {
        m_graphs = earlier->m_graphs;
        revision = earlier->revision;
        m_readingNotes = earlier->m_readingNotes;
    } else {
        readFiles(settings, progress);
    }
    comparison =
        std::make_shared<const graphs::Comparison>(m_graphs, revision ? revision->completed(rules) : rules, progress);
    notes = m_readingNotes + comparison->notes();
    if (const QString path = pathOf(inputs, traceRoles::truth); !path.isEmpty()) {
        truth = graphs::readTruth(path, *comparison, progress, settings, &notes);
    }
    if (const QString path = pathOf(inputs, traceRoles::anchors); !path.isEmpty()) {
        anchors = graphs::readAnchors(path, *comparison, progress, settings, &notes);
    }
    if (const QString path = pathOf(inputs, traceRoles::candidates);
        !path.isEmpty() && graphs::methodOf(settings).usesCandidates) {
        suggestions = spark::readSuggestions(path, *comparison, progress);
    }
    if (const QString path = pathOf(inputs, traceRoles::otherLinks); !path.isEmpty() && truth) {
        otherMetrics = graphs::measure(graphs::readAnswer(path, *comparison, progress, settings, &notes), *truth);
    }
}

void TraceCase::readFiles(const QVariantMap& settings, const Progress& progress) {
    if (!holdsRequirements(inputs, settings, progress)) {
        refuseRoles(inputs, {traceRoles::originalLinks, traceRoles::perturbedLinks},
                    adviceFor(Tr::tr("is a list of links, which can only be used with an export of requirements. "
                                     "Remove it, or set \"Files contain\" to requirements."),
                              Tr::tr("is a list of links, which can only be used with an export of requirements. Leave "
                                     "it out, or give --read-as requirements.")));
        m_graphs = graphs::readGraphs(graphFilesOf(inputs), settings, m_readingNotes, progress);
        return;
    }
    refuseRoles(inputs, {traceRoles::originalNodes, traceRoles::perturbedNodes},
                Tr::tr("is a node table, which can only be used with an edge list or an edge table. Leave it out."));
    if (pathOf(inputs, traceRoles::perturbed).isEmpty()) {
        throw Error({pathOf(inputs, traceRoles::original)},
                    Tr::tr("is only one export of the requirements. Add both the old and the new version."));
    }
    const auto read = [&](QLatin1String items, QLatin1String links) {
        return versions::readExport({pathOf(inputs, items), pathOf(inputs, links)}, settings, m_readingNotes, progress);
    };
    revision = std::make_shared<const versions::Revision>(
        graphs::BySide<requirements::Contents>{read(traceRoles::original, traceRoles::originalLinks),
                                               read(traceRoles::perturbed, traceRoles::perturbedLinks)},
        progress);
    m_graphs = revision->graphs();
}

TraceRun::TraceRun(SharedCase traced, const QVariantMap& chosen, const History& history, const Progress& progress)
    : source(std::move(traced)), settings(chosen), decisions(standingPins(history, *source->comparison).inForce),
      matching(graphs::methodOf(settings).run(source->comparison, guidanceOf(*source, decisions), settings, progress)) {
    if (source->revision && graphs::methodOf(settings).key == u"align") {
        matching.notes = {
            Tr::tr("Items were linked by their wording, their links and the columns that stay the same.")};
    }
    if (!pathOf(source->inputs, traceRoles::candidates).isEmpty()) {
        const graphs::Method& method = graphs::methodOf(settings);
        matching.notes << (!method.usesCandidates
                               ? Tr::tr("%1 does not use the candidates.").arg(method.label)
                               : Tr::plural("%Ln {pair|pairs} of nodes {was|were} taken from the candidates.",
                                            std::ssize(source->suggestions)));
    }
}

graphs::Pins pinsOf(const TraceCase& source, const graphs::Pins& decisions) {
    QSet<std::pair<QString, QString>> rejected;
    for (const graphs::Pin& pin : decisions) {
        if (pin.verdict == Verdict::Rejected) {
            rejected.insert({pin.original, pin.perturbed});
        }
    }
    graphs::Pins pins = source.anchors;
    std::erase_if(pins, [&](const graphs::Pin& pin) { return rejected.contains({pin.original, pin.perturbed}); });
    pins.insert(pins.end(), decisions.begin(), decisions.end());
    return pins;
}

graphs::Guidance guidanceOf(const TraceCase& source, const graphs::Pins& decisions) {
    const graphs::Pins pins = pinsOf(source, decisions);
    graphs::Guidance guidance =
        source.revision ? source.revision->guidance(*source.comparison, pins) : graphs::Guidance{.pins = pins};
    guidance.suggestions.insert(guidance.suggestions.end(), source.suggestions.begin(), source.suggestions.end());
    return guidance;
}

bool seemsUndirected(const TraceCase& source) {
    const graphs::BySide<graphs::GraphFile> files = graphFilesOf(source.inputs);
    const auto leavesItOpen = [&](graphs::Side side) {
        return !files[side].path.isEmpty() && !graphs::statesDirection(graphs::formatOf(files[side].path));
    };
    const auto runsUpwards = [&](graphs::Side side) { return listsEdgesUpwards(source.comparison->graph(side)); };
    return !source.revision && std::ranges::all_of(graphs::sides, runsUpwards) &&
           std::ranges::any_of(graphs::sides, leavesItOpen);
}

bool hasBothVersions(const QList<Input>& inputs) {
    const auto [original, perturbed] = graphFilesOf(inputs);
    bool hasBoth = !original.path.isEmpty() && !perturbed.path.isEmpty();
    attempt([&] {
        hasBoth = hasBoth || (!original.path.isEmpty() && graphs::formatOf(original.path) == graphs::Format::Shards);
    });
    return hasBoth;
}

QVariantMap TraceRequest::linkingSettings() const {
    return store::withChanges(chosenAmong(graphs::runParameters(settings) + traceReadingOptions(), settings),
                              {{keys::matchedFrom, {}}, {keys::modifiedFrom, {}}});
}

} // namespace lw::analyses
