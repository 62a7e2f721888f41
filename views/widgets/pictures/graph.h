#pragma once

#include "views/widgets/theme.h"

#include <vector>

namespace lw::views {

/// Describes a small graph as a canvas shows it.
struct Graph {
    struct Node {
        /// The same thing has the same identity in a later graph.
        quint64 identity = 0;
        QString heading;
        QString text;
        /// The badge is a few characters for the card's corner, and its help says what they mean.
        QString badge;
        QString badgeHelp;
        /// A central node belongs to what the graph is about, rather than to its surroundings.
        bool central = false;
        /// So many letters of the text are an opening that many texts share, which is left out if the card is too
        /// small.
        qsizetype opening = 0;
        /// Counts the node's edges that the graph leaves out.
        qsizetype undrawn = 0;
        /// The badge of a leading node stands out.
        bool leading = false;

        bool operator==(const Node&) const = default;
    };

    struct Edge {
        quint64 identity = 0;
        std::size_t from = 0;
        std::size_t to = 0;
        /// An accepted edge is drawn solid, an undecided one dashed and a rejected one dotted.
        Mark mark = Mark::Open;
        QString label;
        bool directed = false;

        bool operator==(const Edge&) const = default;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;

    bool operator==(const Graph&) const = default;
};

} // namespace lw::views
