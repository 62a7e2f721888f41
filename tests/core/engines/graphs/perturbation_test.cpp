#include "core/engines/graphs/layout.h"
#include "core/engines/graphs/methods/sweep.h"
#include "core/engines/graphs/perturbation.h"
#include "core/engines/graphs/signatures.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QLineF>
#include <QTest>

namespace lw::test {

class PerturbationTest : public QObject {
    Q_OBJECT

    const graphs::SharedGraph m_graph = randomGraph(200, 400, true, 1);

private slots:
    void theSeedDecidesTheCopy() {
        const auto copy = [&](quint64 seed) { return wordsOf(perturb(*m_graph, 0.3, seed, Progress()).graph); };
        QCOMPARE(copy(1), copy(1));
        QVERIFY(copy(1) != copy(2));
    }

    void levelZeroOnlyHidesIdsAndOrder() {
        const graphs::Perturbation copy = perturb(*m_graph, 0, 1, Progress());
        QVERIFY(std::ranges::count_if(copy.truth, [](auto pair) { return pair.original == pair.perturbed; }) < 6);
        QCOMPARE(Trial(m_graph, 0, 1).metricsOf({}).perfectAcc, 1.0);
        const graphs::SharedGraph numbered = std::make_shared<const graphs::Graph>(copy.graph);
        QCOMPARE(graphs::supportForIds(*Trial(numbered, 0, 2).comparison), 0.0);
    }

    void aboutAFifthOfTheTouchedNodesGetEachChange() {
        const graphs::Metrics metrics = Trial(m_graph, 1, 1).metricsOf({});
        for (const graphs::LabelScore& score : std::span(metrics.byLabel.nodes).subspan(1)) {
            QVERIFY(score.expected > 15 && score.expected < 60);
        }
    }

    void aSweepGivesMeansAndDeviationsForEachLevel() {
        const auto points =
            sweepPerturbation(m_graph, {{"levels", 2}, {"seeds", 2}, {"highest-level", 0.8}}, Progress());
        QCOMPARE(points.size(), 2U);
        QCOMPARE(points[0].level, 0.4);
        const double first = Trial(m_graph, 0.4, 1).metricsOf({}).acc();
        const double second = Trial(m_graph, 0.4, 2).metricsOf({}).acc();
        QCOMPARE(points[0].means[0], (first + second) / 2);
        QCOMPARE(points[0].deviations[0], std::abs(first - second) / std::sqrt(2.0));
    }

    void aPathIsLaidOutUprightAndInOrder() {
        const auto places = graphs::layOut(4, std::vector<graphs::Edge>{{0, 1}, {1, 2}, {2, 3}}, Progress());
        QCOMPARE(std::abs(places[0].y() - places[3].y()), 1.0);
        QVERIFY(std::abs(places[0].y() - places[1].y()) < std::abs(places[0].y() - places[2].y()));
    }
};

LW_REGISTER_TEST(PerturbationTest)

} // namespace lw::test

#include "perturbation_test.moc"
