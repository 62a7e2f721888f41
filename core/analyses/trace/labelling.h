#pragma once

#include "core/analyses/trace/pin_decisions.h"
#include "core/analyses/trace/trace_run.h"

#include <QSet>

namespace lw::analyses {

/// A run's links under some thresholds and the decisions of one moment. Immutable, and quick to make again.
class Labelling : public Result {
public:
    /// The request gives the thresholds and the decisions. It may be later than the run.
    Labelling(const SharedTraceRun& run, const TraceRequest& request);
    Q_DISABLE_COPY_MOVE(Labelling)
    ~Labelling() override = default;

    const SharedTraceRun& run() const { return m_run; }
    const graphs::Comparison& comparison() const { return *m_run->source->comparison; }
    /// Null unless the graphs are exports of a requirement set.
    const versions::Revision* revision() const { return m_run->source->revision.get(); }
    const std::optional<graphs::Truth>& truth() const { return m_run->source->truth; }
    const graphs::Thresholds& thresholds() const { return m_thresholds; }
    const graphs::Pins& pins() const { return m_pins; }
    const graphs::Links& links() const { return m_links; }
    const graphs::Explainer& explainer() const { return m_explainer; }
    /// Empty without a truth.
    const std::optional<graphs::Metrics>& metrics() const { return m_metrics; }

    /// A verdict is on what a link says. So the links that follow from a rejection are new proposals, and open.
    Standing standingOf(const graphs::Link& node) const;
    /// The latest pin on the link's node that needs another look.
    std::optional<graphs::Pin> suspectPinOf(const graphs::Link& node) const;
    /// The links of nodes that were rejected, oldest first. Only one that is denied is also among links().
    const std::vector<graphs::Link>& rejections() const { return m_rejections; }
    /// The link of these nodes, either of which may be none: as links() has it, or else without a score.
    graphs::Link linkBetween(graphs::NodeIndex original, graphs::NodeIndex perturbed) const;
    /// Whether links() has it.
    bool holds(const graphs::Link& node) const;
    QString noteOn(const graphs::Link& node) const { return m_notes.value({node.original, node.perturbed}); }
    /// The link of a node as a pin.
    graphs::Pin pinFor(const graphs::Link& node, Verdict verdict) const;
    /// Whether a decision that steered the run has been taken back, so that only a new run shows things without it.
    bool outlivedItsRun() const { return m_outlivedItsRun; }

    /// The pins that steer nothing, as their nodes have changed or gone.
    const graphs::Pins& suspectPins() const { return m_suspectPins; }
    /// The request's settings, of which some exports take their own.
    const QVariantMap& settings() const { return m_settings; }
    RunSummary summary() const;
    Answer answer() const override;
    /// Of the nodes' links, and of the rejected links that have given way to others.
    ReviewCounts counts() const override;
    QList<Export> exports() const override;
    Chapter chapter(const Brief& brief) const override;

private:
    using Ends = std::pair<graphs::NodeIndex, graphs::NodeIndex>;

    Labelling(SharedTraceRun run, QVariantMap settings, const StandingPins& standing);
    /// Empty if the pin names a node that is missing.
    std::optional<Ends> endsOf(const graphs::Pin& pin) const;

    SharedTraceRun m_run;
    QVariantMap m_settings;
    graphs::Thresholds m_thresholds;
    graphs::Pins m_suspectPins;
    graphs::Pins m_pins;
    graphs::Links m_links;
    graphs::Explainer m_explainer;
    std::optional<graphs::Metrics> m_metrics;
    std::vector<graphs::Link> m_rejections;
    QSet<Ends> m_rejected;
    graphs::BySide<QHash<graphs::NodeIndex, graphs::Pin>> m_suspectPinOfNode;
    QHash<Ends, QString> m_notes;
    bool m_outlivedItsRun = false;
};

using SharedLabelling = std::shared_ptr<const Labelling>;

/// Without a labelling, none of them has anything to write.
QList<Export> traceExports(const Labelling* traced);

} // namespace lw::analyses
