#pragma once

#include "core/engines/graphs/links.h"

#include <QHash>

namespace lw::graphs {

struct FieldComparison {
    QString name;
    /// Empty where the item, or its value, is absent.
    BySide<QString> values;
    bool agrees = false;
};

/// A node that could have been the counterpart.
struct RunnerUp {
    /// Of the pair that it would make.
    BySide<NodeIndex> nodes;
    float score = 0;
};

/// Why a link is as it is.
struct Explanation {
    std::vector<FieldComparison> fields;
    /// Of a node: its edges on each side, and how many of them are paired.
    BySide<Index> edges;
    Index conservedEdges = 0;
    bool idCounted = false;
    /// The attribute, or "id", whose values differ but are so alike that they were evidence. It may be empty.
    QString similarName;
    /// How many other nodes would do as well, by symmetry.
    Index twins = 0;
    /// Best first, and none that was rejected. Those that the method left for later are not here;
    /// Explainer::everyRunnerUp() has them.
    std::vector<RunnerUp> runnersUp;

    /// The names of the fields that differ.
    QStringList differences() const;
};

/// Explains the links of one labelling, each in time that depends only on its own edges and attributes.
class Explainer {
public:
    /// The matching and the links must outlive it. The pins are those that the links were labelled with.
    Explainer(const Matching& matching, const Links& links, const Pins& pins = {});

    Explanation explain(Kind kind, const Link& link) const;
    /// Of a node's link. In a large graph the first call takes as long as indexing it.
    std::vector<RunnerUp> everyRunnerUp(const Link& link, const Progress& progress) const;
    /// The evidence in a sentence or two.
    QString summary(Kind kind, const Link& link) const;
    /// What the analyst has done to a node's link: pinned it, forced it, or rejected others before it. May be empty.
    QStringList steering(const Link& link) const;
    /// Why a node that is not pinned has no counterpart.
    QString whyAlone(const Link& link) const;
    /// The link that an item is part of.
    const Link& linkOf(Kind kind, Side side, Index item) const { return m_links[kind][rowOf(kind, side, item)]; }
    Index rowOf(Kind kind, Side side, Index item) const { return side == Side::Original ? item : m_rows[kind][item]; }

private:
    void countEdges(const Link& link, Explanation& explanation) const;
    std::vector<RunnerUp> runnersUpOf(const Link& link) const;
    bool isRejected(NodeIndex original, NodeIndex perturbed) const;
    /// Those of the link's original node, or else of its perturbed one.
    QList<NodeIndex> rejectedPartnersOf(const Link& link) const;

    const Matching& m_matching;
    const Links& m_links;
    /// Of each perturbed item.
    ByKind<std::vector<Index>> m_rows;
    /// For a node, the others that it must not be paired with; none among them if it must not stay alone.
    BySide<QHash<NodeIndex, QList<NodeIndex>>> m_rejected;
    /// The original node that scored best with each perturbed one.
    std::vector<Candidate> m_suitors;
};

} // namespace lw::graphs
