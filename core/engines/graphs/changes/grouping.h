#pragma once

#include "core/engines/graphs/changes/changes.h"

namespace lw::graphs {

/// Holds the two graphs as one, whose nodes are the rows of the nodes' links and whose edges are those of the edges'.
struct MergedTopology {
    explicit MergedTopology(const Changes& changes);

    std::vector<Edge> edges;
    Grouped<Index> neighbours;
};

/// Puts the rows of the nodes' links into numbered groups.
struct Grouping {
    struct Group {
        QString name;
        /// It is set if the group took over most nodes of one that is gone.
        QString formerName;
        BySide<bool> exists{true, true};
    };

    std::vector<Group> groups;
    /// A node is in the group that it has in the new version, unless it was removed. It may be in none.
    std::vector<Index> groupOfRow;
    /// Holds each row's group in the old version, or none. It is empty if nodes cannot change their groups.
    std::vector<Index> formerGroupOfRow;
};

/// Groups by the attribute, or by module if its name is empty. A group that only changed its name stays one group.
Grouping groupByValue(const Changes& changes, const QString& attribute);

/// Grows groups along the edges until each has so many of the subjects, starting from the first subject that is left.
/// A group is named after that one.
Grouping groupByNeighbourhood(const Changes& changes, const MergedTopology& merged, std::span<const Index> subjects,
                              std::size_t subjectsInEach);

/// Returns the short name that the link's node has last.
QString latestName(const Changes& changes, const Link& link, int parts = 1);

} // namespace lw::graphs
