#pragma once

#include "views/widgets/theme.h"

#include <vector>

namespace lw::views {

/// A small graph as a canvas shows it.
struct Graph {
    struct Node {
        /// The same for the same thing in a later graph.
        quint64 identity = 0;
        QString heading;
        QString text;
        /// A few characters for the corner, and what they mean.
        QString badge;
        QString badgeHelp;
        /// It belongs to what the graph is about, rather than to its surroundings.
        bool central = false;
        /// So many letters of the text are an opening that many texts share, which is left out if the card is too
        /// small.
        qsizetype opening = 0;
    };

    struct Edge {
        quint64 identity = 0;
        std::size_t from = 0;
        std::size_t to = 0;
        /// Accepted is drawn solid, undecided dashed and rejected dotted.
        Mark mark = Mark::Open;
        QString label;
        bool directed = false;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

} // namespace lw::views
