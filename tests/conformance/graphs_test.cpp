#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/formats/import.h"
#include "core/engines/graphs/formats/link_input.h"
#include "core/engines/graphs/methods/methods.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

namespace lw::test {

class GraphsTest : public QObject {
    Q_OBJECT

    static QString file(const QString& relative) { return sharedPath("graphs/real/" + relative); }

    static graphs::SharedComparison pairOf(const QString& original, const QString& perturbed,
                                           const QVariantMap& settings = {}) {
        QStringList notes;
        return std::make_shared<const graphs::Comparison>(
            graphs::readGraphs({{original}, {perturbed}}, {}, notes, Progress()),
            graphs::comparisonSettingsOf(settings), Progress());
    }

    static graphs::Metrics metricsOf(const graphs::SharedComparison& pair, const QString& truth) {
        const graphs::Matching matching = graphs::methods().front().run(pair, {}, {}, Progress());
        return measure(labelLinks(matching, {}, {}), readTruth(truth, *pair, Progress()));
    }

    static void checkTruthCounts(const graphs::Truth& truth, const QJsonValue& expected) {
        const graphs::Metrics metrics = measure({}, truth);
        for (const graphs::Kind kind : graphs::kinds) {
            for (const graphs::Label label : graphs::labels) {
                QCOMPARE(metrics.byLabel[kind].at(std::size_t(label)).expected,
                         expected[keyOf(kind)][keyOf(label)].toInteger());
            }
        }
    }

private slots:
    void everyFolderReadsWithItsCountsAndIsTracedExactly_data() {
        QTest::addColumn<QString>("folder");
        const QStringList names = QDir(file("netgamesim")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!names.isEmpty());
        for (const QString& name : names) {
            QTest::newRow(qPrintable(name)) << file("netgamesim/" + name + u'/');
        }
    }

    void everyFolderReadsWithItsCountsAndIsTracedExactly() {
        QFETCH(QString, folder);
        const QJsonDocument expected = QJsonDocument::fromJson(contentOf(folder + "expected.json"));
        const bool isShards = expected["truth"].isUndefined();
        const QString original = folder + expected["original"]["file"].toString("nodes.shards");
        const QString perturbed = isShards ? QString() : folder + expected["perturbed"]["file"].toString();
        const auto pair = pairOf(original, perturbed);
        for (const auto& [side, name] :
             {std::pair(graphs::Side::Original, "original"), {graphs::Side::Perturbed, "perturbed"}}) {
            QCOMPARE(qint64(pair->nodeCount(side)), expected[name]["nodes"].toInteger());
            QCOMPARE(std::ssize(pair->graph(side).edges), expected[name]["edges"].toInteger());
        }
        const graphs::Truth truth = readTruth(folder + "golden.yaml", *pair, Progress());
        if (isShards) {
            return;
        }
        checkTruthCounts(truth, expected["truth"]);
        const graphs::Golden golden = graphs::readGolden(folder + "golden.yaml", Progress());
        for (const graphs::Kind kind : graphs::kinds) {
            QCOMPARE(std::ssize(golden.modified[kind]),
                     expected["golden_entries"][keyOf(kind) + "s_modified"].toInteger());
            QCOMPARE(std::ssize(golden.removed[kind]),
                     expected["golden_entries"][keyOf(kind) + "s_removed"].toInteger());
            QCOMPARE(std::ssize(golden.added[kind]), expected["golden_entries"][keyOf(kind) + "s_added"].toInteger());
        }
        QCOMPARE(metricsOf(pair, folder + "golden.yaml").strict(), 1.0);
        if (QFile::exists(folder + "truth.csv")) {
            QCOMPARE(metricsOf(pairOf(original, perturbed, {{"ids", "ignore"}}), folder + "truth.csv").strict(), 1.0);
        }
    }

    void nodeShardsAreWrittenByteForByteAndBothReadBack() {
        const QString folder = file("netgamesim/ngs-60/");
        const Scratch scratch;
        writeShards(scratch.path("s"), pairOf(folder + "original.ngs", folder + "perturbed.ngs")->graphs(), Progress());
        QVERIFY(contentOf(scratch.path("s/nodes.shards")) == contentOf(folder + "nodes.shards"));
        QCOMPARE(metricsOf(pairOf(folder + "nodes.shards", folder + "edges.shards"), folder + "truth.csv").strict(),
                 1.0);
    }

    void alignsARealNetworkWithoutAttributes() {
        const auto pair = pairOf(file("alignment/arenas/original.edges"), file("alignment/arenas/perturbed.edges"),
                                 {{"undirected", true}});
        QVERIFY(metricsOf(pair, file("alignment/arenas/pairs.csv")).accuracy.nodes >= 0.96);
    }
};

LW_REGISTER_TEST(GraphsTest)

} // namespace lw::test

#include "graphs_test.moc"
