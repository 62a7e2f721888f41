#pragma once

#include "core/engines/graphs/changes/grouping.h"

namespace lw::graphs {

struct FoldSettings {
    /// Automatic folds by module where there are modules, and otherwise by neighbourhood. It does not fold a few nodes.
    enum class By : quint8 { Automatic, Value, Neighbourhood };

    By by = By::Automatic;
    /// The attribute whose values make the groups. If it is empty, modules do.
    QString attribute;
    /// It is set if the subjects are those of one group of a wider picture.
    bool isOpened = false;
    /// So many single nodes, or so many groups, have room. Both are at least 4.
    std::size_t mostNodes = 40;
    std::size_t mostGroups = 20;
};

/// Holds a picture's worth of the merged graph: some subjects, alone or in groups, and what their edges lead to.
struct FoldedGraph {
    enum class Level : quint8 { Nodes, Values, Neighbourhoods };

    /// A node or a group.
    struct Unit : Grouping::Group {
        /// These are the subjects in it. Context has none.
        std::vector<Index> subjects;
        /// Each subject is counted under its first change.
        ChangeCounts counts{};
        /// So many subjects left it for other groups.
        qint64 departures = 0;
        /// It stands for so many further groups, if that is not 0.
        qint64 foldedGroups = 0;
        /// It is the row of a single node.
        Index row = none;
    };

    /// Stands for the edges with one change between two units, or for the nodes that moved from one to the other.
    struct Tie {
        Index from = 0;
        Index to = 0;
        Change change = Change::Unchanged;
        qint64 count = 0;
    };

    Level level = Level::Nodes;
    /// The most important come first.
    std::vector<Unit> units;
    /// Moves come first, then changed edges, and then the others.
    std::vector<Tie> ties;
    /// So many changed edges and moves of the subjects are neither in a tie nor within a unit.
    qint64 undrawnChanges = 0;
    /// Holds the unit that each row of the nodes' links is in, or none.
    std::vector<Index> unitOfRow;
};

/// The subjects are rows of the nodes' links. Each is in exactly one unit, and no group has them all unless it is the
/// target of a move, so that opening group after group leads to single nodes. Time is linear in the graphs.
FoldedGraph foldChanges(const Changes& changes, std::vector<Index> subjects, const FoldSettings& settings,
                        const Progress& progress);

} // namespace lw::graphs
