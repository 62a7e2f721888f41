#pragma once

#include "core/analyses/trace/pin_decisions.h"
#include "core/analyses/trace/trace_run.h"
#include "core/engines/graphs/explanation.h"

#include <QSet>

namespace lw::analyses {

/// A run's links under some thresholds and the decisions of one moment. Immutable, and quick to make again.
class Labelling {
public:
    /// Where a node's link stands with the analyst.
    enum class Standing : quint8 { Open, Accepted, Rejected, AnotherLook };

    Labelling(const SharedTraceRun& run, const graphs::Thresholds& thresholds, const store::History& history);
    Q_DISABLE_COPY_MOVE(Labelling)
    ~Labelling() = default;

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
    std::optional<graphs::Pin> stalePinOf(const graphs::Link& node) const;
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

    store::RunSummary summary() const;

private:
    using Ends = std::pair<graphs::NodeIndex, graphs::NodeIndex>;

    Labelling(SharedTraceRun run, const graphs::Thresholds& thresholds, const StandingPins& standing);
    /// Empty if the pin names a node that is missing.
    std::optional<Ends> endsOf(const graphs::Pin& pin) const;

    SharedTraceRun m_run;
    graphs::Thresholds m_thresholds;
    graphs::Pins m_pins;
    graphs::Links m_links;
    graphs::Explainer m_explainer;
    std::optional<graphs::Metrics> m_metrics;
    std::vector<graphs::Link> m_rejections;
    QSet<Ends> m_rejected;
    graphs::BySide<QHash<graphs::NodeIndex, graphs::Pin>> m_stalePins;
    QHash<Ends, QString> m_notes;
    bool m_outlivedItsRun = false;
};

using SharedLabelling = std::shared_ptr<const Labelling>;

} // namespace lw::analyses
