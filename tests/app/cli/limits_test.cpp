#include "core/base/limits.h"
#include "tests/app/cli/program.h"
#include "tests/core/io/archives.h"
#include "tests/support/registry.h"

#include <QTest>

#include <sys/resource.h>

namespace lw::test {
namespace {

/// AddressSanitizer maps terabytes for its own use.
void capMemory() {
#ifndef __SANITIZE_ADDRESS__
    constexpr rlim_t bytes = 2'000'000'000;
    const rlimit cap{bytes, bytes};
    setrlimit(RLIMIT_DATA, &cap);
#endif
}

/// The text once for each number from 1, which stands for its %1, as the number before does for any %0.
QByteArray numbered(const QByteArray& text, int count) {
    QByteArray all;
    for (int number = 1; number <= count; ++number) {
        all += QByteArray(text).replace("%1", QByteArray::number(number)).replace("%0", QByteArray::number(number - 1));
    }
    return all;
}

QByteArray ruleOf(const QByteArray& formula) {
    return "<rules><rule><id>r</id><formula>" + formula + "</formula></rule></rules>";
}

void addCase(const char* name, const QString& command, const QByteArray& content, const QString& message,
             qint64 size = 0) {
    QTest::newRow(name) << command << content << message << size;
}

void addTableCases() {
    const QString convert = "convert @ --out out.csv";
    const QString tooLarge = "larger than the limit of 1024 MiB";
    for (const char* name : {"huge.csv", "huge.json", "huge.reqif", "huge.xlsx"}) {
        addCase(name, convert, "id", tooLarge, limits::fileBytes + 1);
    }
    const QString unpacks = "unpacks to more than the limit of 1024 MiB";
    addCase("bomb.reqifz", convert, zipOf({{"a.reqif", "<REQ-IF/>", limits::fileBytes + 1}}), unpacks);
    addCase("bomb.xlsx", convert, zipOf({{"_rels/.rels", "<Relationships/>", limits::fileBytes + 1}}), unpacks);
    addCase("shared.xlsx", convert,
            xlsxOf({.sheets = {{"a", QByteArray("<row><c t='s'><v>0</v></c></row>").repeated(1100)}},
                    .strings = "<si><t>" + QByteArray(limits::mebibyte, 'a') + "</t></si>"}),
            unpacks);
    addCase("deep.json", convert, QByteArray(100'000, '['), "limit of 256 levels");
    addCase("deep.reqif", convert, "<REQ-IF>" + QByteArray("<a>").repeated(100'000), "limit of 256 levels");
    addCase("wide.csv", convert, QByteArray("a,").repeated(limits::tableColumns + 1), "limit of 16384 columns");
    addCase("wide.xlsx", convert, xlsxOf({.sheets = {{"a", "<row><c r='ZZZZZZZZZZ1'/></row>"}}}),
            "limit of 16384 columns");
    // Only counting finds the limit; the parser would stop at the first tag.
    const QByteArray row = "<x:row><x:c><x:v>1</x:v></x:c></x:row>";
    addCase("long.xlsx", convert, xlsxOf({.sheets = {{"a", row.repeated(limits::tableRows + 1)}}}),
            "limit of 5000000 rows");
    addCase("long.csv", convert, QByteArray("a\n").repeated(limits::tableRows + 1), "limit of 5000000 rows");
    addCase("value.csv", convert, "id,text\na,b\nc,\"" + QByteArray(limits::csvValueBytes + limits::mebibyte, 'd'),
            "value.csv:3: a value starts here that is longer than the limit of 64 MiB");
    const QByteArray longest(limits::csvValueBytes, 'd');
    addCase("closed.csv", convert, "id,text\na,\"" + longest + "\"\nb,\"" + longest + "d\"\nc,d\ne,f\n",
            "closed.csv:3: a value starts here that is longer than the limit of 64 MiB");
}

void addRuleCases() {
    const QString rules = "check -rules @ -bfuncs true.fn -data data.csv -incs - --details-out out.csv";
    const QString functions = "check -rules pairs.xml -bfuncs @ -data data.csv -incs - --details-out out.csv";
    addCase("quantifiers.xml", rules,
            ruleOf(numbered("<forall var='v%1' in='data'>", 65) + "<bfunc name='test'/>" +
                   QByteArray("</forall>").repeated(65)),
            "limit of 64 quantifiers");
    addCase("huge.fn", functions, "//", "limit of 16 MiB", limits::ruleTextBytes + 1);
    addCase("deep.fn", functions, "test(a, b) = " + QByteArray(2000, '('), "limit of 1000 levels");
    addCase("doubling.fn", functions,
            "f0(c) = c.x + 1\n" + numbered("f%1(c) = f%0(c) + f%0(c)\n", 60) + "test(a, b) = f60(a) > 0",
            "limit of 200000 operations");
    addCase("constants.fn", functions,
            "const c0 = \"0123456789\"\n" + numbered("const c%1 = concat(c%0, c%0)\n", 20) + "const all = [c0" +
                QByteArray(", c20").repeated(1000) + "]",
            "constants.fn:22:13: The texts and lists that the functions create exceed the limit of 128 MiB");
    addCase("texts.fn", functions,
            "f0(c) = c.text\n" + numbered("f%1(c) = concat(f%0(c), f%0(c))\n", 15) + "test(a, b) = f15(a) == b.x",
            "limit of 128 MiB");
    addCase("findings.fn", functions, "test(a, b) = a.x + b.x < 0", "limit of 500000 findings");
    addCase("line.jsonl", "check -rules pairs.xml -bfuncs true.fn -data @ -incs - --details-out out.csv", "{",
            "limit of 16 MiB", 4 * limits::fileBytes);
}

void addGraphCases() {
    const QString graph = "simrank @ --out out.csv";
    addCase("deep.dot", graph, "graph " + QByteArray(100'000, '{'), "limit of 256 levels");
    const QByteArray nodes = '{' + numbered("n%1 ", 7100) + '}';
    addCase("edges.dot", graph, "strict digraph {" + nodes + "->" + nodes + '}', "limit of 50000000 edges");
    const QByteArray defaults = "node [" + numbered("a%1=1 ", 16'000) + "] ";
    addCase("values.dot", graph, "graph {" + defaults + numbered("n%1 ", 13'000) + '}', "200000000 attribute values");
    // Only counting finds this limit; the reader would stop at the second line's columns.
    addCase("edges.txt", graph,
            "a b\n" + QByteArray("a ").repeated(limits::tableColumns + 1) + '\n' +
                QByteArray("a b\n").repeated(limits::graphEdges - 1),
            "limit of 50000000 edges");
    addCase("deep.gml", graph, "graph [ " + QByteArray("a [ ").repeated(100'000), "limit of 256 levels");
    addCase("deep.ngs", graph, QByteArray::fromHex("aced0005") + QByteArray(100'000, 's'), "limit of 256 levels");
    addCase("counts.ngs", graph, QByteArray::fromHex("aced0005 7372 0001 61 0000000000000000 02 ffff"), "cut short");
    addCase("huge.ngs", graph, QByteArray::fromHex("aced0005"), "limit of 1024 MiB", limits::fileBytes + 1);
    addCase("stream.json", graph, "[{", "limit of 16384 MiB", limits::graphStreamBytes + 1);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void inputPastALimitIsRefusedWithinTwoGigabytes_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        // If not 0, the file is filled up to it with a hole, which takes no room on the disk.
        QTest::addColumn<qint64>("size");
        addTableCases();
        addRuleCases();
        addGraphCases();
        addCase("line.txt", "compare @ @ --out out.csv", "id", "megabytes long", 4 * limits::fileBytes);
    }

    void inputPastALimitIsRefusedWithinTwoGigabytes() {
        QFETCH(QString, command);
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        QFETCH(qint64, size);
        const Scratch folder;
        const QString name = QTest::currentDataTag();
        QVERIFY(QFile::resize(folder.write(name, content), std::max<qint64>(size, content.size())));
        folder.write("true.fn", "test(a, b) = true");
        folder.write("data.csv", "x,text\n0," + QByteArray(100'000, 'a') + '\n' + numbered("%1,a\n", 800));
        folder.write("pairs.xml", ruleOf("<forall var='a' in='data'><forall var='b' in='data'><bfunc name='test'>"
                                         "<param var='a'/><param var='b'/></bfunc></forall></forall>"));

        QProcess process;
        process.setChildProcessModifier(capMemory);
        startCli(process, folder, command.replace(u'@', name).split(u' '));
        QVERIFY(process.waitForFinished(-1));
        const QString errors = QString::fromUtf8(process.readAllStandardError());
        QVERIFY2(errors.contains(message), qPrintable(errors));
        QCOMPARE(process.exitCode(), 1);
        // A rule that is stopped keeps what it has found.
        QCOMPARE(folder.files().contains("out.csv"), name == u"findings.fn");
    }
};

LW_REGISTER_TEST(LimitsTest)

} // namespace lw::test

#include "limits_test.moc"
