#include "core/engines/graphs/formats/export.h"
#include "core/engines/graphs/formats/import.h"
#include "core/engines/graphs/graph_builder.h"
#include "tests/core/engines/graphs/invented_graphs.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class GraphInputTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    QString read(const graphs::GraphFile& file, const QVariantMap& options = {}) const {
        QString words;
        QStringList notes;
        const QString error = errorOf([&] { words = wordsOf(readGraph(file, options, notes, Progress())); });
        return error.isEmpty() ? words : error.section(u'/', file.path.count(u'/'));
    }

    static void row(const char* name, const QByteArray& content, const char* expected) {
        QTest::newRow(name) << content << expected;
    }

private slots:
    void theFormatsNameTheirEndings() {
        QStringList suffixes = graphs::importSuffixes();
        suffixes.sort();
        QCOMPARE(suffixes.join(u' '), "adjlist csv cyjs dot edgelist edges gexf gml graphml gv json net ngs paj "
                                      "perturbed shards sif tsv txt xlsx xml");
    }

    void readsEachFormatByItsContent_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        row("DOT chain",
            "/* c */ digraph G { rankdir=LR; node [s=1]; a -> b:port:n -> \"c \\\"d\" [w=2.5, k=\"x\" + \"y\"] // e\n "
            "}",
            "a:s=1 b:s=1 c \"d:s=1 a>b:w=2.5,k=xy b>c \"d:w=2.5,k=xy");
        row("DOT subgraph", "graph { a -- {b c}; subgraph s { node [k=1] d } e [label=<<b>x</b>>] }",
            "a b c d:k=1 e:label=<b>x</b> a-b a-c");
        row("DOT strict", "strict graph { a -- b [w=1]; b -- a [w=2]; -1 -- -1 }", "a b -1 a-b:w=2 -1--1");
        row("DOT subgraph opened again",
            "digraph { subgraph s { node [k=1] a } x -> subgraph s {} node [k=2 j=3] subgraph s { b } }",
            "a:k=1 x b:k=1,j=3 x>a");
        row("DOT subgraphs of one name in two parents",
            "digraph { subgraph s { a } subgraph t { subgraph s { b } } x -> subgraph s {} y -> subgraph t {} }",
            "a b x y x>a y>b");
        row("DOT subgraph at both ends", "digraph { subgraph s { a } -> subgraph s { b } }", "a b a>a a>b b>a b>b");
        row("DOT attributes after a subgraph", "digraph { {a b} [k=1] c, d [k=2] }", "a b c:k=2 d:k=2");
        row("DOT edge keys", "graph { a -- b [key=k w=1] b -- a [key=k v=2] a -- b [key=j] a -- b }",
            "a b a-b:key=k,w=1,v=2 a-b:key=j a-b");
        row("DOT strict with keys", "strict digraph { a -> b [key=k w=1] a -> b [key=j w=2] a -> b [v=3] }",
            "a b a>b:key=k,w=1,v=3");
        row("DOT in Latin-1", "digraph { charset=\"ISO-8859-1\"; \"K\xFC\" -> b }", "Kü b Kü>b");
        row("GML from networkx",
            "graph [ node [ id 0 label \"tank\" ] node [ id 1 label \"pump\" n 2 ] edge [ source 0 target 1 ] ]",
            "tank pump:n=2 tank-pump");
        row("GML with labels that repeat", "graph [ node [ id 0 label \"C\" ] node [ id 1 label \"C\" ] ]",
            "0:label=C 1:label=C");
        row("accents in two spellings", "source,target\nCafe\xCC\x81,b\nCaf\xC3\xA9,c\n",
            "Cafe\xCC\x81 b c Cafe\xCC\x81>b Cafe\xCC\x81>c");
        row("units in brackets", "source,target,w\n(id),(id),kg\na,b,5\n", "a b a>b:w=5");
        row("units below blank ids", "source,target,w\n,,km/h\na,b,5\n", "a b a>b:w=5");
        row("units above numbered nodes", "source,target,w\nid,id,kg\n1,2,5\n", "1 2 1>2:w=5");
        row("a word as the first weight", "source,target,w\nx,y,high\na,b,5\n", "x y a b x>y:w=high a>b:w=5");
        row("a hexadecimal id", "1e2 100\n", "1e2 100 1e2>100");
        row("GML",
            "Creator \"x\"\ngraph [ directed 1 # note\n node [ id 1 label \"A &amp; &#233;\" graphics [ x 1.50 ] "
            "]\nnode [ id 2 ] edge [ source 1 target 2 id 9 w 3 ] ]",
            "1:graphics.x=1.5,label=A & é 2 1>2:w=3");
        row("GraphML",
            "<graphml><key id='k' for='node' attr.name='on' attr.type='boolean'><default>False</default></key><key "
            "id='w' for='edge' attr.type='double'/>"
            "<graph edgedefault='undirected'><edge source='a' target='b'><data key='w'>1e1</data></edge>"
            "<node id='a'><data key='k'>1</data><graph><node id='b'/></graph></node></graph></graphml>",
            "a:on=true b:on=false a-b:w=10");
        row("edge list", "# comment\r\n1 2\r\n2  3 0.5\r\n\r\n9\r\n1 2", "1 2 3 9 1>2 2>3:weight=0.5 1>2");
        row("edge list with tabs", "from\tto\tkm\nNew York\tBoston\t306\n", "New York Boston New York>Boston:km=306");
        row("arrows", "a -> b\nc <- b 2\n", "a b c a>b b>c:weight=2");
        row("chains of arrows", "a -> b <- c 2\nc->d->e\n", "a b c d e a>b c>b:weight=2 c>d d>e");
        row("round number as R writes it", "7 1e+05\n", "7 1e+05 7>1e+05");
        row("quoted names", "\"New York\" \"Salem\" 3\n", "New York Salem New York>Salem:weight=3");
        row("Markdown table", "| source | target |\n|---|:---:|\n| a | b |\n", "a b a>b");
        row("Gephi", "Source,Target,Type\na,b,Undirected\n", "a b a-b:Type=Undirected");
        row("edge table", "\xEF\xBB\xBFWeight;Target;Source\n3;b;a\n", "a b a>b:Weight=3");
        row("edge table with totals", "source,target,km\na,b,3\nTotal,,3\n", "a b a>b:km=3");
        row("fenced edge table", "```csv\nsource,target\na,b\n```\n", "a b a>b");
        row("fenced edge list", "```\na b\n```\n", "a b a>b");
        row("fenced DOT", "```dot\ndigraph { a -> b }\n```\n", "a b a>b");
        row("fenced GML", "```gml\ngraph [ node [ id 1 ] ]\n```\n", "1");
        row("GML entities", "graph [ node [ id 1 label \"&Auml;&szlig;&yuml; R&D; &amp;lt;\" ] ]",
            "1:label=Äßÿ R&D; &lt;");
        row("GraphML with a nested direction",
            "<graphml><graph edgedefault='undirected'><node id='a'><graph edgedefault='directed'><node id='b'/>"
            "<edge source='a' target='b'/></graph></node></graph></graphml>",
            "a b a>b");
        row("GraphML types",
            "<graphml><key id='i' attr.type='long'/><key id='b' attr.type='boolean'/><graph>"
            "<node id='a'><data key='i'>+007</data><data key='b'>maybe</data></node>"
            "<node id='b'><data key='i'>9007199254740993</data></node></graph></graphml>",
            "a:i=7,b=maybe b:i=9007199254740993");
        row("GraphML domains",
            "<graphml><key id='0' for='node' attr.name='size'/><key id='0' for='edge' attr.name='km'/>"
            "<key id='a' for='all'><default>1</default></key><key id='g' for='graph'><default>2</default></key>"
            "<graph><node id='a'><data key='0'>3</data></node><edge source='a' target='a'><data key='0'>4</data></edge>"
            "</graph></graphml>",
            "a:a=1,size=3 a>a:a=1,km=4");
        row("GraphML ports and an edge's own direction",
            "<graphml><graph edgedefault='undirected'><node id='a'><port name='p'><data key='k'>1</data></port></node>"
            "<node id='b'/><edge source='a' sourceport='p' target='b' directed='True'/></graph></graphml>",
            "a b a>b");
        row("sections as ids", "2 2.0\n2 2.1\n", "2 2.0 2.1 2>2.0 2>2.1");
        row("a node named graph", "graph theory\n", "graph theory graph>theory");
        row("large ids in JSON",
            R"([{"id":9007199254740993},{"id":4000000000}] [{"fromNode":{"id":4000000000},)"
            R"("toNode":{"id":9007199254740993}}])",
            "9007199254740993 4000000000 4000000000>9007199254740993");
        row("edge table with local numbers and dates",
            "source;target;km;on\na;b;1.400;25/03/2024\nb;c;2,5;01/04/2024\n",
            "a b c a>b:km=1400,on=2024-03-25 b>c:km=2.5,on=2024-04-01");
        row("edge table without a header", "ann,bob\nbob,cy\n", "ann bob cy ann>bob bob>cy");
    }

    void readsEachFormatByItsContent() {
        QFETCH(QByteArray, content);
        QTEST(read({m_folder.write("g", content)}), "expected");
    }

    void saysWhereAndWhyAFileIsRefused_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        row("empty", "", "g: is empty");
        row("comments only", "# nothing\n", "g: contains no nodes");
        row("DOT cut short", "digraph {\na -> b\n", "g:2: ends before its closing brace");
        row("DOT open quote", "digraph {\n\"a -> b }\n\n", "g:2: a quote opens here");
        row("DOT wrong edge", "digraph {\n\na -- b }", "g:3: has the wrong kind of edge");
        row("DOT too deep", "digraph " + QByteArray(999, '{'), "g:1: is nested deeper");
        row("GML without a target", "graph [\nedge [ source 1 ] ]",
            "g:2: the node or edge that ends here has no \"target\"");
        row("GML cut short", "graph [ node [ id 1", "g:1: ends in the middle of the graph");
        row("other XML", "<html/>", "g:1: is XML, but not GraphML");
        row("GraphML twice", "<graphml><graph><node id='a'/>\n<node id='a'/></graph></graphml>",
            "g:2: two nodes have the id \"a\"");
        row("half an edge", "source,target\na,b\nc,\n", "g:3: the column \"target\" is empty");
        row("GML twice", "graph [ node [ id 1 ] ]\ngraph [ node [ id 2 ] ]",
            "g:2: has more content after the end of its graph");
        row("rounded id", "source,target\na,1.0E+17\n", "g:2: the id \"1.0E+17\" was rounded");
        row("failed lookup", "source,target\na,b\nb,#N/A\n", "g:3: a cell contains the spreadsheet error \"#N/A\"");
        row("other JSON", "[\n[1, 2],\n[2, 3]\n]\n", "g:1: is not in NetGameSim's JSON format");
        row("title above edges", "Calls in May\n\na b\nb c\n", "g:1: this line has more words than the edges below");
        row("rounded id in a list", "a 1.0E+17\n", "g:1: the id \"1.0E+17\" was rounded");
        row("DOT hyphen", "digraph { api-gateway -> c }", "g:1: is not valid DOT: the name that starts with api must");
        row("DOT curly quotes", "digraph { “a b” -> c }", "g:1: is not valid DOT: the name that starts with “a must");
        row("Mermaid", "graph TD\n  A --> B\n", "g: is a Mermaid diagram");
        row("fenced Mermaid", "```mermaid\nflowchart LR;\n  A[One, two]-->B;\n```\n", "g: is a Mermaid diagram");
        row("Mermaid with a title", "---\ntitle: T\n---\nstateDiagram-v2\nA --> B\n", "g: is a Mermaid diagram");
        row("PlantUML", "@startuml\nA --> B\n@enduml\n", "g: is a PlantUML diagram");
        row("ids from pandas", "source,target\n1,2.0\n2,3.0\n",
            "g: has the id \"2.0\", which is written as \"2\" elsewhere");
        row("ids in a number format", "source;target\n1;2,00\n2;3,00\n",
            "g: has the id \"2,00\", which is written as \"2\"");
        row("an id with an exponent", "source,target\n1,2\n2E+00,3\n",
            "g: has the id \"2E+00\", which is written as \"2\"");
        row("DOT in an encoding that it does not name", "digraph {\n\"K\xFC\" }", "g:2: is not valid UTF-8");
        row("GraphML hyperedge", "<graphml><graph>\n<hyperedge/></graph></graphml>", "g:2: has a hyperedge");
        row("GraphML locator", "<graphml><graph><node id='a'>\n<locator/></node></graph></graphml>",
            "g:2: refers to another file for part of its graph");
        row("golden", "Nodes:\n\tRemoved: []\n", "g: is a NetGameSim golden file");
    }

    void saysWhereAndWhyAFileIsRefused() {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        QCOMPARE(read({m_folder.write("g", content)}).left(expected.size()), expected);
    }

    void anIdIsSpeltAlikeInBothGraphs() {
        const auto refusal = [&](const QByteArray& original, const QByteArray& perturbed) {
            QStringList notes;
            const graphs::BySide<graphs::GraphFile> files{{m_folder.write("o", original)},
                                                          {m_folder.write("p", perturbed)}};
            return errorOf([&] { readGraphs(files, {}, notes, Progress()); });
        };
        QVERIFY(refusal("1 2\n", "1.0 2.0\n").contains("p: has the id \"1.0\", which is written as \"1\" elsewhere"));
        QCOMPARE(refusal("1.0 2.0\n", "1.0 2.0\n"), "");
        QCOMPARE(refusal("graph { 1 -- 2 }", R"(graph { 1 -- 2 -- "2.0" })"), "");
        QCOMPARE(refusal("1 1.1\n", "1.0 2.0\n"), "");
    }

    void twoGmlFilesNameTheirNodesInOneWay() {
        const auto firstIds = [&](const QByteArray& secondLabel) {
            const QByteArray start = "graph [ node [ id 0 label \"a\" ] node [ id 1 label \"";
            QStringList notes;
            const graphs::BySide<graphs::GraphFile> files{{m_folder.write("o", start + "b\" ] ]")},
                                                          {m_folder.write("p", start + secondLabel + "\" ] ]")}};
            const auto both = readGraphs(files, {}, notes, Progress());
            return QString(both.original->id(0) + both.perturbed->id(0));
        };
        QCOMPARE(firstIds("c"), "aa");
        QCOMPARE(firstIds("a"), "00");
    }

    void anIdIsFoundInEitherSpellingOfItsAccents() {
        const auto pair = compared(graphOf("Cafe\u0301>b"), graphOf("b>Caf\u00E9"));
        QCOMPARE(pair->graph(graphs::Side::Perturbed).ids.find(pair->graph(graphs::Side::Original).ids[0]), 1U);
        QCOMPARE(pair->graph(graphs::Side::Original).ids.find(QString("Caf\u00E9")), 0U);
    }

    void joinsNodeAndEdgeTablesByChosenColumns() {
        const graphs::GraphFile file{m_folder.write("e.csv", "caller,callee\na,b\n"),
                                     m_folder.write("n.csv", "team,module\nx,b\ny,c\n")};
        QCOMPARE(read(file, {{"source", "callee"}, {"target", "caller"}, {"id", "module"}}), "b:team=x c:team=y a b>a");
    }

    void aFirstLineIsNeverLost_data() {
        QTest::addColumn<QByteArray>("edges");
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QByteArray& edges, const QByteArray& nodes, const char* expected) {
            QTest::newRow(name) << edges << nodes << expected;
        };
        add("nothing tells", "root,a\nb,c\n", "", "e.csv: it is unclear whether the line \"root, a\" is a header");
        add("signs disagree", "a,b,km\na,c,3\n", "", "e.csv: it is unclear whether");
        add("a value recurs", "r,a,uses\nb,c,uses\n", "", "r a b c r>a:Column 3=uses b>c");
        add("an id is a column's name", "src,lib\nlib,c\n", "", "src lib c src>lib lib>c");
        add("a word above numbers", "p,q,km\nb,c,3\n", "", "b c b>c:km=3");
        add("usual names", "caller,callee\nb,c\n", "", "b c b>c");
        add("listed nodes", "r,a\nb,c\n", "id\nr\na\nb\nc\n", "r a b c r>a b>c");
        add("unlisted names", "p,q\nb,c\n", "id\nb\nc\n", "b c b>c");
        add("a node with edges", "from,to\nb,c\n", "b,x\nc,y\n", "b:Column 2=x c:Column 2=y b>c");
        add("a node without", "from,to\nb,c\n", "r,x\nc,y\n", "n.csv: it is unclear whether");
        add("a fence", "from,to\nb,c\n", "```csv\nid,n\nb,1\nc,2\n```\n", "b:n=1 c:n=2 b>c");
        add("a total", "from,to\nb,c\n", "id,n\nb,1\nc,2\nTotal,3\n", "b:n=1 c:n=2 b>c");
    }

    void aFirstLineIsNeverLost() {
        QFETCH(QByteArray, edges);
        QFETCH(QByteArray, nodes);
        QFETCH(QString, expected);
        const graphs::GraphFile file{m_folder.write("e.csv", edges),
                                     nodes.isEmpty() ? QString() : m_folder.write("n.csv", nodes)};
        QCOMPARE(read(file).left(expected.size()), expected);
    }

    void theHeaderOptionSettlesAFirstLine() {
        for (const QString& path : {m_folder.write("h.csv", "r,a\nb,c\n"), m_folder.write("h.txt", "r a\nb c\n")}) {
            QCOMPARE(read({path}, {{"header", "none"}}), "r a b c r>a b>c");
            QCOMPARE(read({path}, {{"header", "1"}}), "b c b>c");
        }
    }

    void listsOfNeighboursAreKnownByTheirEnding() {
        QCOMPARE(read({m_folder.write("g.adjlist", "a b c\nb c\nd\n")}), "a b c d a>b a>c b>c");
        QCOMPARE(read({m_folder.write("g.sif", "a pp b c\n")}), "a b c a>b:interaction=pp a>c:interaction=pp");
        QCOMPARE(read({m_folder.write("t.sif", "a, b\tis in\tc\nspare valve\n")}),
                 "a, b c spare valve a, b>c:interaction=is in");
        QCOMPARE(read({m_folder.write("t.adjlist", "a;b\nb;c;d\n")}), "a b c d a>b b>c b>d");
    }

    void aTextEqualsTheNumberThatItSpells() {
        graphs::GraphBuilder builder;
        builder.set(graphs::Kind::Node, builder.column(graphs::Kind::Node, "v"), builder.node("a"), builder.text("98"));
        const auto typed = std::make_shared<const graphs::Graph>(builder.finish(true));
        QVERIFY(compared(typed, graphOf("a:v=98"))->equal(graphs::Kind::Node, 0, 0));
        QVERIFY(compared(graphOf("a:v=98"), typed)->equal(graphs::Kind::Node, 0, 0));
        QVERIFY(!compared(graphOf("a:v=9"), typed)->equal(graphs::Kind::Node, 0, 0));
    }

    void theMergedGraphKeepsOldValuesThatAreNotCompared() {
        const auto pair = compared(graphOf("a:x=1"), graphOf("a:x=2"));
        QVERIFY(pair->notes().join(u' ').contains("the drawing or the file: x."));
        QVERIFY(wordsOf(mergedGraph(graphs::Changes(*pair, linksOfMapping(*pair, std::array{0U}))))
                    .endsWith("x=2,x.before=1"));
    }

    void writtenGraphMlReadsBack() {
        const graphs::SharedGraph graph = graphOf("a:v=007,w=1e-09 <&:v=5 a><&:k=\"x\" a>a", false);
        writeGraphMl(m_folder.path("out"), *graph, Progress());
        QCOMPARE(read({m_folder.path("out")}), wordsOf(*graph));
    }

    void theMergedGraphHasEveryLinkOnce() {
        const auto pair = compared(graphOf("a:v=1 b:v=2 a>b"), graphOf("p:v=3 b:v=4 p>b"));
        QCOMPARE(wordsOf(mergedGraph(graphs::Changes(*pair, linksOfMapping(*pair, std::array{0U, graphs::none}))))
                     .remove("trace."),
                 "a:label=modified,change=renamed rewired edited,score=1,original=a,perturbed=p,v=3,v.before=1 "
                 "b:label=removed,change=removed,score=1,original=b,v=2 "
                 "+b:label=added,change=added,score=1,perturbed=b,v=4 "
                 "a>b:label=removed,change=removed,score=1,original=a->b "
                 "a>+b:label=added,change=added,score=1,perturbed=p->b");
    }
};

LW_REGISTER_TEST(GraphInputTest)

} // namespace lw::test

#include "graph_input_test.moc"
