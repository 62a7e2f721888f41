#include "core/project/graphs/trace_run.h"

#include "core/graphs/formats/link_input.h"
#include "core/graphs/methods.h"
#include "core/project/graphs/pin_decisions.h"

#include <QFileInfo>
#include <QSet>

namespace lw::project {
namespace {

QVariantList readingOf(const QList<Input>& inputs, const QVariantMap& settings) {
    QVariantList reading;
    for (const QLatin1String role :
         {traceRoles::original, traceRoles::perturbed, traceRoles::originalNodes, traceRoles::perturbedNodes}) {
        const QFileInfo file(pathOf(inputs, role));
        reading << file.filePath() << file.size() << file.lastModified();
    }
    for (const Parameter& option : graphs::readingOptions()) {
        reading << option.valueIn(settings);
    }
    return reading;
}

} // namespace

QString pathOf(const QList<Input>& inputs, QLatin1String role) {
    const auto found = std::ranges::find_if(inputs, [&](const Input& input) { return input.role == role; });
    return found == inputs.end() ? QString() : found->path;
}

graphs::BySide<graphs::GraphFile> graphFilesOf(const QList<Input>& inputs) {
    return {{pathOf(inputs, traceRoles::original), pathOf(inputs, traceRoles::originalNodes)},
            {pathOf(inputs, traceRoles::perturbed), pathOf(inputs, traceRoles::perturbedNodes)}};
}

TraceCase::TraceCase(const QList<Input>& files, const QVariantMap& settings, const TraceCase* earlier,
                     const Progress& progress)
    : inputs(files), m_reading(readingOf(files, settings)) {
    const graphs::ComparisonSettings rules = graphs::comparisonSettingsOf(settings);
    if (earlier && earlier->m_reading == m_reading) {
        m_graphs = earlier->m_graphs;
        m_readingNotes = earlier->m_readingNotes;
    } else {
        m_graphs = graphs::readGraphs(graphFilesOf(inputs), settings, m_readingNotes, progress);
    }
    comparison = std::make_shared<const graphs::Comparison>(m_graphs, rules, progress);
    notes = m_readingNotes + comparison->notes();
    if (const QString path = pathOf(inputs, traceRoles::truth); !path.isEmpty()) {
        truth = graphs::readTruth(path, *comparison, progress, settings);
    }
    if (const QString path = pathOf(inputs, traceRoles::anchors); !path.isEmpty()) {
        anchors = graphs::readAnchors(path, *comparison, progress, settings);
    }
    if (const QString path = pathOf(inputs, traceRoles::otherLinks); !path.isEmpty() && truth) {
        otherMetrics = graphs::measure(graphs::readAnswer(path, *comparison, progress, settings), *truth);
    }
}

TraceRun::TraceRun(SharedCase traced, const QVariantMap& chosen, const History& history, const Progress& progress)
    : source(std::move(traced)), settings(chosen), decisions(standingPins(history, *source->comparison).inForce),
      matching(graphs::methodOf(settings).run(source->comparison, {.pins = pinsOf(*source, decisions)}, settings,
                                              progress)) {}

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

} // namespace lw::project
