#include "core/engines/graphs/explanation.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"

namespace lw::graphs {

QStringList Explanation::differences() const {
    QStringList names;
    for (const FieldComparison& field : fields) {
        if (!field.agrees) {
            names << field.name;
        }
    }
    return names;
}

Explainer::Explainer(const Matching& matching, const Links& links, const Pins& pins)
    : m_matching(matching), m_links(links), m_suitors(matching.comparison->nodeCount(Side::Perturbed)) {
    for (const Kind kind : kinds) {
        m_rows[kind].resize(matching.comparison->graph(Side::Perturbed).count(kind));
        for (Index row = 0; row < links[kind].size(); ++row) {
            if (links[kind][row].perturbed != none) {
                m_rows[kind][links[kind][row].perturbed] = row;
            }
        }
    }
    for (const Pin& pin : pins) {
        if (pin.verdict == Verdict::Rejected) {
            const NodeIndex original = matching.comparison->graph(Side::Original).ids.find(pin.original);
            const NodeIndex perturbed = matching.comparison->graph(Side::Perturbed).ids.find(pin.perturbed);
            if ((original != none || pin.original.isEmpty()) && (perturbed != none || pin.perturbed.isEmpty())) {
                m_rejected.original[original] << perturbed;
                m_rejected.perturbed[perturbed] << original;
            }
        }
    }
    for (NodeIndex node = 0; node < matching.counterparts.size(); ++node) {
        const auto offer = [&](Candidate each) {
            if (each.node != none && (m_suitors[each.node].node == none || each.score > m_suitors[each.node].score) &&
                !isRejected(node, each.node)) {
                m_suitors[each.node] = {node, each.score};
            }
        };
        offer(matching.counterparts[node]);
        std::ranges::for_each(matching.runnersUp[node], offer);
    }
}

bool Explainer::isRejected(NodeIndex original, NodeIndex perturbed) const {
    return !m_rejected.original.isEmpty() && m_rejected.original.value(original).contains(perturbed);
}

QList<NodeIndex> Explainer::rejectedPartnersOf(const Link& link) const {
    const Side side = link.original == none ? Side::Perturbed : Side::Original;
    QList<NodeIndex> partners = m_rejected[side].value(link.item(side));
    partners.removeAll(none);
    return partners;
}

Explanation Explainer::explain(Kind kind, const Link& link) const {
    const Comparison& comparison = *m_matching.comparison;
    const BySide<Index> items{link.original, link.perturbed};
    Explanation explanation;
    for (const Field& field : comparison.fields(kind)) {
        FieldComparison compared{.name = field.name,
                                 .agrees = !link.isPair() || comparison.agree(field, link.original, link.perturbed)};
        for (const Side side : sides) {
            if (items[side] != none) {
                compared.values[side] = toQString(comparison.graph(side).spelling(field.value(side, items[side])));
            }
        }
        if (!compared.values.original.isEmpty() || !compared.values.perturbed.isEmpty()) {
            explanation.fields.push_back(compared);
        }
    }
    if (kind == Kind::Node) {
        countEdges(link, explanation);
        explanation.idCounted =
            m_matching.usedIds && link.isPair() && comparison.namesake(link.original) == link.perturbed;
        for (const Side side : sides) {
            const bool isOpen = items[side] != none && !link.isPinned;
            explanation.twins = std::max(explanation.twins, isOpen ? m_matching.twins[side][items[side]] : 0);
        }
        explanation.runnersUp = runnersUpOf(link);
    }
    return explanation;
}

void Explainer::countEdges(const Link& link, Explanation& explanation) const {
    const BySide<NodeIndex> nodes{link.original, link.perturbed};
    for (const Side side : sides) {
        const Topology& topology = m_matching.comparison->topology(side);
        for (const Arc arc : nodes[side] == none ? std::span<const Arc>() : topology.arcs(nodes[side])) {
            for (EdgeIndex edge = arc.edge; edge != none; edge = topology.nextParallel(edge)) {
                ++explanation.edges[side];
                explanation.conservedEdges += side == Side::Original && m_links.edges[edge].isPair() ? 1 : 0;
            }
        }
    }
}

std::vector<RunnerUp> Explainer::runnersUpOf(const Link& link) const {
    std::vector<RunnerUp> found;
    if (link.original == none) {
        if (const Candidate suitor = m_suitors[link.perturbed]; suitor.node != none) {
            found.push_back({{suitor.node, link.perturbed}, suitor.score});
        }
        return found;
    }
    const auto consider = [&](Candidate each) {
        if (each.node != none && each.node != link.perturbed && !isRejected(link.original, each.node)) {
            found.push_back({{link.original, each.node}, each.score});
        }
    };
    consider(m_matching.counterparts[link.original]);
    std::ranges::for_each(m_matching.runnersUp[link.original], consider);
    return found;
}

std::vector<RunnerUp> Explainer::everyRunnerUp(const Link& link, const Progress& progress) const {
    std::vector<RunnerUp> found = runnersUpOf(link);
    if (m_matching.lateRunnersUp && link.original != none) {
        for (const Candidate& each : m_matching.lateRunnersUp(link.original, progress)) {
            if (each.node != link.perturbed && !isRejected(link.original, each.node)) {
                found.push_back({{link.original, each.node}, each.score});
            }
        }
    }
    return found;
}

QStringList Explainer::steering(const Link& link) const {
    if (link.isPinned) {
        return {Tr::tr("Pinned.")};
    }
    const auto idOf = [this](Side side, NodeIndex node) { return m_matching.comparison->graph(side).id(node); };
    QStringList sentences;
    if (link.isForced) {
        sentences << (isRejected(link.original, none)
                          ? Tr::tr("Forced: you rejected that %1 was removed, and this is its best free candidate.")
                                .arg(idOf(Side::Original, link.original))
                          : Tr::tr("Forced: you rejected that %1 was added, and this is a free candidate for it.")
                                .arg(idOf(Side::Perturbed, link.perturbed)));
    }
    const QStringList ids = mapped(rejectedPartnersOf(link), [&](NodeIndex partner) {
        return idOf(link.original == none ? Side::Original : Side::Perturbed, partner);
    });
    if (!ids.isEmpty()) {
        sentences << Tr::tr("You rejected pairing it with %1.").arg(ids.join(", "));
    }
    return sentences;
}

QString Explainer::whyAlone(const Link& link) const {
    // No method proposes a pair that it knows to be rejected, so such a proposal is older than the rejection.
    const QList<NodeIndex> rejected = rejectedPartnersOf(link);
    const bool awaitsRun = std::ranges::any_of(rejected, [&](NodeIndex partner) {
        return link.original == none ? m_matching.counterparts[partner].node == link.perturbed
                                     : m_matching.counterparts[link.original].node == partner;
    });
    if (link.isDenied || awaitsRun) {
        QStringList sentences{awaitsRun ? Tr::tr("Run again to look for another partner.")
                                        : Tr::tr("Pair it with one yourself.")};
        if (link.isDenied) {
            sentences.prepend(link.original == none
                                  ? Tr::tr("You rejected that it was added, but no candidate is free.")
                                  : Tr::tr("You rejected that it was removed, but no candidate is free."));
        }
        return sentences.join(u' ');
    }
    const NodeIndex suitor = link.original == none ? m_suitors[link.perturbed].node : link.original;
    const NodeIndex proposed = suitor == none ? none : m_matching.counterparts[suitor].node;
    const bool lostToAPin = link.original == none
                                ? proposed == link.perturbed && m_links.nodes[suitor].isPinned
                                : proposed != none && linkOf(Kind::Node, Side::Perturbed, proposed).isPinned;
    if (lostToAPin) {
        return Tr::tr("A pin took its proposed partner. Run again to look for another.");
    }
    if (!rejected.isEmpty()) {
        return Tr::tr("No other candidate was free and good enough.");
    }
    return runnersUpOf(link).empty() ? Tr::tr("No candidate.") : Tr::tr("No candidate was free and good enough.");
}

QString Explainer::summary(Kind kind, const Link& link) const {
    const Explanation why = explain(kind, link);
    QStringList parts = kind == Kind::Node || link.isPinned ? steering(link) : QStringList();
    if (why.idCounted) {
        parts << Tr::tr("Same id.");
    }
    if (link.isPair() && !why.fields.empty()) {
        const QStringList differences = why.differences();
        parts << (differences.isEmpty() ? Tr::tr("Attributes are equal.")
                                        : Tr::tr("Differs in %1.").arg(differences.join(", ")));
    }
    if (kind == Kind::Edge) {
        parts << (link.isPair() ? Tr::tr("Its ends are linked.")
                                : Tr::tr("No such edge joins its ends' counterparts."));
    } else if (link.isPair()) {
        parts << Tr::tr("Edges: %1 of %2 conserved, %3 new.")
                     .arg(why.conservedEdges)
                     .arg(why.edges.original)
                     .arg(why.edges.perturbed - why.conservedEdges);
    } else if (!link.isPinned) {
        parts << whyAlone(link);
    }
    if (why.twins > 0) {
        parts << Tr::tr("One of %1 nodes that symmetry makes indistinguishable.").arg(why.twins + 1);
    }
    return parts.join(u' ');
}

} // namespace lw::graphs
