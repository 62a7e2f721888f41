#include "core/engines/graphs/jaccard/jaccard.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class JaccardTest : public QObject {
    Q_OBJECT

    const QVariantMap m_jaccard{{"method", "jaccard"}};

    graphs::Links linksOf(const QString& before, const QString& after, const graphs::Pins& pins = {}) const {
        return labelLinks(matched(compared(graphOf(before), graphOf(after)), m_jaccard, {pins}),
                          graphs::thresholdsOf(m_jaccard), {});
    }

private slots:
    void scoresNodesByTheirLists() { QCOMPARE(linksOf("n:hashes=a|b|c|d", "m:hashes=a|b|x|d").nodes[0].score, 0.6F); }

    void scoresAnEdgeByTheListsOfItsEnds() {
        const graphs::Links links = linksOf("s:hashes=a|b|c|d t:hashes=1|2|3|4|5|6,properties=7|8 s>t",
                                            "p:hashes=a|b|c|x q:hashes=1|2|3|4|5|0,properties=7|8 p>q");
        QVERIFY(std::abs(links.edges[0].score - 0.771429) < 1e-6);
        QCOMPARE(links.edges[0].label, graphs::Label::Matched);
    }

    void repeatsNeverLiftAScoreAboveOne() {
        const std::vector<quint64> repeats{1, 1, 2};
        QCOMPARE(graphs::jaccardOf(repeats, repeats), 1.0);
        QCOMPARE(graphs::jaccardOf(repeats, std::vector<quint64>{1, 2, 2}), 0.5);
    }

    void aLowScoreIsRemovedAndAHighOneIsStillModified() {
        QCOMPARE(traced("n:l=a|b|c|d", "m:l=a|x|y|z", m_jaccard), "-n +m");
        QCOMPARE(traced("n:l=a|b|c|d|e|f|g|h|i|j|k", "m:l=a|b|c|d|e|f|g|h|i|j|k|z", m_jaccard), "n~m");
    }

    void linksAreOneToOne() {
        QCOMPARE(traced("a:l=1|2|3 b:l=1|2|4", "p:l=1|2|3|5", m_jaccard), "a~p -b");
        QVERIFY(Trial(randomGraph(200, 500, true, 1), 0.3, 1).metricsOf(m_jaccard).accuracy.nodes > 0.97);
    }
};

LW_REGISTER_TEST(JaccardTest)

} // namespace lw::test

#include "jaccard_test.moc"
