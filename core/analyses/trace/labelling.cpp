#include "core/analyses/trace/labelling.h"

#include "core/engines/graphs/methods/methods.h"
#include "core/engines/graphs/methods/sweep.h"

namespace lw::analyses {

Labelling::Labelling(const SharedTraceRun& run, const TraceRequest& request)
    : Labelling(run, request.settings, standingPins(*request.history, *run->source->comparison)) {
    for (const SharedDecision& entry : request.history->standingIn(traceName)) {
        if (!entry->judgement.note.isEmpty()) {
            if (const auto ends = endsOf(pinOf(entry->subject, Verdict::Undecided))) {
                m_notes.insert(*ends, entry->judgement.note);
            }
        }
    }
}

Labelling::Labelling(SharedTraceRun run, QVariantMap settings, const StandingPins& standing)
    : m_run(std::move(run)), m_settings(std::move(settings)),
      // While another method runs, the thresholds in the settings are already that one's.
      m_thresholds(graphs::thresholdsOf(
          &graphs::methodOf(m_settings) == &graphs::methodOf(m_run->settings) ? m_settings : m_run->settings)),
      m_suspectPins(standing.suspect), m_pins(pinsOf(*m_run->source, standing.inForce)),
      m_links(graphs::labelLinks(m_run->matching, m_thresholds, m_pins)), m_explainer(m_run->matching, m_links, m_pins),
      m_changes(comparison(), m_links, revision() ? graphs::Naming::Rule::ByIds : graphs::Naming::Rule::Automatic) {
    if (truth()) {
        m_metrics = graphs::measure(m_links, *truth());
    }
    QHash<std::pair<QString, QString>, Verdict> verdicts;
    for (const graphs::Pin& pin : standing.inForce) {
        verdicts.insert({pin.original, pin.perturbed}, pin.verdict);
        if (const auto ends = pin.verdict == Verdict::Rejected ? endsOf(pin) : std::nullopt) {
            m_rejected.insert(*ends);
            m_rejections.push_back(linkBetween(ends->first, ends->second));
        }
    }
    for (const graphs::Pin& pin : standing.suspect) {
        m_suspectPinOfNode.original.insert(comparison().graph(graphs::Side::Original).ids.find(pin.original), pin);
        m_suspectPinOfNode.perturbed.insert(comparison().graph(graphs::Side::Perturbed).ids.find(pin.perturbed), pin);
    }
    m_outlivedItsRun = std::ranges::any_of(m_run->decisions, [&](const graphs::Pin& pin) {
        return verdicts.value({pin.original, pin.perturbed}) != pin.verdict;
    });
}

std::optional<Labelling::Ends> Labelling::endsOf(const graphs::Pin& pin) const {
    const Ends ends{comparison().graph(graphs::Side::Original).ids.find(pin.original),
                    comparison().graph(graphs::Side::Perturbed).ids.find(pin.perturbed)};
    const bool isWhole = (ends.first != graphs::none || pin.original.isEmpty()) &&
                         (ends.second != graphs::none || pin.perturbed.isEmpty()) &&
                         ends != Ends(graphs::none, graphs::none);
    return isWhole ? std::optional(ends) : std::nullopt;
}

bool Labelling::holds(const graphs::Link& node) const {
    const graphs::Side side = node.original == graphs::none ? graphs::Side::Perturbed : graphs::Side::Original;
    const graphs::Link& present = m_explainer.linkOf(graphs::Kind::Node, side, node.item(side));
    return present.original == node.original && present.perturbed == node.perturbed;
}

graphs::Link Labelling::linkBetween(graphs::NodeIndex original, graphs::NodeIndex perturbed) const {
    graphs::Link link{.original = original, .perturbed = perturbed};
    if (const graphs::Side side = original == graphs::none ? graphs::Side::Perturbed : graphs::Side::Original;
        holds(link)) {
        return m_explainer.linkOf(graphs::Kind::Node, side, link.item(side));
    }
    if (link.isPair()) {
        link.label = comparison().equal(graphs::Kind::Node, original, perturbed) ? graphs::Label::Matched
                                                                                 : graphs::Label::Modified;
    } else if (original == graphs::none) {
        link.label = graphs::Label::Added;
    }
    return link;
}

Standing Labelling::standingOf(const graphs::Link& node) const {
    if (node.isPinned) {
        return Standing::Accepted;
    }
    if (m_rejected.contains({node.original, node.perturbed})) {
        return Standing::Rejected;
    }
    return suspectPinOf(node) ? Standing::Suspect : Standing::Open;
}

std::optional<graphs::Pin> Labelling::suspectPinOf(const graphs::Link& node) const {
    const graphs::Side side = node.original == graphs::none ? graphs::Side::Perturbed : graphs::Side::Original;
    const auto found = m_suspectPinOfNode[side].constFind(node.item(side));
    return found == m_suspectPinOfNode[side].cend() || node.isPinned ? std::nullopt : std::optional(*found);
}

graphs::Pin Labelling::pinFor(const graphs::Link& node, Verdict verdict) const {
    return {nameOf(comparison(), graphs::Kind::Node, graphs::Side::Original, node.original),
            nameOf(comparison(), graphs::Kind::Node, graphs::Side::Perturbed, node.perturbed), verdict};
}

ReviewCounts Labelling::counts() const {
    ReviewCounts counts;
    for (const graphs::Link& node : m_links.nodes) {
        const Standing standing = standingOf(node);
        if (standing == Standing::Open && isSure(node)) {
            ++counts.sure;
        } else {
            counts.add(standing);
        }
    }
    counts.rejected = std::ssize(m_rejections);
    return counts;
}

RunSummary Labelling::summary() const {
    RunSummary summary{.analysis = traceName, .settings = m_run->settings};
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

} // namespace lw::analyses
