#pragma once

#include "core/graphs/formats/import.h"
#include "core/graphs/metrics.h"
#include "core/project/history.h"
#include "core/project/inputs.h"

namespace lw::project {

/// The roles of a trace's inputs. All but the first two are also options of the command.
namespace traceRoles {
constexpr QLatin1String original("original");
constexpr QLatin1String perturbed("perturbed");
constexpr QLatin1String originalNodes("original-nodes");
constexpr QLatin1String perturbedNodes("perturbed-nodes");
constexpr QLatin1String truth("truth");
constexpr QLatin1String anchors("anchors");
constexpr QLatin1String otherLinks("score");
} // namespace traceRoles

/// The path of the input with this role, or an empty string.
QString pathOf(const QList<Input>& inputs, QLatin1String role);
graphs::BySide<graphs::GraphFile> graphFilesOf(const QList<Input>& inputs);

/// Two graphs and what goes with them, read and ready for any method. Immutable.
struct TraceCase {
    /// Takes the graphs from the earlier case, if there is one and their files are unchanged. Throws Error.
    TraceCase(const QList<Input>& files, const QVariantMap& settings, const TraceCase* earlier,
              const Progress& progress);

    QList<Input> inputs;
    graphs::SharedComparison comparison;
    std::optional<graphs::Truth> truth;
    graphs::Pins anchors;
    /// Of another tool's links, if there are any and a truth.
    std::optional<graphs::Metrics> otherMetrics;
    /// What was skipped or assumed, each a sentence for the user.
    QStringList notes;

private:
    /// The paths, sizes and times of the graphs' files, and the options that they were read with.
    QVariantList m_reading;
    /// As they were read: the comparison may have respelt numbers in copies of them.
    graphs::BySide<graphs::SharedGraph> m_graphs;
    QStringList m_readingNotes;
};

using SharedCase = std::shared_ptr<const TraceCase>;

/// One method's proposals for a case, steered by its anchors and by the decisions in force. Immutable.
struct TraceRun {
    TraceRun(SharedCase traced, const QVariantMap& chosen, const History& history, const Progress& progress);

    SharedCase source;
    QVariantMap settings;
    /// The decisions that steered it.
    graphs::Pins decisions;
    graphs::Matching matching;
};

using SharedTraceRun = std::shared_ptr<const TraceRun>;

/// The case's anchors and then the decisions, which overrule them.
graphs::Pins pinsOf(const TraceCase& source, const graphs::Pins& decisions);

} // namespace lw::project
