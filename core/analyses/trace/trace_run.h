#pragma once

#include "core/analyses/analysis.h"
#include "core/engines/graphs/explanation.h"
#include "core/engines/graphs/formats/import.h"
#include "core/engines/graphs/metrics.h"
#include "core/engines/versions/revision.h"

namespace lw::analyses {

/// These are the roles of a trace's inputs. All but the first two are also options of the command.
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
/// Returns the options for reading the files, whether they are graphs or exports of a requirement set.
Parameters traceReadingOptions();
/// Returns whether the files are exports of a requirement set, according to the settings or else to their content.
/// Throws Error if one cannot be opened.
bool holdsRequirements(const QList<Input>& inputs, const QVariantMap& settings, const Progress& progress);

/// Returns whether the inputs have both versions, as two files or as shards that hold both.
bool hasBothVersions(const QList<Input>& inputs);

/// Holds everything that a trace depends on.
struct TraceRequest {
    QList<Input> inputs;
    QVariantMap settings;
    SharedHistory history;

    /// Returns the settings that the method's links depend on and that differ from their defaults. The thresholds only
    /// label the links, so they are left out.
    QVariantMap linkingSettings() const;
};

/// Holds two graphs and their accompanying files, read and ready for any method. It is immutable.
struct TraceCase {
    /// Reuses the graphs of the earlier case, if there is one and their files are unchanged. Throws Error.
    TraceCase(const QList<Input>& files, const QVariantMap& settings, const TraceCase* earlier,
              const Progress& progress);

    QList<Input> inputs;
    graphs::SharedComparison comparison;
    /// This is null unless the files are exports of a requirement set.
    versions::SharedRevision revision;
    std::optional<graphs::Truth> truth;
    graphs::Pins anchors;
    /// These pairs come from the output of the job `cross`.
    std::vector<graphs::ScoredPair> suggestions;
    /// These are the metrics of another tool's links, if both those and the true links are given.
    std::optional<graphs::Metrics> otherMetrics;
    /// Each sentence tells the user about something that was skipped or assumed.
    QStringList notes;

private:
    void readFiles(const QVariantMap& settings, const Progress& progress);

    /// Holds the paths, sizes and times of the graphs' files, and the options that they were read with.
    QVariantList m_reading;
    /// These are the graphs as they were read. The comparison may have normalised numbers in copies of them.
    graphs::BySide<graphs::SharedGraph> m_graphs;
    QStringList m_readingNotes;
};

using SharedCase = std::shared_ptr<const TraceCase>;

/// Holds one method's proposals for a case, guided by its anchors and by the decisions that apply. It is immutable.
struct TraceRun {
    TraceRun(SharedCase traced, const QVariantMap& chosen, const History& history, const Progress& progress);

    SharedCase source;
    QVariantMap settings;
    /// These decisions guided the run.
    graphs::Pins decisions;
    graphs::Matching matching;
};

using SharedTraceRun = std::shared_ptr<const TraceRun>;

/// Returns the case's anchors followed by the decisions, which overrule them.
graphs::Pins pinsOf(const TraceCase& source, const graphs::Pins& decisions);
/// Returns those pins, together with anything else in the case that helps a method.
graphs::Guidance guidanceOf(const TraceCase& source, const graphs::Pins& decisions);

/// Returns whether the files do not state the direction of edges, and list them as an undirected graph's are listed.
bool seemsUndirected(const TraceCase& source);

} // namespace lw::analyses
