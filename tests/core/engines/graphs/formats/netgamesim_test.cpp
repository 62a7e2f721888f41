#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/formats/import.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class NetGameSimTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    graphs::Graph read(const QByteArray& content) const {
        QStringList notes;
        return graphs::readGraph({m_folder.write("g.ngs", content)}, {}, notes, Progress());
    }

    /// With apostrophes for quotes, since moc loses its way in raw strings that have an odd number of those.
    graphs::Graph readJson(QByteArray content) const { return read(content.replace('\'', '"')); }

    /// A list of two nodes and an edge between them, as Java would serialize it.
    static QByteArray binaryGraph() {
        const auto hex = [](const char* digits) { return QByteArray::fromHex(digits); };
        const auto text = [](const QByteArray& word) { return QByteArray(1, 0) + char(word.size()) + word; };
        const auto describe = [&](const char* name, const char* flagsAndCount, const QByteArray& fields) {
            return hex("7372") + text(name) + QByteArray(8, 0) + hex(flagsAndCount) + fields + hex("7870");
        };
        const QByteArray end = hex("74") + text("LNode;");
        return hex("aced0005") + describe("Proxy", "030000", {}) + hex("7704 00000003") +
               describe("a.NodeObject", "020002", 'I' + text("id") + 'D' + text("storedValue")) +
               hex("00000007 3fe0000000000000") + hex("73 71007e0002 00000008 3fd0000000000000") +
               describe("a.Action", "020003",
                        'I' + text("fromId") + 'L' + text("fromNode") + end + 'L' + text("toNode") + end) +
               hex("00000063 71007e0004 71007e0003 78");
    }

private slots:
    void readsTheBinaryFormAsData() {
        QCOMPARE(wordsOf(read(binaryGraph())),
                 "7:storedValue=0.5,valuableData=false 8:storedValue=0.25,valuableData=false 8>7:fromId=99");
    }

    void damagedBinaryFilesAreRefusedOrReadButNeverCrash() {
        const QByteArray whole = binaryGraph();
        for (qsizetype at = 4; at < whole.size(); ++at) {
            QVERIFY(errorOf([&] { read(whole.first(at)); }).contains("it is cut short"));
            for (const char byte : {'\0', '\x71', '\x73', '\xFF'}) {
                errorOf([&] { read(QByteArray(whole).replace(at, 1, QByteArray(1, byte))); });
            }
        }
        QVERIFY(errorOf([&] { read(whole.first(4) + QByteArray(9999, '\x73')); }).contains("nested deeper"));
    }

    void jsonTakesAttributesFromTheNodeListOnly() {
        QCOMPARE(wordsOf(readJson(
                     "[{'id':1,'storedValue':7.81E-4},{'id':2,'storedValue':1.0}]"
                     "\n"
                     "[{'fromNode':{'id':2,'storedValue':9},'toNode':{'id':1},'toId':5,'resultingValue':null}]")),
                 "1:storedValue=0.000781,valuableData=false 2:storedValue=1,valuableData=false 2>1:toId=5");
    }

    void jsonIsTheSameWhereverItsPiecesEnd() {
        for (const QByteArray separator : {",", " ,\r\n "}) {
            QByteArrayList records;
            for (int node = 0; node < 12'000; ++node) {
                records << "{'id':" + QByteArray::number(node) + ",'text':'},{ \\' ] \\\\','list':[{},{}]}";
            }
            const graphs::Graph graph = readJson('[' + records.join(separator) + "]\n[]");
            QCOMPARE(graph.ids.size(), 12'000U);
            QVERIFY(wordsOf(graph).endsWith(" 11999:text=},{ \" ] \\,list=[{},{}]"));
        }
    }

    void refusesOtherJson() {
        for (const char* content : {"[{'id':1}]", "[{'id':1},{'id':1}] []", "[{'id':1},{'id'", "[{'id':1}] [{}]",
                                    "[{'id':1}] [] []", "[{'id':1,}] []"}) {
            QVERIFY2(errorOf([&] { readJson(content); }).contains("g.ngs:1: is not in NetGameSim's JSON format"),
                     content);
        }
    }

    void shardsHoldBothGraphsAndReadBack() {
        graphs::writeShards(m_folder.path("s"),
                            {graphOf("1:properties=4|4,childHashes=-5|6 2 1>2:cost=0.5"), graphOf("3")}, Progress());
        const QByteArray nodes = contentOf(m_folder.path("s/nodes.shards"));
        QCOMPARE(nodes.count('\n'), 400);
        QVERIFY(nodes.contains("\n(1, 0, 1, List(-5, 6), List(4, 4))\t|(3, 0, 0, List(), List())\t\n"));
        QStringList notes;
        const auto both = graphs::readGraphs({{m_folder.path("s/nodes.shards")}, {m_folder.path("s/edges.shards")}}, {},
                                             notes, Progress());
        QCOMPARE(wordsOf(*both.original),
                 "1:inDegree=0,outDegree=1,properties=4 4,childHashes=-5 6 2:inDegree=1,outDegree=0 1>2:cost=0.5");
        QCOMPARE(wordsOf(*both.perturbed), "3:inDegree=0,outDegree=0");
        QVERIFY(errorOf([&] {
                    graphs::writeShards(m_folder.path("t"), {graphOf("a,b"), graphOf("c")}, Progress());
                }).contains("\"a,b\" cannot be written to a shard file"));
    }
};

LW_REGISTER_TEST(NetGameSimTest)

} // namespace lw::test

#include "netgamesim_test.moc"
