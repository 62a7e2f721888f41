#include "core/engines/graphs/explanation.h"
#include "core/engines/graphs/refinement.h"
#include "core/engines/graphs/signatures.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/registry.h"

#include <QTest>

#include <map>
#include <set>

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

    /// Tries every permutation. The node that was denied a partner must stay in its place.
    static std::vector<quint32> plainTwins(const graphs::Graph& graph, quint32 denied = graphs::none) {
        const graphs::Topology topology(graph, graph.directed);
        std::vector<quint32> images(graph.ids.size());
        std::iota(images.begin(), images.end(), 0);
        std::vector<std::set<quint32>> orbits(images.size());
        for (bool isNew = true; isNew; isNew = std::ranges::next_permutation(images).found) {
            const bool keepsEdges = std::ranges::all_of(graph.edges, [&](graphs::Edge edge) {
                return topology.edgeBetween(images[edge.source], images[edge.target]) != graphs::none;
            });
            const bool keepsDenial = denied == graphs::none || images[denied] == denied;
            for (std::size_t node = 0; keepsEdges && keepsDenial && node < images.size(); ++node) {
                orbits[node].insert(images[node]);
            }
        }
        std::vector<quint32> twins(orbits.size());
        std::ranges::transform(orbits, twins.begin(), [](const auto& orbit) { return quint32(orbit.size() - 1); });
        return twins;
    }

private slots:
    void twinsAreThoseThatSomePermutationExchanges() {
        graphs::Random random(1);
        for (int trial = 0; trial < 120; ++trial) {
            // Edges along permutations give equal degrees, where looking alike says least.
            const bool directed = trial % 2 == 0;
            std::set<std::pair<int, int>> edges;
            std::vector<int> next{0, 1, 2, 3, 4, 5, 6};
            for (int round = 0; round <= trial % 3; ++round) {
                random.shuffle(next);
                for (int node = 0; node < 7; ++node) {
                    const int other = next[std::size_t(node)];
                    edges.insert(directed || node < other ? std::pair(node, other) : std::pair(other, node));
                }
            }
            QString words;
            for (const auto& [from, to] : edges) {
                words += QStringLiteral(" n%1>n%2").arg(from).arg(to);
            }
            const auto pair = compared(graphOf(words, directed), graphOf("x", directed));
            QCOMPARE(countTwins(*pair, {*pair, {}}).shown.original, plainTwins(*pair->graphs().original));
            if (trial % 5 == 0) {
                const graphs::Graph& graph = *pair->graphs().original;
                QCOMPARE(countTwins(*pair, {*pair, {{"n3", "x", Verdict::Rejected}}}).shown.original,
                         plainTwins(graph, graph.ids.find(QStringLiteral("n3"))));
            }
        }
    }

    void aRegularGraphWithoutSymmetryIsLinkedSurely() {
        const QString frucht = "a>b b>c c>d d>e e>f f>g g>h h>i i>j j>k k>l l>a a>h b>l c>k d>f e>j g>i";
        for (quint64 seed = 0; seed < 5; ++seed) {
            const Trial trial(graphOf(frucht, false), 0, seed);
            const graphs::Matching matching = matched(trial.comparison);
            QCOMPARE(matching.twins.original, std::vector<quint32>(12));
            QCOMPARE(trial.metricsOf({}).strict(), 1.0);
            QVERIFY(std::ranges::min(matching.counterparts, {}, &graphs::Candidate::score).score > 0.9);
        }
    }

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
                    .endsWith("It is one of 2 nodes that are indistinguishable by symmetry, so the choice among them "
                              "is arbitrary."));
        QCOMPARE(matched(comparison, {}, {.pins = {{"a", "p"}}}).twins.original, std::vector<quint32>(5));
    }

    void aRejectionTellsTwinsApart() {
        const auto comparison = compared(graphOf("h>a h>b a>c b>d"), graphOf("k>p k>q p>r q>s"));
        const graphs::Matching matching = matched(comparison, {}, {.pins = {{"a", "p", Verdict::Rejected}}});
        QCOMPARE(matching.twins.original, std::vector<quint32>(5));
        QCOMPARE(matching.twins.perturbed, std::vector<quint32>(5));
        QCOMPARE(comparison->graph(graphs::Side::Perturbed).id(matching.counterparts[1].node), "q");
        QVERIFY(matching.counterparts[1].score > 0.5);

        const auto stars = compared(graphOf("h>a h>b h>c"), graphOf("k>p k>q k>r"));
        QCOMPARE(matched(stars, {}, {.pins = {{"a", "p", Verdict::Rejected}}}).twins.original,
                 (std::vector<quint32>{0, 0, 1, 1}));
        QCOMPARE(matched(stars, {}, {.pins = {{"a", "p", Verdict::Rejected}, {"c", "p"}}}).twins.original,
                 (std::vector<quint32>{0, 1, 1, 0}));
    }
};

LW_REGISTER_TEST(SymmetryTest)

} // namespace lw::test

#include "symmetry_test.moc"
