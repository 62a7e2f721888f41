#include "tests/support/registry.h"
#include "views/widgets/pictures/graph_placement.h"

#include <QRandomGenerator>
#include <QTest>

namespace lw::test {

class GraphPlacementTest : public QObject {
    Q_OBJECT

private slots:
    void aGrowingGraphNeverMovesOrStacksItsNodes() {
        QRandomGenerator random(3);
        views::Graph graph;
        views::Placement placement;
        for (quint32 node = 0; node < 60; ++node) {
            graph.nodes.push_back({.identity = node, .central = random.bounded(2) == 0});
            if (node > 0 && random.bounded(5) > 0) {
                graph.edges.push_back({.from = node, .to = random.bounded(node)});
            }
            const views::Placement earlier = std::exchange(placement, views::placeNodes(graph, placement));
            for (const auto& [identity, place] : earlier.asKeyValueRange()) {
                QCOMPARE(placement.value(identity), place);
            }
            QCOMPARE(QSet<QPoint>(placement.begin(), placement.end()).size(), node + 1);
            QCOMPARE((placement[node].x() + placement[node].y()) % 2, 0);
        }
    }
};

LW_REGISTER_TEST(GraphPlacementTest)

} // namespace lw::test

#include "graph_placement_test.moc"
