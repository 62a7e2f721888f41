#pragma once

#include "core/analyses/trace/labelling.h"

/// How the links of a trace read to a person.
namespace lw::analyses {

QString labelText(graphs::Label label);

/// A node's id with its title, or an edge's ends with an arrow between them. A requirement's id comes first, as it may
/// be all that changed. Empty for none.
QString captionOf(const Labelling& labelling, graphs::Kind kind, graphs::Side side, graphs::Index item);

/// Whether links of this kind are requirements, and so are spoken of in other words.
bool areItems(const Labelling& labelling, graphs::Kind kind);

/// Returns "Old version" and "New version".
graphs::BySide<QString> sideNames();

/// Returns false for an unchanged node, edge or requirement.
bool hasChanged(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link);

/// Returns what orders links for a reader: the doubtful ones by the confidence that is shown, and then the others by
/// their amount of change, the largest first.
qint64 rankOf(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link);

/// "Moved, edited", or for a requirement "Reworded, renumbered".
QString outcomeOf(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link);

/// False for a link that others have taken the place of.
bool isInForce(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link);

/// For such a link, what became of its node instead.
QString evidenceFor(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link);

/// The node links that a verdict on this link is about: a node's own, or those of an edge's two ends.
std::vector<graphs::Link> nodeLinksOf(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link);

/// An edge is accepted when both its ends are.
Standing standingOfLink(const Labelling& labelling, graphs::Kind kind, const graphs::Link& link);

} // namespace lw::analyses
