#include "core/base/limits.h"
#include "core/io/tables/csv_reader.h"
#include "tests/core/io/tables.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QStringEncoder>
#include <QTest>

namespace lw::test {

class CsvReaderTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    io::Table read(const QByteArray& content, const QVariantMap& options = {}) {
        return io::readCsv(m_scratch.write("t.csv", content), options, isIdOrText, Progress());
    }

    QString refusal(const QByteArray& content, const QVariantMap& options = {}) {
        return errorOf([&] { read(content, options); }).remove(m_scratch.path("t.csv"));
    }

private slots:
    void readsATableHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("content");
        const auto add = [](const char* name, const QByteArray& content) { QTest::newRow(name) << content; };
        add("plain", "id,text\n1,\"é, b\"\n2,c\n");
        add("no last line end", "id,text\n1,\"é, b\"\n2,\"c\"");
        add("CR LF and CR", "id,text\r\n1,\"é, b\"\r2,c\r\n");
        add("semicolons", "id;text\n1;é, b\n2;c\n");
        add("tabs", "id\ttext\n1\té, b\n2\tc\n");
        add("pipes", "id|text\n1|é, b\n2|c\n");
        add("separator line", "sep=^\r\nid^text\n1^é, b\n2^c\n");
        add("byte-order mark", "\xEF\xBB\xBFid,text\n1,\"é, b\"\n2,c\n");
        add("UTF-16", QStringEncoder(QStringConverter::Utf16BE)(u"\uFEFFid\ttext\n1\té, b\n2\tc\n"));
        add("titles", "Export, final\nBy,me\n\nid;text\n1;é, b\n2;c\n");
        add("empty rows and columns", ",id,text,\n,,,\n,1,\"é, b\",\n  \n,2,c,\n,,,\n");
        add("spaces", "id , text \n1, \"é, b\" \n 2 , c\n");
        add("joined files", "id,text\n1,\"é, b\"\nid,text\n2,c\n");
    }

    void readsATableHoweverItWasSaved() {
        QFETCH(QByteArray, content);
        QCOMPARE(linesOf(read(content)), QStringList({"id|text", "1|é, b", "2|c"}));
    }

    void findsSeparatorAndHeaderWithoutKnownNames() {
        QCOMPARE(linesOf(read("Plan\nA;B;C\nx;1,5;y\nz;2,5;w\n")), QStringList({"A|B|C", "x|1,5|y", "z|2,5|w"}));
    }

    void takesNoDecimalCommaForTheSeparator() {
        QCOMPARE(linesOf(read("A;B\nx;1,5\ny;2,5\n")), QStringList({"A|B", "x|1,5", "y|2,5"}));
        QCOMPARE(linesOf(read("A\tB\n0,5\t1,5\n")), QStringList({"A|B", "0,5|1,5"}));
        QCOMPARE(linesOf(read("A,B\n1,2;3\n")), QStringList({"A|B", "1|2;3"}));
    }

    void keepsTheCommasOfASingleColumn() {
        QCOMPARE(linesOf(read("text\nOne, two\nThree, four\n")), QStringList({"text", "One, two", "Three, four"}));
    }

    void losesNoRowOfATableWithoutHeader() {
        const io::Table table = read("R-1,Start\nR-2,Stop\n");
        QCOMPARE(linesOf(table), QStringList({"Column 1|Column 2", "R-1|Start", "R-2|Stop"}));
        QCOMPARE(table.notes, QStringList{"The table has no header line, so every line was read as data."});
    }

    void tellsHeadersFromData_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QByteArray& content, const char* expected) {
            QTest::newRow(name) << content << expected;
        };
        add("known words in a row", "Ref,Kind,Level\nA-1,x,y\nA-2,id,text\nA-3,x,y\n",
            "Ref|Kind|Level A-1|x|y A-2|id|text A-3|x|y");
        add("known words that recur", "p,q\na,id\nid,text\nb,text\n", "p|q a|id id|text b|text");
        add("known words in a numbered row", "id,text\n1,a\n\n2,id,text\n3,b\n",
            "id|text|Column 3 1|a| 2|id|text 3|b|");
        add("years", "key,age,2023,2024\nA,17,5,6\n", "key|age|2023|2024 A|17|5|6");
        add("only years", "region,2023,2024\nNorth,5,6\n", "region|2023|2024 North|5|6");
        add("a question", "who,How old were you when you first rode a bike\nann,7\n",
            "who|How old were you when you first rode a bike ann|7");
        add("details above two columns", "Exported,2024-01-31\nBy,me\n\nid,text\n1,a\n", "id|text 1|a");
        add("stacked", "Parts\nid,text\nM-1,a\nM-2,b\nCode\nid,name,text\nS-1,c,d\n",
            "id|text|name M-1|a| M-2|b| S-1|d|c");
        add("stacked, unknown names", "k,n\nA,1\n\nk,m,n\nB,2,3\n", "k|n|m A|1| B|3|2");
        add("stray quotes", "id\ttext\nA\t\"Fast\nB\tlong\nC\t5\"\nD\tx\n", "id|text A|\"Fast B|long C|5\" D|x");
        add("a quoted word", "id\ttext\nA\t\"Fast\" mode\nB\tx\n", "id|text A|\"Fast\" mode B|x");
        add("real quoting between tabs", "id\ttext\nA\t\"one\ntwo\"\nB\tx\n", "id|text A|one\ntwo B|x");
    }

    void tellsHeadersFromData() {
        QFETCH(QByteArray, content);
        QTEST(linesOf(read(content)).join(u' '), "expected");
    }

    void dropsNoFullRowAsATitle() {
        const QByteArray content = "p,q\na,b\nid,text\nc,d\n";
        QVERIFY(refusal(content).startsWith(":3: this line looks like column names"));
        QCOMPARE(read(content, {{"header", "1"}}).rows().size(), 3U);
    }

    void followsTheOptionsOverItsGuesses() {
        QCOMPARE(linesOf(read("id,text\na;b\nc;d\n", {{"separator", "semicolon"}, {"header", "2"}})),
                 QStringList({"a|b", "c|d"}));
        QCOMPARE(read("id,text\n1,a\n", {{"header", "none"}}).rows().size(), 2U);
        QVERIFY(refusal("id,text\n", {{"header", "7"}}).contains("header must be"));
    }

    void givesARepeatedColumnSeveralValues() {
        QCOMPARE(linesOf(read("id,Label,text,label\n1,a,t,b\n2,,u,c\n")),
                 QStringList({"id|Label|text", "1|a+b|t", "2|c|u"}));
    }

    void keepsRaggedRowsAndNotesTheLongOnes() {
        const io::Table table = read("id,text\n1\n2,a,b\n");
        QCOMPARE(linesOf(table), QStringList({"id|text|Column 3", "1||", "2|a|b"}));
        QVERIFY(table.notes.last().startsWith("1 row has more values") && table.notes.last().endsWith("(line 3)."));
    }

    void takesAQuoteInAnUnquotedValueAsText() {
        QCOMPARE(linesOf(read("id,text\n1,a 5\" disk\n2,say \"hi\"\n")),
                 QStringList({"id|text", "1|a 5\" disk", "2|say \"hi\""}));
    }

    void knowsTheLineOfEachRow() {
        for (const QByteArray end : {"\n", "\r\n", "\r"}) {
            const io::Table table = read(QByteArray("sep=,\nid,text\n1,\"a\nb\nc\"\n\n2,d\n").replace("\n", end));
            QCOMPARE(table.rows()[0].line, 3);
            QCOMPARE(table.rows()[1].line, 7);
        }
    }

    void namesTheLineOfAnOpenQuote() {
        QVERIFY(refusal("id,text\n1,a\n2,\"b\n3,c\n").startsWith(":3: a quote opens here and is never closed."));
        QVERIFY(refusal("id,text\n1,\"a\n2,b\n3,\"c\"\n").startsWith(":2: the quoted value that starts here"));
    }

    void readsCharactersThatStraddleItsPieces() {
        const QString text = QString("é漢😀").repeated(40'000);
        const QString content = "id,text\n1," + text + "\n";
        QCOMPARE(read(content.toUtf8()).rows()[0].first(1), text);
        QCOMPARE(read(QStringEncoder(QStringConverter::Utf16LE)(u'\uFEFF' + content)).rows()[0].first(1), text);
    }

    void readsAnotherEncodingOnlyWhenTold() {
        const QByteArray content = "id,text\r\n" + QByteArray("1,a\r\n").repeated(30'000) + "2,\x80 5\r\n";
        QVERIFY(refusal(content).startsWith(":30002: is not valid UTF-8. Save the file as UTF-8, or give its"));
        QCOMPARE(read(content, {{"encoding", "windows-1252"}}).rows().back().first(1), "€ 5");
        QVERIFY(refusal(content, {{"encoding", "runes"}}).contains("\"runes\" is unknown"));
        QVERIFY(refusal("id,text\n1,caf\xC3").startsWith(":2: is not valid UTF-8."));
    }

    void refusesWhatIsNoTable() {
        QVERIFY(refusal("").startsWith(": is empty."));
        QVERIFY(refusal("\n \n").startsWith(": contains no table."));
        QVERIFY(refusal(QStringEncoder(QStringConverter::Utf16LE)(u"id,text\n1,a\n")).contains("UTF-16LE"));
        QVERIFY(refusal(QByteArray("a,").repeated(20'000)).contains("limit of 16384 columns"));
    }

    void refusesAHugeFileUnread() {
        QFile file(m_scratch.write("huge.csv", "id\n"));
        QVERIFY(file.resize(limits::fileBytes + 1));
        QVERIFY(errorOf([&] { io::readCsv(file.fileName(), {}, {}, Progress()); }).contains("limit of 1024 MiB"));
    }

    void stopsWhenCancelled() {
        const Progress progress;
        progress.cancel();
        QVERIFY(attempt([&] { io::readCsv(m_scratch.write("t.csv", "id\n1\n"), {}, {}, progress); }).cancelled);
    }
};

LW_REGISTER_TEST(CsvReaderTest)

} // namespace lw::test

#include "csv_reader_test.moc"
