#pragma once

#include "core/analyses/analysis.h"
#include "core/engines/graphs/explanation.h"
#include "core/engines/graphs/formats/import.h"
#include "core/engines/graphs/metrics.h"
#include "core/engines/versions/revision.h"

namespace lw::analyses {

/// The roles of a trace's inputs. All but the first two are also options of the command.
namespace traceRoles {
constexpr QLatin1String original("original");
constexpr QLatin1String perturbed("perturbed");
constexpr QLatin1String originalNodes("original-nodes");
constexpr QLatin1String perturbedNodes("perturbed-nodes");
constexpr QLatin1String originalLinks("original-links");
constexpr QLatin1String perturbedLinks("perturbed-links");
constexpr QLatin1String truth("truth");
constexpr QLatin1String anchors("anchors");
constexpr QLatin1String candidates("candidates");
constexpr QLatin1String otherLinks("score");
} // namespace traceRoles

graphs::BySide<graphs::GraphFile> graphFilesOf(const QList<Input>& inputs);
/// How the files are read, be they graphs or exports of a requirement set.
Parameters traceReadingOptions();
/// Whether they are the latter: as the settings say, or else as they seem. Throws Error if one cannot be opened.
bool holdsRequirements(const QList<Input>& inputs, const QVariantMap& settings, const Progress& progress);

/// Whether they name both versions, as two files or as shards that hold both.
bool hasBothVersions(const QList<Input>& inputs);

/// All that a trace depends on.
struct TraceRequest {
    QList<Input> inputs;
    QVariantMap settings;
    SharedHistory history;

    /// Those of the settings that the method's links depend on and that differ from their defaults. The thresholds only
    /// label the links.
    QVariantMap linkingSettings() const;
};

/// Two graphs and what goes with them, read and ready for any method. Immutable.
struct TraceCase {
    /// Takes the graphs from the earlier case, if there is one and their files are unchanged. Throws Error.
    TraceCase(const QList<Input>& files, const QVariantMap& settings, const TraceCase* earlier,
              const Progress& progress);

    QList<Input> inputs;
    graphs::SharedComparison comparison;
    /// Null unless the files are exports of a requirement set.
    versions::SharedRevision revision;
    std::optional<graphs::Truth> truth;
    graphs::Pins anchors;
    /// From the output of the job `cross`.
    std::vector<graphs::ScoredPair> suggestions;
    /// Of another tool's links, if there are any and a truth.
    std::optional<graphs::Metrics> otherMetrics;
    /// What was skipped or assumed, each a sentence for the user.
    QStringList notes;

private:
    void readFiles(const QVariantMap& settings, const Progress& progress);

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
/// Those pins, and whatever else the case knows that helps a method.
graphs::Guidance guidanceOf(const TraceCase& source, const graphs::Pins& decisions);

/// As graphs::linkTable(), and for requirements with each item's change and the difference in its wording.
io::TableView tableOfLinks(const TraceCase& source, const graphs::Links& links, const graphs::Explainer* explainer,
                           const Progress& progress = Progress());

/// Whether the files leave the direction of edges open, and list them as those of an undirected graph are listed.
bool seemsUndirected(const TraceCase& source);

} // namespace lw::analyses
