#include "views/trace/label_style.h"

#include "core/engines/versions/item_changes.h"

#include <QPainter>

namespace lw::views {

QString labelText(graphs::Label label) {
    return std::array{Tr::tr("Matched"), Tr::tr("Modified"), Tr::tr("Removed"), Tr::tr("Added")}.at(std::size_t(label));
}

QColor labelColor(graphs::Label label) {
    switch (label) {
    case graphs::Label::Modified:
        return isDark() ? 0xf0c24b : 0xd99a00;
    case graphs::Label::Removed:
        return markColor(Mark::Rejected);
    case graphs::Label::Added:
        return isDark() ? 0x6cb6f5 : 0x0f6fc0;
    default:
        return tint(mutedColor(), 0.8);
    }
}

void paintLabelShape(QPainter& painter, graphs::Label label, const QPointF& centre, double radius) {
    const QPointF right(radius * 1.25, 0);
    const QPointF down(0, radius * 1.25);
    const bool isFilled = label == graphs::Label::Matched || label == graphs::Label::Modified;
    painter.setPen(isFilled ? QPen(Qt::NoPen) : QPen(labelColor(label), radius * 0.75, Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(labelColor(label));
    if (label == graphs::Label::Matched) {
        painter.drawEllipse(centre, radius * 0.8, radius * 0.8);
    } else if (label == graphs::Label::Modified) {
        painter.drawConvexPolygon(QPolygonF({centre - down, centre + right, centre + down, centre - right}));
    } else {
        const bool isCross = label == graphs::Label::Removed;
        for (const QPointF& arm : {isCross ? (right + down) * 0.75 : right, isCross ? (right - down) * 0.75 : down}) {
            painter.drawLine(centre - arm, centre + arm);
        }
    }
}

QString captionOf(const analyses::Labelling& labelling, graphs::Kind kind, graphs::Side side, graphs::Index item) {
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
    if (title.isEmpty()) {
        return graph.id(item);
    }
    return labelling.revision() ? graph.id(item) + QStringLiteral(" · ") + title
                                : Tr::tr("%1 (%2)").arg(title, graph.id(item));
}

bool areItems(const analyses::Labelling& labelling, graphs::Kind kind) {
    return labelling.revision() && kind == graphs::Kind::Node;
}

graphs::BySide<QString> sideNames(bool ofRequirements) {
    return ofRequirements ? graphs::BySide<QString>{Tr::tr("Earlier"), Tr::tr("Later")}
                          : graphs::BySide<QString>{Tr::tr("Original"), Tr::tr("Perturbed")};
}

QString outcomeOf(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    return areItems(labelling, kind) ? versions::changeLabel(versions::changesOf(labelling.comparison(), link))
                                     : labelText(link.label);
}

bool isInForce(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    return kind == graphs::Kind::Edge || labelling.holds(link);
}

QString evidenceFor(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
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

std::vector<graphs::Link> nodeLinksOf(const analyses::Labelling& labelling, graphs::Kind kind,
                                      const graphs::Link& link) {
    if (kind == graphs::Kind::Node) {
        return {link};
    }
    const bool isAdded = link.original == graphs::none;
    const graphs::Side side = isAdded ? graphs::Side::Perturbed : graphs::Side::Original;
    const graphs::Edge ends = labelling.comparison().graph(side).edges[isAdded ? link.perturbed : link.original];
    return {labelling.explainer().linkOf(graphs::Kind::Node, side, ends.source),
            labelling.explainer().linkOf(graphs::Kind::Node, side, ends.target)};
}

Standing standingOfLink(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link) {
    if (kind == graphs::Kind::Edge) {
        return std::ranges::all_of(nodeLinksOf(labelling, kind, link), &graphs::Link::isPinned) ? Standing::Accepted
                                                                                                : Standing::Open;
    }
    return labelling.standingOf(link);
}

} // namespace lw::views
