#include "core/base/mapped.h"
#include "core/engines/graphs/changes/changes.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ChangesTest : public QObject {
    Q_OBJECT

    /// Pairs the nodes in the order in which they are written.
    static graphs::Links linksInOrder(const graphs::Comparison& pair) {
        std::vector<graphs::NodeIndex> images(pair.nodeCount(graphs::Side::Original), graphs::none);
        for (graphs::NodeIndex node = 0; node < images.size() && node < pair.nodeCount(graphs::Side::Perturbed);
             ++node) {
            images[node] = node;
        }
        return linksOfMapping(pair, images);
    }

private slots:
    void eachNodeIsGivenItsChanges_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("moves");
        const auto row = [](const char* name, const char* before, const char* after, const char* changes,
                            const char* moves = "") { QTest::newRow(name) << before << after << changes << moves; };
        row("plain names", "a b", "a c", "unchanged; renamed");
        row("qualified ids", "p.f p.g p.h", "p.q.f p.k p.r.i", "moved; renamed; moved renamed", "p>p.q p>p.r");
        row("a class goes along", "p.C.f p.C.g", "p.q.C.f p.q.C.g", "moved; moved", "p>p.q");
        row("between classes", "p.C.f p.g", "p.D.f p.g", "moved; unchanged", "p.C>p.D");
        row("nested functions", "p.f p.f.in p.a p.b p.c", "q.f q.f.in q.a q.b q.c", "moved; moved; moved; moved; moved",
            "p>q");
        row("packages as nodes", "p p.a p.a.x p.b", "p p.a p.b.x p.b", "unchanged; unchanged; moved; unchanged",
            "p.a>p.b");
        row("paths", "src/a.c src/b.c", "lib/a.c src/b.h", "moved; renamed", "src>lib");
        row("members", "x.Cart#f x.Cart#g", "x.Extra#f x.Cart#g", "moved; unchanged", "x.Cart>x.Extra");
        row("endings are no names", "a.c b.c d.c", "a.c b.c e.c", "unchanged; unchanged; renamed");
        row("qualified labels", "n1:label=p.f n2:label=p.g", "m7:label=q.f m8:label=p.g", "moved; unchanged", "p>q");
        row("a module attribute", "f:module=p g:module=p", "f:module=q g:module=p", "moved; unchanged", "p>q");
        row("a file attribute", "n1:name=f,file=x n2:name=g,file=x", "n3:name=f,file=y n4:name=h,file=x",
            "moved; renamed", "x>y");
        row("a line is part of a move", "p.f:line=1 p.g:line=2", "q.f:line=8 p.g:line=1", "moved; edited", "p>q");
        row("hidden ids", "n1:v=1 n2:v=2", "m5:v=1 m6:v=3", "unchanged; edited");
        row("numbers that hold", "1 2 3", "1 2 9", "unchanged; unchanged; renamed");
        row("a label that is a type", "a:label=x b:label=x", "a:label=y b:label=x", "edited; unchanged");
        row("a lost edge", "a b c a>b a>c", "a b c a>b", "rewired; unchanged; unchanged");
        row("an edited edge", "a b a>b:w=1", "a b a>b:w=2", "rewired; unchanged");
        row("a lost neighbour", "a b a>b", "a", "rewired; removed");
        row("a new caller", "a", "a b b>a", "unchanged; added");
    }

    void eachNodeIsGivenItsChanges() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const auto pair = compared(graphOf(before), graphOf(after));
        const graphs::Links links = linksInOrder(*pair);
        const graphs::Changes changes(*pair, links);
        const auto wordsFor = [&](const graphs::Link& link) { return keyOf(changes.of(graphs::Kind::Node, link)); };
        QTEST(mapped(links.nodes, wordsFor).join("; "), "changes");
        const auto arrowFor = [](const graphs::ChangeSummary::Move& move) {
            return QString(move.from + u'>' + move.to);
        };
        QTEST(mapped(changes.summary().moves, arrowFor).join(u' '), "moves");
    }

    void anUndirectedEdgeRewiresBothItsEnds() {
        const auto pair = compared(graphOf("a b c a>b", false), graphOf("a b c", false));
        const graphs::Links links = linksInOrder(*pair);
        QCOMPARE(graphs::Changes(*pair, links).summary().counts.nodes.at(std::size_t(graphs::Change::Rewired)), 2);
    }

    void whatIsIgnoredIsNoChange() {
        const auto pair = compared(graphOf("a:module=p,name=x"), graphOf("b:module=q,name=y"),
                                   {{"ignore", QStringList{"module", "name"}}, {"ids", "ignore"}});
        const graphs::Links links = linksInOrder(*pair);
        QCOMPARE(keyOf(graphs::Changes(*pair, links).of(graphs::Kind::Node, links.nodes[0])), "unchanged");
    }

    void theAmountCountsEachDifference() {
        const auto pair = compared(graphOf("p.f:u=1,v=1 p.g p.h p.f>p.g p.h>p.g"), graphOf("q.e:u=2,v=2 p.g p.g>q.e"));
        const graphs::Links links = linksInOrder(*pair);
        const graphs::Changes changes(*pair, links);
        QCOMPARE(mapped(links.nodes, [&](const auto& link) { return changes.amountOf(graphs::Kind::Node, link); }),
                 (QList<graphs::Index>{5, 1, 2}));
    }

    void noModifiedNodeIsCalledUnchanged() {
        for (quint64 seed = 1; seed <= 5; ++seed) {
            const Trial trial(randomGraph(60, 150, true, seed), 0.4, seed);
            const graphs::Links links = labelLinks(matched(trial.comparison), {}, {});
            const graphs::Changes changes(*trial.comparison, links);
            for (const graphs::Link& link : links.nodes) {
                const bool isUnchanged = changes.of(graphs::Kind::Node, link).has(graphs::Change::Unchanged);
                QVERIFY(!isUnchanged || link.label == graphs::Label::Matched);
                QCOMPARE(changes.amountOf(graphs::Kind::Node, link) == 0, isUnchanged);
            }
        }
    }
};

LW_REGISTER_TEST(ChangesTest)

} // namespace lw::test

#include "changes_test.moc"
