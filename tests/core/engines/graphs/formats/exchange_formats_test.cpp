#include "core/engines/graphs/formats/import.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

/// Tests GEXF, JSON, Pajek and matrices, and the formats that are refused by name.
class ExchangeFormatsTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    QString read(const QByteArray& content, const QString& name = "g", const QVariantMap& options = {}) const {
        const QString path = m_folder.write(name, content);
        QString words;
        QStringList notes;
        const QString error = errorOf([&] { words = wordsOf(graphs::readGraph({path}, options, notes, Progress())); });
        return error.isEmpty() ? words : error.section(u'/', path.count(u'/'));
    }

    static void row(const char* name, const QByteArray& content, const char* expected) {
        QTest::newRow(name) << content << expected;
    }

private slots:
    void readsEachFormatByItsContent_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        row("GEXF",
            "<?xml version='1.0'?><!-- a > b --><gexf><graph defaultedgetype='directed'><attributes class='node'>"
            "<attribute id='0' title='on' type='boolean'><default>1</default></attribute></attributes>"
            "<attributes class='edge'><attribute id='0' title='km' type='integer'/></attributes>"
            "<nodes><node id='a' label='A'><attvalues><attvalue for='0' value='False'/></attvalues></node><node "
            "id='b'/></nodes>"
            "<edges><edge id='7' source='a' target='b' weight='2.50'><attvalues><attvalue for='0' "
            "value='03'/></attvalues></edge>"
            "<edge source='b' target='b'/></edges></graph></gexf>",
            "a:on=false,label=A b:on=true a>b:weight=2.5,km=3 b>b:weight=1");
        row("GEXF is undirected by default", "<gexf><graph><edges><edge source='a' target='b'/></edges></graph></gexf>",
            "a b a-b:weight=1");
        row("GEXF mutual", "<gexf><graph><edges><edge source='a' target='b' type='mutual'/></edges></graph></gexf>",
            "a b a>b:weight=1 b>a:weight=1");
        row("GEXF hierarchy",
            "<gexf><graph><nodes><node id='a'><nodes><node id='b' label='B'/></nodes></node><node id='c' "
            "pid='b'/></nodes></graph></gexf>",
            "a b:parent=a,label=B c:parent=b");
        row("GEXF over time",
            "<gexf><graph><nodes><node id='a'><attvalues><attvalue for='n' value='1' end='3'/><attvalue for='n' "
            "value='2' start='4'/></attvalues></node></nodes></graph></gexf>",
            "a:n=1 [, 3]; 2 [4, ]");
        row("node-link",
            R"({"directed": true, "graph": {"nodes": 1}, "nodes": [{"id": "a", "box": {"w": 2.0}}, {"id": 7}],)"
            R"( "links": [{"w": 1.5, "source": "a", "target": 7}]})",
            "a:box.w=2 7 a>7:w=1.5");
        row("node-link with sorted keys and tuples",
            R"({"directed": false, "edges": [{"source": [0, 0], "target": [0, 1]}], "nodes": [{"id": [0, 0]}, {"id": [0, 1]}]})",
            "(0, 0) (0, 1) (0, 0)-(0, 1)");
        row("node-link with numbers as ids",
            R"({"nodes": [{"id": 1, "name": "x"}, {"id": 0}], "links": [{"source": 1, "target": 0}]})",
            "1:name=x 0 1>0");
        row("links by place", R"({"nodes": [{"id": "a"}, {"id": "b"}], "links": [{"source": 1, "target": 0}]})",
            "a b b>a");
        row("D3 with names", R"({"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 1, "target": "a"}]})",
            "a b b>a");
        row("D3 with a name twice",
            R"({"nodes": [{"name": "a"}, {"name": "b"}, {"name": "a"}], "links": [{"source": 2, "target": 1}]})",
            "a b a (2) a (2)>b");
        row("Cytoscape.js",
            R"([{"data": {"id": "e", "source": "a", "target": "b"}}, {"data": {"id": "a", "source": "web"}}])",
            "a:source=web b a>b");
        row("Cytoscape from networkx",
            R"({"data": [], "directed": false, "elements": {"nodes": [{"data": {"id": "1", "name": "x"}}], "edges": [{"data": {"source": 1, "target": 1}}]}})",
            "1:name=x 1-1");
        row("Cytoscape's own",
            R"({"data": {"name": "n"}, "elements": {"nodes": [{"data": {"id": "63", "SUID": 63, "name": "a"}, "position": {"x": 1}}],)"
            R"( "edges": [{"data": {"id": "9", "source": "63", "target": "63"}}]}})",
            "a:SUID=63 a>a");
        row("Pajek from networkx",
            "*vertices 2\n1 \"a \"b\"\" 0.0 0.0 ellipse kind \"c d\"\n2 e 0.0 0.0 box\n*arcs\n1 2 2.5 rel f\n",
            "a \"b\":x=0,y=0,shape=ellipse,kind=c d e:x=0,y=0,shape=box a \"b\">e:weight=2.5,rel=f");
        row("Pajek without labels", "% c\r\n*Network n\r\n*Vertices 3\r\n*Arcs\r\n*Edgeslist\r\n1 2 3\r\n",
            "1 2 3 1-2:weight=1 1-3:weight=1");
        row("Pajek with relations and times",
            "*Vertices 2\n1 \"a\" [1-3, 5]\n2 \"a\"\n*Arcs :1 \"likes\"\n1 2\n*Arcs\n2: 2 1 4 [2]\n",
            "1:label=a,time=[1-3, 5] 2:label=a 1>2:weight=1,relation=likes 2>1:weight=4,relation=2,time=[2]");
        row("Pajek matrix", "*Vertices 2\n*Matrix\n0 2\n0 0\n", "1 2 1>2:weight=2");
        row("Pajek matrix of two modes", "*Vertices 3 1\n*Matrix\n0 1\n", "1 2 3 1-3:weight=1");
        row("matrix", ",A,B,C\nA,0,1,0\nB,0,0,2.5\nC,0,0,0\n", "A B C A>B:weight=1 B>C:weight=2.5");
        row("matrix with gaps, in another order", ";A;B\nB;0,5;\nA;;x\n", "A B B>A:weight=0.5 A>B:weight=x");
        row("matrix with a word in its corner", "id\tsource\ttarget\nsource\t0\t1\ntarget\t0\t0\n",
            "source target source>target:weight=1");
        row("matrix of numbered nodes", ",0,1\n0,0.0,1.0\n1,0.0,0.0\n", "0 1 0>1:weight=1");
        row("matrix from R", "\"a\" \"b\"\n\"a\" 0 1\n\"b\" 0 0\n", "a b a>b:weight=1");
        row("matrix without names of rows", "a,b,c\n0,1,0\n0,0,0\n3,0,0\n", "a b c a>b:weight=1 c>a:weight=3");
        row("matrix without names", "# numpy\n0 1 1\n1 0 0\n1.0e+00 0 0\n",
            "0 1 2 0>1:weight=1 0>2:weight=1 1>0:weight=1 2>0:weight=1");
        row("three weighted edges", "1 2 3\n2 3 1\n3 1 2\n", "1 2 3 1>2:weight=3 2>3:weight=1 3>1:weight=2");
        row("two edges", "0 1\n1 0\n", "0 1 0>1 1>0");
        row("edges with pandas' index", ",source,target\n0,1,2\n1,2,3\n", "1 2 3 1>2:Column 1=0 2>3:Column 1=1");
        row("edges under comments", "# first\n1 2\n#\n# second\n2 3\n", "1 2 3 1>2 2>3");
    }

    void readsEachFormatByItsContent() {
        QFETCH(QByteArray, content);
        QTEST(read(content), "expected");
    }

    void saysWhereAndWhyAFileIsRefused_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        row("GEXF twice", "<gexf><graph><nodes><node id='a'/>\n<node id='a'/></nodes></graph></gexf>",
            "g:2: two nodes have the id \"a\"");
        row("half a link", "{\"nodes\": [{\"id\": 1}], \"links\": [\n{\"source\": 1}]}",
            "g:2: this node or edge has no \"target\"");
        row("no links", R"({"nodes": [{"id": 1}], "arcs": []})", "g: has no list of \"links\"");
        row("adjacency JSON", R"({"nodes": [{"id": 1}], "adjacency": [[]]})", "g: is networkx's adjacency JSON");
        row("Pajek stranger", "*Vertices 2\n*Arcs\n1 3\n", "g:3: no node has the number \"3\"");
        row("Pajek too large", "*Vertices 99999999999\n", "g:1: has more than the limit");
        row("Pajek project", "*Network a\n*Vertices 1\n*Partition b\n",
            "g:3: the section \"*Partition\" cannot be read");
        row("Pajek cut short", "*Vertices 2\n*Matrix\n0 1", "g:3: the matrix that ends here does not have a row");
        row("matrix of other nodes", ",x,y\na,1,0\nb,0,1\n", "g: looks like a matrix, but");
        row("matrix cut short", "0 1 1 0\n1 0 0 0\n1 0 0 1\n", "g: looks like a matrix, but");
        row("Gephi's adjacency list", "ann;bob\nbob;cy;dee\ncy;ann;dee;eve\n", "g: has rows of different lengths");
        row("TGF", "1 Order\n2 Billing\n#\n1 2\n", "g: is in the format TGF");
        row("LGL", "# ann\nbob\ncy\n# bob\ncy 2\n", "g: is in the format LGL");
        row("DL", "DL n=3\nformat = edgelist1\ndata:\n1 2\n", "g: is in the format UCINET DL");
        row("Matrix Market", "%%MatrixMarket matrix\n2 2 1\n1 2 1\n", "g: is in the format Matrix Market");
        row("DIMACS", "c a graph\np edge 2 1\ne 1 2\n", "g: is in the format DIMACS");
        row("GDF", "nodedef>name VARCHAR,label VARCHAR\na,b\n", "g: is in the format GDF");
        row("multiline", "# networkx\na 1\nb {}\nb 0\n", "g: is in the format multiline_adjlist");
        row("triples", "<urn:a> <urn:b> <urn:c> .\n", "g: is in the format RDF");
    }

    void saysWhereAndWhyAFileIsRefused() {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        QCOMPARE(read(content).left(expected.size()), expected);
    }

    void anEndingNamesAFormatThatHasNoSign() {
        QVERIFY(read("2 1\n2\n1\n", "g.metis").contains("is in the format METIS"));
    }

    void theHeaderOptionMakesEachRowAnEdge() {
        QCOMPARE(read("a,b\nb,c,uses\n", "g", {{"header", "none"}}), "a b c a>b b>c:Column 3=uses");
        QCOMPARE(read("0 1 1\n1 0 0\n1 1 0\n", "g", {{"header", "none"}}),
                 "0 1 0>1:weight=1 1>0:weight=0 1>1:weight=0");
    }

    void otherJsonIsNoGraph() {
        const QString path =
            m_folder.write("g", R"({"data": {"issues": {"nodes": [{"id": 1}]}}, "elements": [{"id": 2}]})");
        QCOMPARE(graphs::formatOf(path), graphs::Format::NetGameSimJson);
    }
};

LW_REGISTER_TEST(ExchangeFormatsTest)

} // namespace lw::test

#include "exchange_formats_test.moc"
