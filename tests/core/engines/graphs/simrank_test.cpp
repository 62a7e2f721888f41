#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QSet>
#include <QTest>

namespace lw::test {

class SimRankTest : public QObject {
    Q_OBJECT

    using Direction = graphs::SimRankSettings::Direction;
    using Matrix = std::vector<std::vector<double>>;

    static double meanOver(const Matrix& scores, const QSet<quint32>& rows, const QSet<quint32>& columns) {
        double sum = 0;
        for (const quint32 row : rows) {
            for (const quint32 column : columns) {
                sum += scores[row][column] / double(rows.size() * columns.size());
            }
        }
        return sum;
    }

    /// The definition, with both directions averaged.
    static Matrix plainSimRank(const graphs::Graph& one, const graphs::Graph& other,
                               const std::vector<quint32>& anchors, int rounds) {
        const auto around = [](const graphs::Graph& graph, quint32 node, bool incoming) {
            QSet<quint32> found;
            for (const auto [source, target] : graph.edges) {
                if ((incoming ? target : source) == node) {
                    found << (incoming ? source : target);
                }
            }
            return found;
        };
        Matrix scores(one.ids.size(), std::vector<double>(other.ids.size()));
        for (int round = 0; round <= rounds; ++round) {
            const Matrix before = scores;
            for (quint32 row = 0; row < one.ids.size(); ++row) {
                for (quint32 column = 0; column < other.ids.size(); ++column) {
                    const auto mean = [&](bool incoming) {
                        return meanOver(before, around(one, row, incoming), around(other, column, incoming));
                    };
                    scores[row][column] = anchors[row] == column ? 1 : 0.8 * (mean(true) + mean(false)) / 2;
                }
            }
        }
        return scores;
    }

private slots:
    void givesThePapersValues() {
        const graphs::SharedGraph graph = graphOf("U>PA U>PB PA>SA PB>SB SA>U SB>PB");
        const auto scores = simRankWithin(*graph, true, {.direction = Direction::In}, 5, Progress());
        QStringList found;
        for (quint32 node = 0; node < 5; ++node) {
            for (const graphs::Candidate& each : scores.best[node]) {
                if (node < each.node) {
                    found << graph->id(node) + u',' + graph->id(each.node) + u'=' + QString::number(each.score, 'f', 3);
                }
            }
        }
        QCOMPARE(found.join(u' '), "U,PB=0.132 U,SB=0.034 PA,PB=0.414 PA,SB=0.106 PB,SB=0.088 PB,SA=0.042 SA,SB=0.331");
    }

    void bothFormsEqualTheDefinition() {
        const auto pair = compared(randomGraph(21, 50, false, 1), randomGraph(35, 80, false, 2));
        std::vector<quint32> anchors(21, graphs::none);
        anchors[0] = 3;
        anchors[17] = 33;
        const Matrix expected =
            plainSimRank(pair->graph(graphs::Side::Original), pair->graph(graphs::Side::Perturbed), anchors, 4);
        for (const qint64 densePairs : {1000, 0}) {
            const auto scores =
                graphs::simRank({&pair->topology(graphs::Side::Original), &pair->topology(graphs::Side::Perturbed)},
                                true, anchors, {.rounds = 4, .densePairs = densePairs}, 35, Progress());
            QCOMPARE(scores.isPruned, densePairs == 0);
            QCOMPARE(scores.convergence.size(), 4U);
            for (std::size_t row = 0; row < expected.size(); ++row) {
                QCOMPARE(std::ssize(scores.best[row]), 35 - std::ranges::count(expected[row], 0.0));
                QVERIFY(std::ranges::all_of(scores.best[row], [&](auto each) {
                    return std::abs(each.score - expected[row][each.node]) < 1e-6;
                }));
            }
        }
    }

    void linksAcrossGraphsFromEqualNodesEvenWhenPruned() {
        const Trial trial(randomGraph(200, 600, true, 1), 0.3, 1);
        for (const qint64 densePairs : {1'000'000, 0}) {
            const auto matching =
                linkBySimRank(trial.comparison, {}, {.densePairs = densePairs, .kept = 8}, Progress());
            QVERIFY(measure(labelLinks(matching, {}, {}), *trial.truth).accuracy.nodes > 0.98);
        }
    }

    void anchorsSpreadThroughAGraphTooLargeForEveryPair() {
        const Trial trial(randomGraph(1500, 4500, false, 1), 0.1, 1);
        const auto matching = linkBySimRank(trial.comparison, {}, {.densePairs = 0}, Progress());
        QVERIFY(measure(labelLinks(matching, {}, {}), *trial.truth).accuracy.nodes > 0.95);
    }

    void aFewNodesScoreAmongThemselvesAsInTheWholeGraph() {
        const auto pair = compared(graphOf("a b c h>a h>b h>c a>k"), graphOf("p q r g>p g>q g>r p>j"));
        const std::vector<quint32> anchors{graphs::none, graphs::none, graphs::none, 3, 4};
        const Matrix expected =
            plainSimRank(pair->graph(graphs::Side::Original), pair->graph(graphs::Side::Perturbed), anchors, 4);
        const std::vector<float> scores = graphs::simRankAmong(
            *pair, {{0, 1, 2}, {0, 1, 2}}, [&](quint32 node) { return anchors[node]; }, {.rounds = 4}, Progress());
        QCOMPARE(scores.size(), 9U);
        QVERIFY(scores[0] > scores[1]);
        for (std::size_t at = 0; at < scores.size(); ++at) {
            QVERIFY(std::abs(scores[at] - expected[at / 3][at % 3]) < 1e-6);
        }
    }

    void saysSoWhenNothingAnchorsIt() {
        const auto matching = linkBySimRank(compared(graphOf("a>b b>a"), graphOf("p>q q>p")), {}, {}, Progress());
        QVERIFY(matching.notes.front().contains("no anchors"));
    }
};

LW_REGISTER_TEST(SimRankTest)

} // namespace lw::test

#include "simrank_test.moc"
