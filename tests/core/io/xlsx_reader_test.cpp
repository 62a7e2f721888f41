#include "core/io/writers/table_writer.h"
#include "core/io/xlsx/xlsx_workbook.h"
#include "tests/core/io/archives.h"
#include "tests/core/io/tables.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class XlsxReaderTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    io::Table read(const XlsxParts& parts, const QVariantMap& options = {}) {
        return io::readXlsx(m_scratch.write("t.xlsx", xlsxOf(parts)), options, isIdOrText, Progress());
    }

    QString readCell(const QByteArray& cell, const QByteArray& properties = {}) {
        const XlsxParts parts{
            .sheets = {{"S", inlineRows("text") + "<row>" + cell + "</row>"}},
            .strings = "<si><t>plain</t></si><si><r><t xml:space='preserve'>東 </t></r><r><rPr/><t>京</t></r>"
                       "<rPh><t>トウ</t></rPh></si><si><t>a_x000D_b_x005F_x000D_</t></si>",
            .styles = "<numFmts><numFmt numFmtId='164' formatCode='dd\\.mm\\.yy'/><numFmt numFmtId='165' "
                      "formatCode='[Red]0 &quot;days&quot;'/><numFmt numFmtId='166' formatCode='0000'/>"
                      "<numFmt numFmtId='167' formatCode='[$-409]h:mm\\ AM/PM'/><numFmt numFmtId='168' "
                      "formatCode='[hh]:mm'/></numFmts>"
                      "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf numFmtId='22'/>"
                      "<xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='166'/>"
                      "<xf numFmtId='167'/><xf numFmtId='168'/><xf numFmtId='21'/><xf numFmtId='71'/><xf "
                      "numFmtId='34'/></cellXfs>",
            .properties = properties};
        return read(parts).rows().at(0).first(0);
    }

private slots:
    void readsEachKindOfCell_data() {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("text");
        QTest::newRow("shared") << "<c t='s'><v>0</v></c>" << "plain";
        QTest::newRow("rich") << "<c t='s'><v>1</v></c>" << "東 京";
        QTest::newRow("escapes") << "<c t='s'><v>2</v></c>" << "a\rb_x000D_";
        QTest::newRow("formula") << "<c t='str'><f>A1</f><v>result</v></c>" << "result";
        QTest::newRow("boolean") << "<c t='b'><v>1</v></c>" << "true";
        QTest::newRow("whole number") << "<c><v>1.3404344E7</v></c>" << "13404344";
        QTest::newRow("long id") << "<c><v>900000000000207008</v></c>" << "900000000000207008";
        QTest::newRow("fraction") << "<c><v>1.1000000000000001</v></c>" << "1.1";
        QTest::newRow("built-in date") << "<c s='1'><v>45323.75</v></c>" << "2024-02-01T18:00:00Z";
        QTest::newRow("custom date") << "<c s='2'><v>45323</v></c>" << "2024-02-01";
        QTest::newRow("midnight") << "<c s='1'><v>45323</v></c>" << "2024-02-01T00:00:00Z";
        QTest::newRow("date that hides a time") << "<c s='2'><v>45323.5</v></c>" << "2024-02-01T12:00:00Z";
        QTest::newRow("Thai date") << "<c s='8'><v>45323</v></c>" << "2024-02-01";
        QTest::newRow("Korean date") << "<c s='9'><v>45323</v></c>" << "2024-02-01";
        QTest::newRow("before the leap day that was none") << "<c s='2'><v>59</v></c>" << "1900-02-28";
        QTest::newRow("after it") << "<c s='2'><v>61</v></c>" << "1900-03-01";
        QTest::newRow("custom time") << "<c s='5'><v>0.35416666666666669</v></c>" << "08:30:00";
        QTest::newRow("built-in time") << "<c s='7'><v>0.50000289351851857</v></c>" << "12:00:00.250";
        QTest::newRow("duration") << "<c s='6'><v>1.1041666666666667</v></c>" << "26:30:00";
        QTest::newRow("ISO date") << "<c t='d'><v>2024-02-01T18:00:00</v></c>" << "2024-02-01T18:00:00";
        QTest::newRow("boolean in words") << "<c t='b'><v>false</v></c>" << "false";
        QTest::newRow("error") << "<c t='e'><f>1/0</f><v>#DIV/0!</v></c>" << "#DIV/0!";
        QTest::newRow("rounded id") << "<c><v>1.23456789012345E+17</v></c>" << "1.23456789012345e+17";
        QTest::newRow("longer id") << "<c><v>123456789012345678901</v></c>" << "123456789012345678901";
        QTest::newRow("number with a unit") << "<c s='3'><v>45323</v></c>" << "45323";
        QTest::newRow("padded") << "<c s='4'><v>7</v></c>" << "0007";
    }

    void readsEachKindOfCell() {
        QFETCH(QString, cell);
        QFETCH(QString, text);
        QCOMPARE(readCell(cell.toUtf8()), text);
    }

    void countsDaysFrom1904IfTheWorkbookDoes() {
        QCOMPARE(readCell("<c s='1'><v>43861</v></c>", "date1904='1'"), "2024-02-01T00:00:00Z");
        QCOMPARE(readCell("<c s='2'><v>0</v></c>", "date1904='1'"), "1904-01-01");
        QCOMPARE(readCell("<c s='5'><v>0.5</v></c>", "date1904='1'"), "12:00:00");
    }

    void tellsOfFormulasThatWereNeverCalculated() {
        const QByteArray row = "<row><c><v>1</v></c><c><f>A2</f><v/></c><c t='str'><f>T(1)</f><v/></c></row>";
        const io::Table table = read({.sheets = {{"S", inlineRows("id|text|more") + row}}});
        QCOMPARE(linesOf(table).back(), "1||");
        QVERIFY(table.notes.value(0).startsWith("1 formula has no saved result") &&
                table.notes.value(0).endsWith("(line 2)."));
    }

    void placesCellsByTheirReferences() {
        const io::Table table =
            read({.sheets = {{"S", inlineRows("|id|more|text") +
                                       "<row r='9'><c r='B9'><v>1</v></c><c r='D9'><v>2</v></c></row>"}}});
        QCOMPARE(linesOf(table), QStringList({"id|more|text", "1||2"}));
        QCOMPARE(table.rows()[0].line, 9);
    }

    void passesOverCoversAndHiddenSheets() {
        const XlsxParts parts{.sheets = {{"Cover", inlineRows("Project|X\nOwner|Y\nVersion|Z")},
                                         {"Old", inlineRows("id|text\n0|old"), true},
                                         {"Data", inlineRows("id|text\n1|new")},
                                         {"Blank", ""}}};
        QCOMPARE(linesOf(read(parts)).back(), "1|new");
        QCOMPARE(read(parts).notes, QStringList{"Only the sheet \"Data\" was read, and not these: Cover, Old. Choose "
                                                "others with --sheet or --all-sheets."});
        QCOMPARE(linesOf(read(parts, {{"sheet", "old"}})).back(), "0|old");
        QCOMPARE(linesOf(read(parts, {{"sheet", "2"}})).back(), "0|old");
        QVERIFY(errorOf([&] { read(parts, {{"sheet", "New"}}); }).endsWith("are: Cover, Old, Data, Blank."));
    }

    void showsIdsAsTheirFormatDoes_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* code, const char* value, const char* expected) {
            QTest::newRow(code) << code << value << expected;
        };
        add("\"REQ-\"000", "7", "REQ-007 REQ-007");
        add("\\R0", "1234", "R1234 R1234");
        add("00\\-00", "102", "01-02 01-02");
        add("\"SYS_\"General", "5", "SYS_5 SYS_5");
        add("0.00", "1.1", "1.1 1.10");
        add("0.000", "7", "7 7");
        add("0.0", "1.25", "1.25 1.25");
        add("\"$\"00", "7", "7 7");
        add("#,##0.00", "1400.5", "1400.5 1400.5");
    }

    void showsIdsAsTheirFormatDoes() {
        QFETCH(QString, code);
        QFETCH(QString, value);
        const io::Table table =
            read({.sheets = {{"S", inlineRows("id") + "<row><c s='1'><v>" + value.toUtf8() + "</v></c></row>"}},
                  .styles = "<numFmts><numFmt numFmtId='164' formatCode='" + code.toUtf8() +
                            "'/></numFmts><cellXfs><xf/><xf numFmtId='164'/></cellXfs>"});
        const io::Row& row = table.rows().at(0);
        QTEST(QString(row.first(0) + u' ' + table.shown(row, 0)), "expected");
        QCOMPARE(table.stored(row, 0), value);
    }

    void dropsStruckTextAndKeepsPowers() {
        const io::Table table = read(
            {.sheets = {{"S", inlineRows("text") +
                                  "<row><c t='s'><v>0</v></c></row><row><c t='s'><v>1</v></c></row>"
                                  "<row><c t='s' s='1'><v>2</v></c></row><row><c t='s' s='1'><v>3</v></c></row>"}},
             .strings =
                 "<si><r><t>shall </t></r><r><rPr><strike/></rPr><t>not</t></r><r><rPr><strike val='0'/></rPr><t> "
                 "run</t></r></si>"
                 "<si><r><t>10</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>-6</t></r><r><t> on the 1</t></r>"
                 "<r><rPr><vertAlign val='superscript'/></rPr><t>st</t></r></si>"
                 "<si><t>gone</t></si><si><r><t>5</t></r><r><rPr/><t>8 s</t></r></si>",
             .styles =
                 "<fonts><font/><font><strike/></font></fonts><cellXfs><xf fontId='0'/><xf fontId='1'/></cellXfs>"});
        QCOMPARE(linesOf(table), QStringList({"text", "shall run", "10^-6 on the 1st", "8 s"}));
        QCOMPARE(table.notes, QStringList({"Skipped 1 row that is struck out (line 4).",
                                           "Struck-out text was left out of 2 rows (first on line 2).",
                                           "Raised text was written as in 10^5 in 1 row (line 3)."}));
    }

    void refusesToWriteMoreThanACellHolds() {
        const io::TableView table{{"text"}, 1, [](qsizetype, int) { return QVariant(QString("🌱").repeated(20'000)); }};
        QVERIFY(errorOf([&] {
                    io::writeTable(m_scratch.path("long.xlsx"), table, Progress());
                }).contains("32767 characters"));
    }

    void refusesDamagedSheets() {
        QVERIFY(errorOf([&] { readCell("<c t='s'><v>3</v></c>"); }).contains("t.xlsx:2: a cell refers to a text"));
        QVERIFY(errorOf([&] { readCell("<c r='ZZZZZZZZZ2'/>"); }).contains("limit of 16384 columns"));
        QVERIFY(errorOf([&] { readCell("<c><v>1</c>"); }).contains("The XML is not well-formed"));
        QVERIFY(errorOf([&] { readCell(QByteArray("<c>").repeated(300)); }).contains("limit of 256 levels"));
    }
};

LW_REGISTER_TEST(XlsxReaderTest)

} // namespace lw::test

#include "xlsx_reader_test.moc"
