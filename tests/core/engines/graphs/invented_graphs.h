#pragma once

#include "core/engines/graphs/methods/methods.h"
#include "core/engines/graphs/metrics.h"

namespace lw::test {

/// From words such as "a>b" for an edge, "a" for a node, and either with attributes: "a:size=3,colour=red".
graphs::SharedGraph graphOf(const QString& words, bool directed = true);
/// The same notation, with every node before the edges.
QString wordsOf(const graphs::Graph& graph);

/// Each node has a unique "mass" if `rich`, and a "kind" of which there are three; otherwise no attributes.
graphs::SharedGraph randomGraph(graphs::Index nodes, graphs::Index edges, bool rich, quint64 seed,
                                bool directed = true);

graphs::SharedComparison compared(graphs::SharedGraph original, graphs::SharedGraph perturbed,
                                  const QVariantMap& settings = {});
graphs::Matching matched(const graphs::SharedComparison& comparison, const QVariantMap& settings = {},
                         const graphs::Guidance& guidance = {}, int threads = 0);
/// "a=x" for matched, "a~x" for modified, "-a" for removed and "+x" for added.
QString wordsOf(const graphs::Comparison& comparison, const graphs::Links& links,
                graphs::Kind kind = graphs::Kind::Node);
/// The node links between two graphs in that notation.
QString traced(const QString& original, const QString& perturbed, const QVariantMap& settings = {},
               const graphs::Guidance& guidance = {});

/// A graph against a perturbed copy of it.
struct Trial {
    Trial(const graphs::SharedGraph& graph, double level, quint64 seed);
    graphs::Metrics metricsOf(const QVariantMap& settings) const;

    graphs::SharedComparison comparison;
    std::optional<graphs::Truth> truth;
};

} // namespace lw::test
