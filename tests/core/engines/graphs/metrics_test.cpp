#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class MetricsTest : public QObject {
    Q_OBJECT

    // In truth a is p and b is q, c became r, d is gone, and s is new.
    const graphs::SharedComparison m_pair =
        compared(graphOf("a:v=1 b:v=1 c:v=2 d:v=1"), graphOf("p:v=1 q:v=1 r:v=3 s:v=4"));
    const graphs::Truth m_truth =
        graphs::Truth::ofNodePairs(*m_pair, std::vector<graphs::ScoredPair>{{0, 0}, {1, 1}, {2, 2}, {3}});
    const graphs::Links m_mistaken = linksOfMapping(*m_pair, std::array{0U, graphs::none, 2U, 1U});

    static QList<qint64> countsOf(const graphs::Metrics& metrics) {
        return {metrics.atl, metrics.ctl, metrics.wtl, metrics.dtl};
    }

private slots:
    void aPerfectAnswerIsStrictlyRightButLacksFullAccuracy() {
        const graphs::Metrics metrics = measure(linksOfMapping(*m_pair, std::array{0U, 1U, 2U, graphs::none}), m_truth);
        QCOMPARE(countsOf(metrics), (QList<qint64>{2, 0, 0, 3}));
        QCOMPARE(metrics.strict(), 1.0);
        QCOMPARE(metrics.acc(), 0.4);
        QCOMPARE(metrics.perfectAcc, 0.4);
        QCOMPARE(metrics.vpr(), 1.0);
    }

    void countsEachKindOfMistake() {
        const graphs::Metrics metrics = measure(m_mistaken, m_truth);
        QCOMPARE(countsOf(metrics), (QList<qint64>{1, 1, 1, 2}));
        QCOMPARE(metrics.btlr(), 0.2);
        QCOMPARE(metrics.vpr(), 0.6);
        QCOMPARE(metrics.strict(), (0.5 + 1 + 0 + 1) / 4);
        QCOMPARE(metrics.accuracy.nodes, 2.0 / 3);
        QCOMPARE(metrics.confusion.nodes[0], (std::array<qint64, 5>{1, 0, 1, 0, 0}));
        QCOMPARE(metrics.confusion.nodes[2], (std::array<qint64, 5>{1, 0, 0, 0, 0}));
    }

    void pinnedLinksAreCountedApart() {
        graphs::Links links = m_mistaken;
        links.nodes[0].isPinned = links.nodes[3].isPinned = true;
        const graphs::Metrics metrics = measure(links, m_truth);
        QCOMPARE(countsOf(metrics), (QList<qint64>{0, 1, 0, 2}));
        QCOMPARE(metrics.pinned, 2);
        QCOMPARE(metrics.pinnedRight, 1);
    }

    void aPartialTruthJudgesOnlyWhatItKnows() {
        const auto truth = graphs::Truth::ofNodePairs(*m_pair, std::vector<graphs::ScoredPair>{{0, 0}, {1, 1}});
        QVERIFY(truth.isPartial());
        QCOMPARE(countsOf(measure(m_mistaken, truth)), (QList<qint64>{1, 1, 0, 0}));
        QCOMPARE(measure(m_mistaken, truth).accuracy.nodes, 0.5);
    }

    void anotherToolMayClaimTwiceAndLeaveOut() {
        const graphs::Metrics metrics =
            measure({.nodes = {{0, 0, 1, graphs::Label::Matched}, {3, 0, 1, graphs::Label::Matched}}}, m_truth);
        QCOMPARE(countsOf(metrics), (QList<qint64>{1, 1, 1, 1}));
        QCOMPARE(metrics.conflicts, 1);
    }
};

LW_REGISTER_TEST(MetricsTest)

} // namespace lw::test

#include "metrics_test.moc"
