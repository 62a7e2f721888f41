#include "tests/core/engines/graphs/invented_graphs.h"

#include "core/engines/graphs/graph_builder.h"
#include "core/engines/graphs/perturbation.h"

namespace lw::test {

graphs::SharedGraph graphOf(const QString& words, bool directed) {
    graphs::GraphBuilder builder;
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts)) {
        const QStringList ends = word.section(u':', 0, 0).split(u'>');
        const graphs::Kind kind = ends.size() == 1 ? graphs::Kind::Node : graphs::Kind::Edge;
        graphs::Index item = builder.node(ends[0].toStdString());
        if (kind == graphs::Kind::Edge) {
            item = builder.addEdge(item, builder.node(ends[1].toStdString()));
        }
        for (const QString& setting : word.section(u':', 1).split(u',', Qt::SkipEmptyParts)) {
            QString value = setting.section(u'=', 1);
            const graphs::Index column = builder.column(kind, setting.section(u'=', 0, 0));
            builder.attribute(kind, column).isList |= value.contains(u'|');
            builder.set(kind, column, item, builder.numberOrText(value.replace(u'|', u' ').toStdString()));
        }
    }
    return std::make_shared<const graphs::Graph>(builder.finish(directed));
}

QString wordsOf(const graphs::Graph& graph) {
    QStringList words;
    for (const graphs::Kind kind : graphs::kinds) {
        for (graphs::Index item = 0; item < graph.count(kind); ++item) {
            QStringList settings;
            for (const graphs::Attribute& attribute : graph.attributes[kind]) {
                if (!attribute.values[item].isAbsent()) {
                    settings << attribute.name + u'=' + graphs::toQString(graph.spelling(attribute.values[item]));
                }
            }
            words << (kind == graphs::Kind::Node ? graph.id(item)
                                                 : graph.id(graph.edges[item].source) + (graph.directed ? u'>' : u'-') +
                                                       graph.id(graph.edges[item].target));
            words.back() += settings.isEmpty() ? QString() : u':' + settings.join(u',');
        }
    }
    return words.join(u' ');
}

graphs::SharedGraph randomGraph(graphs::Index nodes, graphs::Index edges, bool rich, quint64 seed, bool directed) {
    graphs::Random random(seed + 1000);
    QStringList words;
    for (graphs::Index node = 0; node < nodes; ++node) {
        words << QStringLiteral("n%1").arg(node);
        if (rich) {
            words.back() += QStringLiteral(":mass=%1.5").arg(random.below(1'000'000'000));
            words.back() += QStringLiteral(",kind=k%1").arg(random.below(3));
        }
    }
    for (graphs::Index edge = 0; edge < edges; ++edge) {
        const graphs::Index source = random.below(nodes);
        words << QStringLiteral("n%1>n%2").arg(source).arg(random.below(nodes));
    }
    return graphOf(words.join(u' '), directed);
}

graphs::SharedComparison compared(graphs::SharedGraph original, graphs::SharedGraph perturbed,
                                  const QVariantMap& settings) {
    return std::make_shared<const graphs::Comparison>(
        graphs::BySide<graphs::SharedGraph>{std::move(original), std::move(perturbed)},
        graphs::comparisonSettingsOf(settings), Progress());
}

graphs::Matching matched(const graphs::SharedComparison& comparison, const QVariantMap& settings,
                         const graphs::Guidance& guidance, int threads) {
    return graphs::methodOf(settings).run(comparison, guidance, settings, Progress(threads));
}

QString wordsOf(const graphs::Comparison& comparison, const graphs::Links& links, graphs::Kind kind) {
    QStringList words;
    for (const graphs::Link& link : links[kind]) {
        const QString before = nameOf(comparison, kind, graphs::Side::Original, link.original);
        const QString after = nameOf(comparison, kind, graphs::Side::Perturbed, link.perturbed);
        words << std::array{before + u'=' + after, before + u'~' + after, u'-' + before, u'+' + after}.at(
            std::size_t(link.label));
    }
    return words.join(u' ');
}

QString traced(const QString& original, const QString& perturbed, const QVariantMap& settings,
               const graphs::Guidance& guidance) {
    const auto comparison = compared(graphOf(original), graphOf(perturbed), settings);
    return wordsOf(*comparison,
                   labelLinks(matched(comparison, settings, guidance), graphs::thresholdsOf(settings), guidance.pins));
}

Trial::Trial(const graphs::SharedGraph& graph, double level, quint64 seed) {
    graphs::Perturbation copy = perturb(*graph, level, seed, Progress());
    comparison = compared(graph, std::make_shared<const graphs::Graph>(std::move(copy.graph)));
    truth = graphs::Truth::ofNodePairs(*comparison, copy.truth);
}

graphs::Metrics Trial::metricsOf(const QVariantMap& settings) const {
    return measure(labelLinks(matched(comparison, settings), graphs::thresholdsOf(settings), {}), *truth);
}

} // namespace lw::test
