#include "core/project/graphs/labelling.h"

#include "core/graphs/sweep.h"
#include "core/project/graphs/pin_decisions.h"

#include <QFileInfo>
#include <QSet>

namespace lw::project {

Labelling::Labelling(const SharedTraceRun& run, const graphs::Thresholds& thresholds, const History& history)
    : Labelling(run, thresholds, standingPins(history, *run->source->comparison)) {}

Labelling::Labelling(SharedTraceRun run, const graphs::Thresholds& thresholds, const StandingPins& standing)
    : m_run(std::move(run)), m_thresholds(thresholds), m_pins(pinsOf(*m_run->source, standing.inForce)),
      m_links(graphs::labelLinks(m_run->matching, thresholds, m_pins)), m_explainer(m_run->matching, m_links) {
    if (truth()) {
        m_metrics = graphs::measure(m_links, *truth());
    }
    const auto dispute = [&](const graphs::Pin& pin, Standing how) {
        m_disputes.original.insert(comparison().graph(graphs::Side::Original).ids.find(pin.original), {pin, how});
        m_disputes.perturbed.insert(comparison().graph(graphs::Side::Perturbed).ids.find(pin.perturbed), {pin, how});
    };
    QHash<std::pair<QString, QString>, Verdict> verdicts;
    for (const graphs::Pin& pin : standing.inForce) {
        verdicts.insert({pin.original, pin.perturbed}, pin.verdict);
        if (pin.verdict == Verdict::Rejected) {
            dispute(pin, Standing::Rejected);
        }
    }
    for (const graphs::Pin& pin : standing.needAnotherLook) {
        dispute(pin, Standing::AnotherLook);
    }
    m_outlivedItsRun = std::ranges::any_of(m_run->decisions, [&](const graphs::Pin& pin) {
        return verdicts.value({pin.original, pin.perturbed}) != pin.verdict;
    });
}

const Labelling::Dispute* Labelling::disputeFor(const graphs::Link& node) const {
    const bool isAdded = node.original == graphs::none;
    const auto& disputes = isAdded ? m_disputes.perturbed : m_disputes.original;
    const auto found = disputes.constFind(isAdded ? node.perturbed : node.original);
    return found == disputes.cend() || node.isPinned ? nullptr : &*found;
}

Labelling::Standing Labelling::standingOf(const graphs::Link& node) const {
    const Dispute* dispute = disputeFor(node);
    if (!dispute) {
        return node.isPinned ? Standing::Accepted : Standing::Open;
    }
    // A new partner after a rejection is a new proposal.
    return dispute->standing == Standing::Rejected && node.isPair() ? Standing::Open : dispute->standing;
}

std::optional<graphs::Pin> Labelling::disputeOf(const graphs::Link& node) const {
    const Dispute* dispute = disputeFor(node);
    return dispute ? std::optional(dispute->pin) : std::nullopt;
}

graphs::Pin Labelling::pinFor(const graphs::Link& node, Verdict verdict) const {
    return {nameOf(comparison(), graphs::Kind::Node, graphs::Side::Original, node.original),
            nameOf(comparison(), graphs::Kind::Node, graphs::Side::Perturbed, node.perturbed), verdict};
}

RunSummary Labelling::summary() const {
    RunSummary summary{
        .analysis = traceAnalysis, .time = QDateTime::currentMSecsSinceEpoch(), .settings = m_run->settings};
    const graphs::LabelCounts counts = graphs::countLabels(m_links.nodes);
    for (const graphs::Label label : graphs::labels) {
        summary.counts.insert(keyOf(label), counts.at(std::size_t(label)));
    }
    if (m_metrics && m_metrics->rtl() > 0) {
        for (const graphs::Figure figure : graphs::figures) {
            summary.counts.insert(keyOf(figure), std::round(1e4 * figureOf(*m_metrics, figure)) / 1e4);
        }
    }
    return summary;
}

} // namespace lw::project
