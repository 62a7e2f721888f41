#pragma once

#include "core/analyses/trace/labelling.h"
#include "views/widgets/theme.h"
class QPainter;

namespace lw::views {

QString labelText(graphs::Label label);
/// Grey, amber, vermilion and blue, which stay apart under the common kinds of colour blindness.
QColor labelColor(graphs::Label label);
/// A circle, a diamond, a cross or a plus in the label's colour.
void paintLabelShape(QPainter& painter, graphs::Label label, const QPointF& centre, double radius);

/// A node's id with its title, or an edge's ends with an arrow between them. A requirement's id comes first, as it may
/// be all that changed. Empty for none.
QString captionOf(const analyses::Labelling& labelling, graphs::Kind kind, graphs::Side side, graphs::Index item);

/// Whether links of this kind are requirements, and so are spoken of in other words.
bool areItems(const analyses::Labelling& labelling, graphs::Kind kind);
/// "Original" and "Perturbed", or for exports of a requirement set "Earlier" and "Later".
graphs::BySide<QString> sideNames(bool ofRequirements);
/// "Modified", or for a requirement "Reworded, renumbered".
QString outcomeOf(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link);
/// False for a link that others have taken the place of.
bool isInForce(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link);
/// For such a link, what became of its node instead.
QString evidenceFor(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link);

/// The node links that a verdict on this link is about: a node's own, or those of an edge's two ends.
std::vector<graphs::Link> nodeLinksOf(const analyses::Labelling& labelling, graphs::Kind kind,
                                      const graphs::Link& link);
/// An edge is accepted when both its ends are.
Standing standingOfLink(const analyses::Labelling& labelling, graphs::Kind kind, const graphs::Link& link);

} // namespace lw::views
