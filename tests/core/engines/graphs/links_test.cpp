#include "core/engines/graphs/explanation.h"
#include "core/engines/graphs/graph_builder.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class LinksTest : public QObject {
    Q_OBJECT

    /// a is surely p, and b perhaps q or r.
    static graphs::Matching proposals() {
        graphs::Matching matching(compared(graphOf("a:v=1 b:v=2 a>b"), graphOf("p:v=1 q:v=3 r:v=4 p>q p>r")));
        matching.counterparts = {{0, 0.9F}, {1, 0.6F}};
        matching.runnersUp[1][0] = {2, 0.3F};
        matching.twins = {{0, 0}, {0, 0, 0}};
        return matching;
    }

    static QString labelled(const graphs::Thresholds& thresholds, const graphs::Pins& pins = {}) {
        const graphs::Matching matching = proposals();
        const graphs::Links links = labelLinks(matching, thresholds, pins);
        return wordsOf(*matching.comparison, links) + " / " + wordsOf(*matching.comparison, links, graphs::Kind::Edge);
    }

    static QString edgesOf(const QString& before, const QString& after, bool directed = true) {
        const auto comparison = compared(graphOf("a b " + before, directed), graphOf("a b " + after, directed));
        return wordsOf(*comparison, linksOfMapping(*comparison, std::array{0U, 1U}), graphs::Kind::Edge);
    }

private slots:
    void thresholdsTakePairsApartAndEdgesFollow() {
        QCOMPARE(labelled({0.9, 0.6}), "a=p b~q +r / a->b=p->q +p->r");
        QCOMPARE(labelled({0.9, 0.61}), "a=p -b +q +r / -a->b +p->q +p->r");
        QCOMPARE(labelled({0.91, 0}), "-a b~q +p +r / -a->b +p->q +p->r");
    }

    void pinsOverruleProposalsAndThresholds() {
        QCOMPARE(labelled({0, 1}, {{"b", "r"}}), "a=p b~r +q / a->b=p->r +p->q");
        QCOMPARE(labelled({}, {{"b", "q", Verdict::Rejected}}), "a=p -b +q +r / -a->b +p->q +p->r");
        QCOMPARE(labelled({}, {{"", "q"}}), "a=p -b +q +r / -a->b +p->q +p->r");
        QCOMPARE(labelled({0, 1}, {{"b", "", Verdict::Rejected}}), labelled({}));
        QCOMPARE(labelled({}, {{"b", "r"}, {"b", "q"}, {"gone", "q"}}), labelled({}));
    }

    void edgesKeepTheirDirectionUnlessThereIsNone() {
        QCOMPARE(edgesOf("a>b a>a", "b>a a>a"), "-a->b a->a=a->a +b->a");
        QCOMPARE(edgesOf("a>b", "b>a", false), "a->b=b->a");
    }

    void parallelEdgesPairEqualOnesFirst() {
        QCOMPARE(edgesOf("a>b:w=1 a>b:w=2 a>b:w=3", "a>b:w=9 a>b:w=1"), "a->b=a->b#2 a->b#2~a->b -a->b#3");
    }

    void parallelEdgesPairWithinTheTolerance() {
        const auto edges = [](const QString& before, const QString& after) {
            const auto pair = compared(graphOf(before), graphOf(after), {{"tolerance", QStringList{"w=1"}}});
            return wordsOf(*pair, linksOfMapping(*pair, std::array{0U, 1U}), graphs::Kind::Edge);
        };
        QCOMPARE(edges("a>b:w=3.9 a>b:w=7.9", "a>b:w=8.1 a>b:w=4.1"), "a->b=a->b#2 a->b#2=a->b");
        QCOMPARE(edges("a>b:w=2 a>b:w=1", "a>b:w=2 a>b:w=3"), "a->b=a->b#2 a->b#2=a->b");
    }

    void namesLeadBackToTheirItems() {
        const graphs::SharedGraph graph = graphOf("a>b a>b b>a#2 a>b");
        const auto comparison = compared(graph, graph);
        for (graphs::EdgeIndex edge = 0; edge < 4; ++edge) {
            const QString name = nameOf(*comparison, graphs::Kind::Edge, graphs::Side::Original, edge);
            QCOMPARE(itemNamed(*comparison, graphs::Kind::Edge, graphs::Side::Original, name), edge);
        }
        QCOMPARE(itemNamed(*comparison, graphs::Kind::Edge, graphs::Side::Original, "a->b#4"), graphs::none);
    }

    void idsThatLookLikePartsOfAnEdgesNameAreQuoted() {
        graphs::GraphBuilder builder;
        for (const auto& [source, target] : {std::pair("a->b", "c"),
                                             {"a", "b->c"},
                                             {"a", "c"},
                                             {"a", "c"},
                                             {"a", "c#2"},
                                             {"\"a\"", "c"},
                                             {"c", "b->c"},
                                             {"c", "issue#7"}}) {
            const graphs::NodeIndex from = builder.node(source);
            builder.addEdge(from, builder.node(target));
        }
        const auto graph = std::make_shared<const graphs::Graph>(builder.finish(true));
        const auto comparison = compared(graph, graph);
        const auto edgeNamed = [&](const QString& name) {
            return itemNamed(*comparison, graphs::Kind::Edge, graphs::Side::Original, name, {"truth.csv", 4});
        };
        QStringList names;
        for (graphs::EdgeIndex edge = 0; edge < graph->edges.size(); ++edge) {
            names << nameOf(*comparison, graphs::Kind::Edge, graphs::Side::Original, edge);
            QCOMPARE(edgeNamed(names.last()), edge);
        }
        const QString expected = R"("a->b"->c a->"b->c" a->c a->c#2 a->"c#2" """a"""->c c->"b->c" c->issue#7)";
        QCOMPARE(names.join(u' '), expected);
        QCOMPARE(edgeNamed("c->b->c"), 6U);
        const QString refusal = R"(truth.csv:4: a->b->c could mean more than one edge. Write a->"b->c" or "a->b"->c.)";
        QCOMPARE(attempt([&] { edgeNamed("a->b->c"); }).error.value_or(Error("")).message(), refusal);
    }

    void explainsALinkAndWhatItPassedOver() {
        const graphs::Matching matching = proposals();
        const graphs::Links links = labelLinks(matching, {}, {});
        const graphs::Explainer explainer(matching, links);
        QCOMPARE(explainer.summary(graphs::Kind::Node, links.nodes[1]), "Differs in v. Kept 1 of 1 edge.");
        QCOMPARE(explainer.explain(graphs::Kind::Node, links.nodes[1]).runnersUp.at(0).nodes.perturbed, 2U);
        QCOMPARE(explainer.explain(graphs::Kind::Node, links.nodes[2]).runnersUp.at(0).nodes.original, 1U);
        QCOMPARE(links.nodes[2].confidence(), 0.7F);
        QCOMPARE(links.edges[0].confidence(), 0.6F);
    }
};

LW_REGISTER_TEST(LinksTest)

} // namespace lw::test

#include "links_test.moc"
