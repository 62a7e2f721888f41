#pragma once

#include "core/engines/graphs/changes/naming.h"

namespace lw::graphs {

/// A node is rewired if it lost, gained or changed an edge that starts at it. It is edited if an attribute differs that
/// is no part of its name or of its move. An edge is never renamed, moved or rewired.
enum class Change : quint8 { Unchanged, Moved, Renamed, Rewired, Edited, Removed, Added };
inline constexpr std::array allChanges{Change::Unchanged, Change::Moved,   Change::Renamed, Change::Rewired,
                                       Change::Edited,    Change::Removed, Change::Added};
using ChangeCounts = std::array<qint64, allChanges.size()>;

/// The changes of one node or edge. Moved, renamed, rewired and edited can go together.
class ChangeSet {
public:
    ChangeSet() = default;
    explicit ChangeSet(Change change) { add(change); }

    void add(Change change) { m_bits |= change == Change::Unchanged ? 0U : 1U << unsigned(change); }
    bool has(Change change) const {
        return change == Change::Unchanged ? m_bits == 0 : (m_bits >> unsigned(change) & 1U) != 0;
    }
    /// Returns the change that comes first, which stands for the set where only one can be shown.
    Change first() const { return m_bits == 0 ? Change::Unchanged : Change(std::countr_zero(m_bits)); }
    QList<Change> all() const;

private:
    quint8 m_bits = 0;
};

/// These return the words in files, such as "moved" and "moved edited".
QString keyOf(Change change);
QString keyOf(ChangeSet changes);

struct ChangeSummary {
    struct Move {
        QString from;
        QString to;
        qint64 count = 0;
    };
    struct Edit {
        QString attribute;
        qint64 count = 0;
    };

    ByKind<ChangeCounts> counts;
    /// In both of these, the most frequent come first.
    std::vector<Move> moves;
    ByKind<std::vector<Edit>> edits;
};

/// Says what changed along each link. The comparison and the links must outlive it.
class Changes {
public:
    Changes(const Comparison& comparison, const Links& links, Naming::Rule rule = Naming::Rule::Automatic);

    const Comparison& comparison() const { return m_comparison; }
    const Links& links() const { return m_links; }
    const Naming& naming() const { return m_naming; }

    /// A pair of nodes that is not among the links, such as a rejected one, is never rewired.
    ChangeSet of(Kind kind, const Link& link) const;
    /// Counts one for a new name, a move, each edited attribute and each edge that rewires the node. A removed or added
    /// node counts one, and one for each neighbour.
    Index amountOf(Kind kind, const Link& link) const;
    /// Returns the fields that make the link edited.
    std::vector<const Field*> editsOf(Kind kind, const Link& link) const;
    ChangeSummary summary() const;

private:
    bool holds(const Link& pair) const { return m_links.nodes[pair.original].perturbed == pair.perturbed; }
    bool isEdit(const Field& field, const Link& pair, ChangeSet changes) const;
    ChangeSet ownChangesOf(const Link& pair) const;
    void countChangedEdges();

    const Comparison& m_comparison;
    const Links& m_links;
    Naming m_naming;
    /// There is one for each field of the nodes.
    std::vector<Naming::Role> m_roles;
    BySide<std::vector<Index>> m_changedEdges;
    /// There is one for each original node.
    std::vector<ChangeSet> m_ofPairs;
};

} // namespace lw::graphs
