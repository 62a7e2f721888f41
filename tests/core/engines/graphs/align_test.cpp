#include "core/base/error.h"
#include "core/engines/graphs/explanation.h"
#include "core/engines/graphs/name_parts.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

namespace lw::test {

class AlignTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeGraphsRunnersUpAreFoundOnDemand() {
        const graphs::SharedGraph graph = randomGraph(30'001, 30'000, true, 1);
        const graphs::Matching matching = matched(compared(graph, graph));
        const graphs::Links links = labelLinks(matching, {}, {});
        const graphs::Topology& topology = matching.comparison->topology(graphs::Side::Original);
        const graphs::Edge edge = *std::ranges::find_if(graph->edges, [&](graphs::Edge each) {
            return topology.degree(each.target) == 1 && topology.degree(each.source) == 2 &&
                   topology.inDegree(each.source) == 0;
        });
        const graphs::Explainer explainer(matching, links);
        const Progress cancelled;
        cancelled.cancel();
        QVERIFY(attempt([&] { explainer.everyRunnerUp(links.nodes[edge.target], cancelled); }).cancelled);
        const auto found = explainer.everyRunnerUp(links.nodes[edge.target], Progress());
        QCOMPARE(found.size(), 1U);
        QVERIFY(found[0].nodes.perturbed != edge.target &&
                topology.edgeBetween(edge.source, found[0].nodes.perturbed) != graphs::none);
    }

    void findsAModifiedNodeByItsNeighbours() {
        QCOMPARE(traced("a:v=1 b:v=2 c:v=3 d:v=4 e:v=5 a>b b>c c>d d>e a>c",
                        "t:v=5 s:v=4 r:v=9 q:v=2 p:v=1 n:v=7 p>q q>r r>s s>t p>r t>n"),
                 "a=p b=q c~r d=s e=t +n");
    }

    void recoversAPerturbation_data() {
        QTest::addColumn<bool>("rich");
        QTest::addColumn<bool>("directed");
        QTest::addColumn<double>("level");
        QTest::newRow("attributes") << true << true << 0.5;
        QTest::newRow("bare") << false << true << 0.3;
        QTest::newRow("bare and undirected") << false << false << 0.3;
    }

    void recoversAPerturbation() {
        QFETCH(bool, rich);
        QFETCH(bool, directed);
        QFETCH(double, level);
        const graphs::Metrics metrics = Trial(randomGraph(200, 700, rich, 1, directed), level, 1).metricsOf({});
        QVERIFY2(metrics.accuracy.nodes > 0.97, qPrintable(QString::number(metrics.accuracy.nodes)));
        QCOMPARE(metrics.conflicts, 0);
    }

    void everyMethodGivesTheSameAtAnyThreadCount() {
        const Trial trial(randomGraph(300, 700, false, 2), 0.3, 2);
        for (const graphs::Method& method : graphs::methods()) {
            const graphs::Matching one = matched(trial.comparison, {{"method", method.key}}, {}, 1);
            const graphs::Matching five = matched(trial.comparison, {{"method", method.key}}, {}, 5);
            QVERIFY(one.counterparts == five.counterparts && one.runnersUp == five.runnersUp);
        }
    }

    void everyMethodTakesGraphsWithNothingInCommon() {
        for (const graphs::Method& method : graphs::methods()) {
            QCOMPARE(traced("a:v=1", "", {{"method", method.key}}), "-a");
            QCOMPARE(traced("", "x>x", {{"method", method.key}}), "+x");
            QCOMPARE(traced("a", "x", {{"method", method.key}}), "a=x");
        }
    }

    void equalIdsCountOnlyIfTheyAreBorneOut() {
        const QString chain = "a:v=1 b:v=2 c:v=3 d:v=4 a>b b>c c>d";
        const QString renamed = "d:v=1 a:v=2 b:v=3 c:v=4 d>a";
        QCOMPARE(traced(chain, renamed), "a=d b=a c=b d=c");
        QCOMPARE(traced(chain, renamed, {{"ids", "use"}}), "a~a b~b c~c d~d");

        const QString twins = "h>k k>m m>a m>b h>m";
        QCOMPARE(traced(twins, "b a h>k k>m m>b m>a h>m"), "h=h k=k m=m a=a b=b");
        QVERIFY(!matched(compared(graphOf(twins), graphOf(twins), {{"ids", "ignore"}})).usedIds);
    }

    void aPinSteersItsNeighbours() {
        const QString before = "h>a h>b a>c b>d";
        const QString after = "k>p k>q p>r q>s";
        QCOMPARE(traced(before, after, {}, {.pins = {{"a", "q"}}}), "h=k a=q b=p c=s d=r");
        QCOMPARE(traced(before, after, {}, {.pins = {{"a", "p", Verdict::Rejected}}}), "h=k a=q b=p c=s d=r");
    }

    void unrelatedGraphsWithTheSameIdsAreNotTrusted() {
        const auto marked = [](quint64 seed) {
            return graphOf(wordsOf(*randomGraph(60, 150, false, seed)) + " odd:v=1");
        };
        const graphs::Matching matching = matched(compared(marked(1), marked(2)));
        QVERIFY(!matching.usedIds && !matching.caution.isEmpty());
        QVERIFY(std::ranges::max(matching.counterparts, {}, &graphs::Candidate::score).score < 0.7);
        QVERIFY(matched(Trial(marked(1), 0.2, 1).comparison).caution.isEmpty());
    }

    void aNodeLeftAloneByAPinSaysSo() {
        const graphs::Matching matching = matched(compared(graphOf("a:v=1 b:v=2"), graphOf("p:v=1 q:v=2")));
        const graphs::Links links = labelLinks(matching, {}, {{"a", "q"}});
        const graphs::Explainer explainer(matching, links);
        QVERIFY(explainer.whyAlone(links.nodes[1]).startsWith("Its proposed match was taken by a pin"));
        QVERIFY(explainer.whyAlone(links.nodes[2]).startsWith("Its proposed match was taken by a pin"));
        const graphs::Link denied = labelLinks(matching, {}, {{"a", "q"}, {"b", "", Verdict::Rejected}}).nodes[1];
        QVERIFY(denied.isDenied && denied.confidence() == 0);
    }

    void littleSimilarityCanSpeakAgainstAPair() {
        const QString before = "a:v=1 b:v=2 c:v=3 d:v=4";
        const QString after = "a:v=1 b:v=2 c:v=3 d:v=5";
        QCOMPARE(traced(before, after, {}, {.suggestions = {{3, 3, 0.8F}}, .neutralSimilarity = 0.5F}),
                 "a=a b=b c=c d~d");
        QVERIFY(!traced(before, after, {}, {.neutralSimilarity = 0.5F}).contains("d~d"));
    }

    void suggestionsAndSimilarTextsAreEvidence() {
        const QString before = "h:name=hub a:name=payment-service b:name=search-index h>a h>b";
        const QString after = "k:name=hub p:name=search-indexer q:name=payment-services k>p k>q";
        QCOMPARE(traced(before, after, {{"similar", QStringList{"name"}}}), "h=k a~q b~p");
        QCOMPARE(traced(before, after, {}, {.suggestions = {{1, 2, 0.9F}, {2, 1, 0.9F}}}), "h=k a~q b~p");
    }

    void namesFollowAMoveAndARename() {
        QCOMPARE(traced("app.main>app.load_config app.main>app.send_mail app.main>app.render_report",
                        "app.main>app.b.render_report app.main>app.a.sendMail app.main>app.c.load_config"),
                 "app.main=app.main app.load_config=app.c.load_config app.send_mail=app.a.sendMail "
                 "app.render_report=app.b.render_report");
    }

    void onlyADottedNumberAfterAMarkIsAVersion() {
        for (const auto& [name, bare] : {std::pair("@babel/core@7.1.0-rc.1", "@babel/core"),
                                         {"flask==2.1", "flask"},
                                         {"org.shop:cart:1.2", "org.shop:cart"}}) {
            QVERIFY2(graphs::withoutVersion(name) == bare, name);
        }
        for (const char* name :
             {"admin@10.0.0.1", "ann@163.com", "cart.c:12", "REQ-1.2", "clause:5.1", "run 10:20:30.123",
              "f(a=1,b==2.0)", "a=1,b=2.0", "@1.2", "a@", "a@v", "x:1.2/y", ""}) {
            QVERIFY2(graphs::withoutVersion(name) == name, name);
        }
    }

    void aVersionDoesNotHideAName_data() {
        QTest::addColumn<QString>("mark");
        QTest::newRow("Cargo and npm") << "@";
        QTest::newRow("Go") << "@v";
    }

    void aVersionDoesNotHideAName() {
        QFETCH(const QString, mark);
        const auto marked = [&](QString text) { return text.replace(u'@', mark); };
        QCOMPARE(
            traced(marked("app>parser app>logger parser>flags logger>clock@0.3.1"),
                   marked("app>parser app>logger app>flags@1.3.2 app>clock@1.0.4 logger>colours@0.3.1")),
            marked("app=app parser=parser logger=logger flags=flags@1.3.2 clock@0.3.1=clock@1.0.4 +colours@0.3.1"));
    }

    void equalLabelsBeatIdsThatHaveShifted() {
        QCOMPARE(traced("n0:label=core n1:label=net n2:label=store n3:label=window n1>n0 n2>n0 n3>n1 n3>n2",
                        "n0:label=log n1:label=core n2:label=net n3:label=store n4:label=window "
                        "n1>n0 n2>n1 n3>n1 n4>n2 n4>n3"),
                 "n0=n1 n1=n2 n2=n3 n3=n4 +n0");
    }

    void equalIdsHoldAroundAHubOfAnySize() {
        for (int hosts = 3; hosts < 600; hosts += 1 + hosts / 4) {
            QStringList edges;
            for (int host = 0; host < hosts; ++host) {
                edges << QStringLiteral("host-%1>hub").arg(host);
            }
            const QString before = edges.join(u' ');
            edges.removeAt(1);
            const QStringList links = traced(before, edges.join(u' ')).split(u' ');
            QCOMPARE(links.filter(QRegularExpression(R"(^(.*)=\1$)")).size(), hosts);
            QVERIFY(links.contains("-host-1"));
        }
    }

    void serversThatExchangeTheirClientsKeepTheirIds() {
        const QString rest = wordsOf(*randomGraph(200, 600, false, 1));
        const QStringList nodes = rest.split(u' ').first(2);
        const QString clients = " " + nodes[0] + ">%1 " + nodes[1] + ">%2";
        const QString links = traced(rest + clients.arg("db1", "db2"), rest + clients.arg("db2", "db1"));
        QVERIFY2(links.endsWith(" db1=db1 db2=db2"), qPrintable(links.right(40)));
    }

    void aWhollyNewNameInAnOldPlaceIsDoubtful() {
        const QString rest = "web.Server.start>web.Server.stop web.Server.start>log.write db.open>log.write "
                             "db.close>log.write db.open>db.close web.Server.start>db.open web.Server.stop>";
        const auto pair = compared(graphOf(rest + "web.Agent.parse"), graphOf(rest + "web.Agent.__init__"));
        const graphs::Links links = labelLinks(matched(pair), {}, {});
        QVERIFY(!links.nodes[0].isDoubtful());
        QVERIFY(links.nodes[5].isDoubtful());
    }

    void edgesThatOtherNodesHaveTooDoNotBearOutANewName() {
        const auto usingHubs = [](const QString& name) {
            return QStringLiteral("%1>syn %1>quote %1>tokens ").arg(name);
        };
        const QString rest =
            usingHubs("clap_derive") + usingHubs("strum_macros") + "clap>clap_derive strum>strum_macros ";
        const auto pair = compared(graphOf(usingHubs("thiserror") + rest), graphOf(usingHubs("serde") + rest));
        const graphs::Links links = labelLinks(matched(pair), {}, {});
        QVERIFY(links.nodes[0].isDoubtful());
        QVERIFY(!links.nodes[1].isDoubtful());
    }

    void oneEqualNumberDoesNotMakeStrangersSure() {
        const auto sized = [](quint64 seed, int first) {
            QStringList words = wordsOf(*randomGraph(30, 60, false, seed)).split(u' ');
            for (int node = 0; node < 30; ++node) {
                words[node] += QStringLiteral(":lines=%1").arg(first + node);
            }
            return graphOf(words.join(u' '));
        };
        const graphs::Matching matching = matched(compared(sized(1, 100), sized(2, 129), {{"ids", "ignore"}}));
        QVERIFY(!matching.caution.isEmpty());
        QVERIFY(matching.counterparts.back().score < 0.9);
    }

    void equalIdsHoldInAGraphTooSmallToTestThem() { QCOMPARE(traced("A>B B>C", "A>B A>C"), "A=A B=B C=C"); }

    void aBareChainIsLinkedInPiecesAndInDoubt() {
        QStringList before;
        QStringList after;
        for (int node = 0; node < 120; ++node) {
            before << QStringLiteral("a%1>a%2").arg(node).arg(node + 1);
            if (node != 13 && node != 71) {
                after << QStringLiteral("b%1>b%2").arg(node * 37 % 127).arg((node + 1) * 37 % 127);
            }
        }
        after.sort();
        const graphs::Links links = labelLinks(
            matched(compared(graphOf(before.join(u' ')), graphOf(after.join(u' ')), {{"ids", "ignore"}})), {}, {});
        QCOMPARE(std::ranges::count(links.edges, graphs::Label::Matched, &graphs::Link::label), 118);
        QVERIFY(std::ranges::all_of(links.nodes, &graphs::Link::isDoubtful));
    }

    void aNodeIsSurelyRemovedOnlyWhereTheLinksAreSure() {
        const auto confidenceOfRemoved = [](const QString& rest) {
            const auto pair = compared(graphOf("gone:v=9,w=9 " + rest), graphOf(rest), {{"ids", "ignore"}});
            const graphs::Link removed = labelLinks(matched(pair), {}, {}).nodes.front();
            return removed.label == graphs::Label::Removed ? removed.confidence() : qQNaN();
        };
        QVERIFY(confidenceOfRemoved("a:v=1,w=1 b:v=2,w=2 c:v=3,w=3 d:v=4,w=4 e:v=5,w=5 a>b b>c c>d d>e") > 0.9);
        QVERIFY(confidenceOfRemoved("a:v=1,w=1 b:v=1,w=1 c:v=1,w=1 d:v=2,w=2 e:v=2,w=2") < 0.9);
    }

    void stopsWhenCancelled() {
        const Trial trial(randomGraph(50, 100, false, 1), 0.3, 1);
        const Progress progress;
        progress.cancel();
        QVERIFY(attempt([&] { graphs::methods().front().run(trial.comparison, {}, {}, progress.quiet()); }).cancelled);
    }
};

LW_REGISTER_TEST(AlignTest)

} // namespace lw::test

#include "align_test.moc"
