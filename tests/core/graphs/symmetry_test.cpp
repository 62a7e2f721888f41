#include "core/graphs/explanation.h"
#include "core/graphs/refinement.h"
#include "tests/core/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QTest>

#include <map>

namespace lw::test {

class SymmetryTest : public QObject {
    Q_OBJECT

    /// Every vertex gets a new colour from its own and its neighbours', as often as there are vertices.
    static std::vector<quint64> plainRefinement(const graphs::Topology& topology) {
        std::vector<quint64> colours(topology.nodeCount());
        for (std::size_t round = 0; round < colours.size(); ++round) {
            std::map<std::vector<quint64>, quint64> numbers;
            const std::vector<quint64> before = colours;
            for (quint32 node = 0; node < colours.size(); ++node) {
                std::vector<quint64> view;
                std::ranges::transform(topology.arcs(node), std::back_inserter(view),
                                       [&](graphs::Arc arc) { return before[arc.neighbour()]; });
                std::ranges::sort(view);
                view.push_back(before[node]);
                colours[node] = numbers.try_emplace(view, numbers.size()).first->second;
            }
        }
        return colours;
    }

private slots:
    void refinementEqualsThePlainRounds() {
        for (quint64 seed = 0; seed < 40; ++seed) {
            const graphs::Topology topology(*randomGraph(30, 22, false, seed), false);
            const auto ties = [&](const auto& add) {
                for (quint32 node = 0; node < 30; ++node) {
                    std::ranges::for_each(topology.arcs(node), [&](graphs::Arc arc) { add(node, {arc.neighbour()}); });
                }
            };
            const graphs::Refinement refinement(std::vector<quint64>(30), {30, ties});
            const std::vector<quint64> expected = plainRefinement(topology);
            for (quint32 node = 0; node < 30; ++node) {
                QCOMPARE(qint64(refinement.classSize(node)), std::ranges::count(expected, expected[node]));
            }
        }
    }

    void aSymmetricGraphIsMatchedWholeToItsShuffledCopy_data() {
        QTest::addColumn<QString>("words");
        const auto repeated = [](int count, const std::function<QString(int)>& word) {
            QString all;
            for (int at = 0; at < count; ++at) {
                all += word(at) + u' ';
            }
            return all;
        };
        QTest::newRow("isolated") << repeated(100, [](int at) { return QStringLiteral("n%1").arg(at); });
        QTest::newRow("star") << repeated(500, [](int at) { return QStringLiteral("hub>n%1").arg(at); });
        QTest::newRow("cycle") << repeated(60,
                                           [](int at) { return QStringLiteral("n%1>n%2").arg(at).arg((at + 1) % 60); });
        QTest::newRow("triangles") << repeated(
            50, [](int at) { return QStringLiteral("a%1>b%1 b%1>c%1 c%1>a%1").arg(at); });
        QTest::newRow("tree") << repeated(126,
                                          [](int at) { return QStringLiteral("n%1>n%2").arg(at / 2).arg(at + 1); });
        QTest::newRow("torus") << repeated(144, [](int at) {
            return QStringLiteral("n%1>n%2 n%1>n%3").arg(at).arg(at / 12 * 12 + (at + 1) % 12).arg((at + 12) % 144);
        });
    }

    void aSymmetricGraphIsMatchedWholeToItsShuffledCopy() {
        QFETCH(QString, words);
        const graphs::Links links = labelLinks(matched(Trial(graphOf(words, false), 0, 1).comparison), {}, {});
        for (const graphs::Kind kind : graphs::kinds) {
            QCOMPARE(graphs::countLabels(links[kind])[0], std::ssize(links[kind]));
        }
    }

    void indistinguishableNodesAreSaidToBeSo() {
        const auto comparison = compared(graphOf("h>a h>b a>c b>d"), graphOf("k>p k>q p>r q>s"));
        const graphs::Matching matching = matched(comparison);
        const graphs::Links links = labelLinks(matching, {}, {});
        QCOMPARE(matching.twins.original, (std::vector<quint32>{0, 1, 1, 1, 1}));
        QVERIFY(links.nodes[0].score > 0.9 && links.nodes[3].score <= 0.5);
        QVERIFY(graphs::Explainer(matching, links)
                    .summary(graphs::Kind::Node, links.nodes[3])
                    .endsWith("One of 2 nodes that look alike in attributes and surroundings; symmetry may make them "
                              "indistinguishable."));
        QCOMPARE(matched(comparison, {}, {.pins = {{"a", "p"}}}).twins.original, std::vector<quint32>(5));
    }
};

LW_REGISTER_TEST(SymmetryTest)

} // namespace lw::test

#include "symmetry_test.moc"
