#include "core/engines/graphs/explanation.h"

#include "core/base/mapped.h"
#include "core/base/tr.h"

#include <QLocale>

namespace lw::graphs {
namespace {

/// Says how many of a paired node's edges the new version kept, and how many it added.
QString keptEdgesInWords(const Explanation& why) {
    const auto before = qint64(why.edges.original);
    const auto kept = qint64(why.conservedEdges);
    const qint64 gained = qint64(why.edges.perturbed) - kept;
    if (before == 0) {
        return gained == 0 ? Tr::tr("Has no edges.") : Tr::plural("Gained %Ln {edge|edges}.", gained);
    }
    const QLocale locale;
    return gained == 0 ? Tr::plural("Kept %1 of %Ln {edge|edges}.", before).arg(locale.toString(kept))
                       : Tr::plural("Kept %1 of %Ln {edge|edges} and gained %2.", before)
                             .arg(locale.toString(kept), locale.toString(gained));
}

} // namespace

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
        const bool isProposed = link.isPair() && m_matching.counterparts[link.original].node == link.perturbed;
        if (const Index name =
                isProposed && !m_matching.similarNames.empty() ? m_matching.similarNames[link.original] : none;
            name != none) {
            explanation.similarName = name < comparison.fields(kind).size() ? comparison.fields(kind)[name].name : "id";
        }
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
        return {Tr::tr("Pinned by you or by an anchor.")};
    }
    const auto idOf = [this](Side side, NodeIndex node) { return m_matching.comparison->graph(side).id(node); };
    QStringList sentences;
    if (link.isForced) {
        sentences << (isRejected(link.original, none)
                          ? Tr::tr("You rejected the removal of %1, so it was paired with its best unpaired candidate.")
                                .arg(idOf(Side::Original, link.original))
                          : Tr::tr("You rejected the addition of %1, so it was paired with an unpaired candidate.")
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
        QStringList sentences{awaitsRun ? Tr::tr("Run the trace again to look for another match.")
                                        : Tr::tr("Choose its match yourself.")};
        if (link.isDenied) {
            sentences.prepend(
                link.original == none
                    ? Tr::tr("You rejected its addition, but the old version has no unpaired candidate for it.")
                    : Tr::tr("You rejected its removal, but the new version has no unpaired candidate for it."));
        }
        return sentences.join(u' ');
    }
    const NodeIndex suitor = link.original == none ? m_suitors[link.perturbed].node : link.original;
    const NodeIndex proposed = suitor == none ? none : m_matching.counterparts[suitor].node;
    const bool lostToAPin = link.original == none
                                ? proposed == link.perturbed && m_links.nodes[suitor].isPinned
                                : proposed != none && linkOf(Kind::Node, Side::Perturbed, proposed).isPinned;
    if (lostToAPin) {
        return Tr::tr("Its proposed match was taken by a pin. Run the trace again to look for another match.");
    }
    const bool isAdded = link.original == none;
    if (!rejected.isEmpty()) {
        return isAdded ? Tr::tr("Nothing else in the old version is both similar enough and unpaired.")
                       : Tr::tr("Nothing else in the new version is both similar enough and unpaired.");
    }
    if (m_matching.givesChances() && link.isDoubtful()) {
        return isAdded ? Tr::tr("No counterpart was found, but it may be a changed node of the old version.")
                       : Tr::tr("No counterpart was found, but it may live on in the new version as a changed node.");
    }
    if (runnersUpOf(link).empty()) {
        return isAdded ? Tr::tr("No similar counterpart was found in the old version.")
                       : Tr::tr("No similar counterpart was found in the new version.");
    }
    return isAdded ? Tr::tr("Its candidates in the old version are not similar enough or already paired.")
                   : Tr::tr("Its candidates in the new version are not similar enough or already paired.");
}

QString Explainer::summary(Kind kind, const Link& link) const {
    const Explanation why = explain(kind, link);
    QStringList parts = kind == Kind::Node || link.isPinned ? steering(link) : QStringList();
    if (why.idCounted) {
        parts << Tr::tr("Same id.");
    }
    if (!why.similarName.isEmpty()) {
        parts << Tr::tr("Paired by name: the %1 is similar, or changed as those of other nodes did.")
                     .arg(why.similarName);
    }
    if (link.isPair() && !why.fields.empty()) {
        const QStringList differences = why.differences();
        parts << (differences.isEmpty() ? Tr::tr("All compared attributes are equal.")
                                        : Tr::tr("Differs in %1.").arg(differences.join(", ")));
    }
    if (kind == Kind::Edge) {
        parts << (link.isPair()           ? Tr::tr("Both versions have this edge between the matched nodes.")
                  : link.original == none ? Tr::tr("The old version has no matching edge.")
                                          : Tr::tr("The new version has no matching edge."));
    } else if (link.isPair()) {
        parts << keptEdgesInWords(why);
    } else if (!link.isPinned) {
        parts << whyAlone(link);
    }
    if (why.twins > 0) {
        parts << Tr::tr("It is one of %1 nodes that are indistinguishable by symmetry, so the choice among them is "
                        "arbitrary.")
                     .arg(why.twins + 1);
    }
    return parts.join(u' ');
}

} // namespace lw::graphs
