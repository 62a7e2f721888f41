#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void rulesDecideWhatIsEqual_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<bool>("equal");
        const auto row = [](const char* name, const char* before, const char* after, bool equal,
                            const char* option = "", const char* rule = "") {
            QTest::newRow(name) << before << after << option << rule << equal;
        };
        row("5 and 5.0", "v=5", "v=5.0", true);
        row("a version", "v=1.1", "v=1.10", false);
        row("versions among others", "v=1.1 b:v=1.2 c:v=1.3 d:v=2", "v=1.10 b:v=1.20 c:v=1.30 d:v=2", false);
        row("a quantity on request", "v=2.5", "v=2.50", true, "tolerance", "v=0");
        row("two decimals throughout", "v=2.5 b:v=1.1 c:v=7.2", "v=2.50 b:v=1.10 c:v=7.20", true);
        row("two decimals first, mapped", "v=2.50 b:v=3.00", "w=2.5 b:w=3", true, "map", "v=w");
        row("thousands", "v=1400 b:v=11800 c:v=5250 d:v=7", "v=1.400 b:v=11.800 c:v=5.250 d:v=7", true);
        row("an exponent", "v=1.0E3", "v=1000", true);
        row("accents", "v=caf\u00E9", "v=cafe\u0301", true);
        row("small numbers", "v=0.0001,w=0.00005 b:v=no,w=no", "v=1e-04,w=5e-05 b:v=no,w=no", true);
        row("versions", "v=1.1 b:v=2.20", "v=1.10 b:v=2.20", false);
        row("leading zeros", "v=7", "v=007", false);
        row("long integers", "v=9007199254740993", "v=9007199254740992", false);
        row("layout", "x=1,pos=a", "x=2,pos=b", true);
        row("layout on request", "x=1", "x=2", false, "compare", "x");
        row("ignored", "v=1", "v=2", true, "ignore", "node:v");
        row("no weight", "v=1", "v=2", false, "weight", "v=0");
        row("within tolerance", "v=1", "v=1.10", true, "tolerance", "v=0.1");
        row("past tolerance", "v=1", "v=1.11", false, "tolerance", "v=0.1");
        row("renamed", "v=1", "w=2", true);
        row("mapped", "v=1", "w=2", false, "map", "v=w");
    }

    void rulesDecideWhatIsEqual() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, option);
        QFETCH(QString, rule);
        QTEST(compared(graphOf("a:" + before), graphOf("a:" + after), {{option, QStringList{rule}}})
                  ->equal(graphs::Kind::Node, 0, 0),
              "equal");
    }

    void aRareNewAttributeIsAChangeAndACommonOneIsNoted() {
        QCOMPARE(traced("a>b b>c", "a>b b>c c:retired=yes"), "a=a b=b c~c");
        QVERIFY(compared(graphOf("a"), graphOf("a:w=1"))->notes().join("").contains("only one version has them: w."));
    }

    void toleranceAndWeightSteerTheLinks() {
        QCOMPARE(traced("a:v=10 b:v=20 c:v=30", "p:v=30.1 q:v=10.1 r:v=20.1", {{"tolerance", QStringList{"v=0.5"}}}),
                 "a=q b=r c=p");
        const QString before = "h:v=0,w=0 a:v=1,w=1 b:v=2,w=2 h>a h>b";
        const QString after = "k:v=0,w=0 p:v=1,w=2 q:v=2,w=1 k>p k>q";
        QCOMPARE(traced(before, after, {{"weight", QStringList{"v=3"}}}), "h=k a~p b~q");
        QCOMPARE(traced(before, after, {{"weight", QStringList{"w=3"}}}), "h=k a~q b~p");
    }

    void refusesRulesThatFitNothing() {
        const auto errorWith = [](const char* option, const char* rule) {
            return errorOf([&] { compared(graphOf("a:v=1"), graphOf("a:v=1"), {{option, QStringList{rule}}}); });
        };
        QVERIFY(errorWith("ignore", "edge:v").contains("has no attribute \"v\""));
        QVERIFY(errorWith("map", "v=w").startsWith("The new version has no attribute"));
        QVERIFY(errorWith("tolerance", "v=-1").startsWith("tolerance must be NAME=NUMBER"));
        QVERIFY(errorWith("weight", "3").startsWith("weight must be NAME=NUMBER"));
    }

    void aUniqueAttributeCountsOnlyIfEdgesBearItOut() {
        const QString edges = wordsOf(*randomGraph(100, 450, false, 1));
        const auto ranked = [](const QString& words, int first) {
            QString all = words;
            for (int node = 0; node < 100; ++node) {
                all += QStringLiteral(" n%1:rank=%2,kind=k").arg(node).arg(first + node);
            }
            return graphOf(all);
        };
        const auto shifted = compared(ranked(edges, 0), ranked(edges, 1), {{"ids", "ignore"}});
        QVERIFY(shifted->notes().join("").contains("than by chance: rank."));
        for (const graphs::Method& method : graphs::methods()) {
            const graphs::Links links = labelLinks(matched(shifted, {{"method", method.key}}), {}, {});
            QCOMPARE(graphs::countLabels(links.edges)[0], 450);
            QCOMPARE(graphs::countLabels(links.nodes)[1], 100);
        }
        QVERIFY(compared(ranked(edges, 0), ranked(edges, 1), {{"weight", QStringList{"rank=1"}}})->notes().isEmpty());
        QVERIFY(compared(ranked(edges, 0), ranked(edges, 0))->notes().isEmpty());
        QVERIFY(compared(ranked(edges, 0), ranked({}, 0))->notes().isEmpty());
    }
};

LW_REGISTER_TEST(ComparisonTest)

} // namespace lw::test

#include "comparison_test.moc"
