#pragma once

#include "core/analyses/trace/pin_decisions.h"
#include "core/analyses/trace/trace_run.h"
#include "core/engines/graphs/changes/changes.h"

#include <QSet>

namespace lw::analyses {

/// Holds a run's links, labelled under some thresholds and the decisions of one moment. It is immutable, and quick to
/// rebuild.
class Labelling : public Result {
public:
    /// The request supplies the thresholds and the decisions. It may be later than the run.
    Labelling(const SharedTraceRun& run, const TraceRequest& request);
    Q_DISABLE_COPY_MOVE(Labelling)
    ~Labelling() override = default;

    const SharedTraceRun& run() const { return m_run; }
    const graphs::Comparison& comparison() const { return *m_run->source->comparison; }
    /// Returns null unless the graphs are exports of a requirement set.
    const versions::Revision* revision() const { return m_run->source->revision.get(); }
    const std::optional<graphs::Truth>& truth() const { return m_run->source->truth; }
    const graphs::Thresholds& thresholds() const { return m_thresholds; }
    const graphs::Pins& pins() const { return m_pins; }
    const graphs::Links& links() const { return m_links; }
    const graphs::Explainer& explainer() const { return m_explainer; }
    const graphs::Changes& changes() const { return m_changes; }
    /// Returns the metrics, which are empty if the true links are not known.
    const std::optional<graphs::Metrics>& metrics() const { return m_metrics; }

    /// Returns the standing of a node's link. A verdict applies to what a link says, so the links that follow from a
    /// rejection are new proposals, and are open.
    Standing standingOf(const graphs::Link& node) const;
    /// Returns whether the link needs no review. A mere score says that only of a pair, never of a node without one.
    bool isSure(const graphs::Link& link) const {
        return !link.isDoubtful() && !link.isForced && (link.isPair() || givesChances());
    }
    bool givesChances() const { return m_run->matching.givesChances(); }
    /// Returns the latest suspect pin on the link's node.
    std::optional<graphs::Pin> suspectPinOf(const graphs::Link& node) const;
    /// Returns the rejected links of nodes, oldest first. Only one that is denied is also among links().
    const std::vector<graphs::Link>& rejections() const { return m_rejections; }
    /// Returns the link of these nodes, either of which may be none. It is taken from links() if it is there, and
    /// otherwise has no score.
    graphs::Link linkBetween(graphs::NodeIndex original, graphs::NodeIndex perturbed) const;
    /// Returns whether links() contains the link.
    bool holds(const graphs::Link& node) const;
    QString noteOn(const graphs::Link& node) const { return m_notes.value({node.original, node.perturbed}); }
    /// Returns a node's link as a pin with this verdict.
    graphs::Pin pinFor(const graphs::Link& node, Verdict verdict) const;
    /// Returns whether a decision that influenced the run has been withdrawn, so that only a new run shows the result
    /// without it.
    bool outlivedItsRun() const { return m_outlivedItsRun; }

    /// Returns the request's settings, some of which the exports use.
    const QVariantMap& settings() const { return m_settings; }
    RunSummary summary() const;
    Answer answer() const override;
    /// Counts the verdicts on the nodes' links, and the rejected links that have been replaced by others.
    ReviewCounts counts() const override;
    QList<Export> exports() const override;
    Chapter chapter(const Brief& brief) const override;

private:
    using Ends = std::pair<graphs::NodeIndex, graphs::NodeIndex>;

    Labelling(SharedTraceRun run, QVariantMap settings, const StandingPins& standing);
    /// Returns the pin's nodes, or nothing if it names a node that is missing.
    std::optional<Ends> endsOf(const graphs::Pin& pin) const;

    SharedTraceRun m_run;
    QVariantMap m_settings;
    graphs::Thresholds m_thresholds;
    graphs::Pins m_suspectPins;
    graphs::Pins m_pins;
    graphs::Links m_links;
    graphs::Explainer m_explainer;
    graphs::Changes m_changes;
    std::optional<graphs::Metrics> m_metrics;
    std::vector<graphs::Link> m_rejections;
    QSet<Ends> m_rejected;
    graphs::BySide<QHash<graphs::NodeIndex, graphs::Pin>> m_suspectPinOfNode;
    QHash<Ends, QString> m_notes;
    bool m_outlivedItsRun = false;
};

using SharedLabelling = std::shared_ptr<const Labelling>;

/// Returns the exports of a labelling. If the labelling is null, none of them has anything to write.
QList<Export> traceExports(const Labelling* traced);

} // namespace lw::analyses
