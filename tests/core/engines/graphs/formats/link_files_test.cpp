#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/formats/link_input.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class LinkFilesTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    // Node 3 was removed and its id given to a new node.
    const graphs::SharedComparison m_pair =
        compared(graphOf("1:v=1 2:v=2 3:v=3 1>2 3>1 3>2"), graphOf("1:v=1 2:v=9 3:v=7 1>2 1>3"));
    const graphs::Links m_right = linksOfMapping(*m_pair, std::array{0U, 1U, graphs::none});

    graphs::Truth truthIn(const QByteArray& content) const {
        return readTruth(m_folder.write("t", content), *m_pair, Progress());
    }

private slots:
    void readsEveryFormOfTruth_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray golden = "Nodes:\n\tModified: [2]\n\tRemoved: [3]\n\tAdded:\n\t\t1: "
                                  "3\nEdges:\n\tModified:\n\tRemoved:\n\t\t3: 1\n\t\t3: 2\n";
        QTest::newRow("golden") << golden;
        QTest::newRow("golden with spaces") << QByteArray(golden).replace("\t", "  ").replace("\n", "\r\n");
        QTest::newRow("named columns") << QByteArray("perturbed,original\n1,1\n2,2\n,3\n");
        QTest::newRow("other names") << QByteArray("old;new\n1;1\n2;2\n3;\n");
        QTest::newRow("the later first") << QByteArray("Pairs\n\nNew,Old,Sure\n1,1,y\n2,2,y\n,3,n\n");
        QTest::newRow("no header") << QByteArray("1,1\n2,2\n3,\n");
        QTest::newRow("spaces") << QByteArray("# pairs\n1 1\n2 2\n3\n");
    }

    void readsEveryFormOfTruth() {
        QFETCH(QByteArray, content);
        const graphs::Metrics metrics = measure(m_right, truthIn(content));
        QCOMPARE(metrics.strict(), 1.0);
        QCOMPARE(metrics.rtl(), 8);
    }

    void writtenLinksAreATruthAnAnswerAndAnchors() {
        for (const QString& path : {m_folder.path("links.csv"), m_folder.path("links.xlsx")}) {
            io::writeTable(path, linkTable(*m_pair, m_right), Progress());
            QCOMPARE(measure(readAnswer(path, *m_pair, Progress()), readTruth(path, *m_pair, Progress())).strict(),
                     1.0);
            QCOMPARE(readAnchors(path, *m_pair, Progress()),
                     (graphs::Pins{{"1", "1"}, {"2", "2"}, {"3", ""}, {"", "3"}}));
        }
        QVERIFY(contentOf(m_folder.path("links.csv"))
                    .startsWith("kind,original,perturbed,label,score\nnode,1,1,matched,1\n"));
        QVERIFY(contentOf(m_folder.path("links.csv")).contains("\nedge,3->1,,removed,1\n"));
    }

    void refusesATruthOfOtherGraphs() {
        QVERIFY(errorOf([&] {
                    truthIn("original,perturbed\n1,1\n2,8\n");
                }).contains("t:3: \"8\" is not in the new version"));
        QVERIFY(errorOf([&] {
                    truthIn("original,perturbed\n1,1\n2,1\n");
                }).contains("t:3: \"1\" appears in more than one row"));
        QVERIFY(errorOf([&] { truthIn("Nodes:\n\tRemoved: [2]\n"); }).contains("whether node 2 was removed"));
        QVERIFY(errorOf([&] {
                    truthIn("Nodes:\n\tRemoved: [2\n");
                }).contains("t:2: this line does not belong in a golden YAML file"));
        QVERIFY(errorOf([&] {
                    truthIn("kind,original,perturbed,label\nnode,1,,matched\n");
                }).contains("t:2: the ids in this row do not fit the label"));
    }

    void aFirstPairIsNotTakenForTheHeader() {
        const auto pair = compared(graphOf("ann>bob"), graphOf("ann>cy"));
        const auto anchorsIn = [&](const QByteArray& content) {
            return readAnchors(m_folder.write("a.csv", content), *pair, Progress());
        };
        QCOMPARE(anchorsIn("bob,cy\n"), (graphs::Pins{{"bob", "cy"}}));
        QCOMPARE(anchorsIn(",cy\nann,ann\n"), (graphs::Pins{{"", "cy"}, {"ann", "ann"}}));
        QVERIFY(
            errorOf([&] { anchorsIn("Bob,Cy\nann,ann\n"); }).contains("a.csv:1: \"Bob\" is not in the old version"));
        QVERIFY(errorOf([&] { truthIn("original,perturbed\n"); }).contains("lists no nodes"));
    }

    void anUnknownCounterpartInAnAnswerIsMerelyWrong() {
        const QString path = m_folder.write("a.csv", "kind,original,perturbed,label,score\nnode,1,99,matched,1\n");
        QCOMPARE(measure(readAnswer(path, *m_pair, Progress()), graphs::Truth(*m_pair, m_right)).wtl, 1);
    }

    void twoColumnsMayClaimANodeTwice() {
        const QString path = m_folder.write("two.csv", "1,1\n2,1\n3,99\n");
        const graphs::Metrics metrics = measure(readAnswer(path, *m_pair, Progress()), graphs::Truth(*m_pair, m_right));
        QCOMPARE(metrics.conflicts, 1);
        QCOMPARE(metrics.accuracy.nodes, 0.5);
        QCOMPARE(metrics.byLabel.nodes.at(std::size_t(graphs::Label::Removed)).right, 0);
    }

    void metricsAlsoLeaveAsTheReplacedToolsLines() {
        writeMetrics(m_folder.path("m.txt"), measure(m_right, graphs::Truth(*m_pair, m_right)), Progress());
        QVERIFY(contentOf(m_folder.path("m.txt")).contains("RTL\t8\nACC\t0.25\nBLTR\t0\nVPR\t1\n"));
    }
};

LW_REGISTER_TEST(LinkFilesTest)

} // namespace lw::test

#include "link_files_test.moc"
