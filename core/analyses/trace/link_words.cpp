#include "core/analyses/trace/link_words.h"

#include "core/analyses/trace/change_words.h"
#include "core/base/tr.h"
#include "core/engines/versions/item_changes.h"

namespace lw::analyses {

QString labelText(graphs::Label label) {
    return std::array{Tr::tr("Matched"), Tr::tr("Modified"), Tr::tr("Removed"), Tr::tr("Added")}.at(std::size_t(label));
}

QString captionOf(const Labelling& labelling, graphs::Kind kind, graphs::Side side, graphs::Index item) {
    const graphs::Comparison& comparison = labelling.comparison();
    const graphs::Graph& graph = comparison.graph(side);
    if (item == graphs::none) {
        return {};
    }
    if (kind == graphs::Kind::Edge) {
        return captionOf(labelling, graphs::Kind::Node, side, graph.edges[item].source) +
               (comparison.directed() ? QStringLiteral(" → ") : QStringLiteral(" – ")) +
               captionOf(labelling, graphs::Kind::Node, side, graph.edges[item].target);
    }
    const QString title = graph.title(item);
    // A qualified name such as black.Line.is_import says all that its last part does.
    if (title.isEmpty() || (!labelling.revision() && graph.id(item).endsWith(title))) {
        return graph.id(item);
    }
    return labelling.revision() ? graph.id(item) + QStringLiteral(" · ") + title
                                : Tr::tr("%1 (%2)").arg(title, graph.id(item));
}

bool areItems(const Labelling& labelling, graphs::Kind kind) {
    return labelling.revision() && kind == graphs::Kind::Node;
}

graphs::BySide<QString> sideNames() {
    return {Tr::tr("Old version"), Tr::tr("New version")};
}

bool hasChanged(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    return areItems(labelling, kind)
               ? !versions::changesOf(labelling.comparison(), link).contains(versions::ItemChange::Unchanged)
               : !labelling.changes().of(kind, link).has(graphs::Change::Unchanged);
}

qint64 rankOf(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    const qint64 percent = labelling.isSure(link) ? 101 : std::lround(link.confidence() * 100);
    return (percent << 32) - (hasChanged(labelling, kind, link) ? labelling.changes().amountOf(kind, link) : 0);
}

QString outcomeOf(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    return areItems(labelling, kind) ? versions::changeLabel(versions::changesOf(labelling.comparison(), link))
                                     : changeText(labelling.changes().of(kind, link));
}

bool isInForce(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    return kind == graphs::Kind::Edge || labelling.holds(link);
}

QString evidenceFor(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    if (!isInForce(labelling, kind, link)) {
        const bool isAdded = link.original == graphs::none;
        const graphs::Side side = isAdded ? graphs::Side::Perturbed : graphs::Side::Original;
        const graphs::Side other = isAdded ? graphs::Side::Original : graphs::Side::Perturbed;
        const graphs::Link& present = labelling.explainer().linkOf(kind, side, link.item(side));
        const QString id = labelling.comparison().graph(side).id(link.item(side));
        return present.isPair() ? Tr::tr("Instead, %1 is paired with %2.")
                                      .arg(id, labelling.comparison().graph(other).id(present.item(other)))
                                : Tr::tr("Instead, %1 has no counterpart.").arg(id);
    }
    return areItems(labelling, kind)
               ? versions::itemEvidence(*labelling.revision(), labelling.comparison(), labelling.explainer(), link)
               : labelling.explainer().summary(kind, link);
}

std::vector<graphs::Link> nodeLinksOf(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    if (kind == graphs::Kind::Node) {
        return {link};
    }
    const bool isAdded = link.original == graphs::none;
    const graphs::Side side = isAdded ? graphs::Side::Perturbed : graphs::Side::Original;
    const graphs::Edge ends = labelling.comparison().graph(side).edges[isAdded ? link.perturbed : link.original];
    return {labelling.explainer().linkOf(graphs::Kind::Node, side, ends.source),
            labelling.explainer().linkOf(graphs::Kind::Node, side, ends.target)};
}

Standing standingOfLink(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    if (kind == graphs::Kind::Edge) {
        return std::ranges::all_of(nodeLinksOf(labelling, kind, link), &graphs::Link::isPinned) ? Standing::Accepted
                                                                                                : Standing::Open;
    }
    return labelling.standingOf(link);
}

} // namespace lw::analyses
