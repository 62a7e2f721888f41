#pragma once

#include "core/graphs/explanation.h"
#include "core/project/graphs/pin_decisions.h"
#include "core/project/graphs/trace_run.h"

namespace lw::project {

/// A run's links under some thresholds and the decisions of one moment. Immutable, and quick to make again.
class Labelling {
public:
    /// Where a node's link stands with the analyst.
    enum class Standing : quint8 { Open, Accepted, Rejected, AnotherLook };

    Labelling(const SharedTraceRun& run, const graphs::Thresholds& thresholds, const History& history);
    Q_DISABLE_COPY_MOVE(Labelling)
    ~Labelling() = default;

    const SharedTraceRun& run() const { return m_run; }
    const graphs::Comparison& comparison() const { return *m_run->source->comparison; }
    /// Null unless the graphs are exports of a requirement set.
    const Revision* revision() const { return m_run->source->revision.get(); }
    const std::optional<graphs::Truth>& truth() const { return m_run->source->truth; }
    const graphs::Thresholds& thresholds() const { return m_thresholds; }
    const graphs::Pins& pins() const { return m_pins; }
    const graphs::Links& links() const { return m_links; }
    const graphs::Explainer& explainer() const { return m_explainer; }
    /// Empty without a truth.
    const std::optional<graphs::Metrics>& metrics() const { return m_metrics; }

    /// Rejected means that a verdict against it left the node without a partner.
    Standing standingOf(const graphs::Link& node) const;
    /// The latest pin that was rejected, or needs another look, for the link's node.
    std::optional<graphs::Pin> disputeOf(const graphs::Link& node) const;
    /// The link of a node as a pin.
    graphs::Pin pinFor(const graphs::Link& node, Verdict verdict) const;
    /// Whether a decision that steered the run has been taken back, so that only a new run shows things without it.
    bool outlivedItsRun() const { return m_outlivedItsRun; }

    RunSummary summary() const;

private:
    struct Dispute {
        graphs::Pin pin;
        Standing standing = Standing::Open;
    };

    Labelling(SharedTraceRun run, const graphs::Thresholds& thresholds, const StandingPins& standing);
    const Dispute* disputeFor(const graphs::Link& node) const;

    SharedTraceRun m_run;
    graphs::Thresholds m_thresholds;
    graphs::Pins m_pins;
    graphs::Links m_links;
    graphs::Explainer m_explainer;
    std::optional<graphs::Metrics> m_metrics;
    graphs::BySide<QHash<graphs::NodeIndex, Dispute>> m_disputes;
    bool m_outlivedItsRun = false;
};

using SharedLabelling = std::shared_ptr<const Labelling>;

} // namespace lw::project
