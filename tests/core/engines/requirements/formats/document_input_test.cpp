#include "tests/core/engines/requirements/formats/imported.h"
#include "tests/core/io/archives.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class DocumentInputTest : public QObject {
    Q_OBJECT

    static QByteArray run(const QByteArray& text, const QByteArray& format = {}) {
        return "<r><rPr>" + format + "</rPr><t>" + text + "</t></r>";
    }
    static QByteArray paragraph(const QByteArray& content, const QByteArray& format = {}) {
        return "<p><pPr>" + format + "</pPr>" + (content.startsWith('<') ? content : run(content)) + "</p>";
    }
    static QByteArray row(const QByteArrayList& cells, const QByteArray& format = {}) {
        QByteArray xml = "<tr><trPr>" + format + "</trPr>";
        for (const QByteArray& cell : cells) {
            xml += "<tc>" + paragraph(cell) + "</tc>";
        }
        return xml + "</tr>";
    }
    static requirements::Contents word(const QByteArray& body, const QVariantMap& settings = {}) {
        return imported(
            "t.docx",
            zipOf({{"word/document.xml", "<document><body>" + body + "</body></document>"},
                   {"word/styles.xml",
                    "<styles><style styleId='U1'><name val='heading 1'/></style><style styleId='V'><name val='toc "
                    "1'/></style>"
                    "<style styleId='Req'><pPr><numPr><numId val='1'/></numPr></pPr></style></styles>"},
                   {"word/numbering.xml",
                    "<numbering><abstractNum abstractNumId='0'><lvl ilvl='0'><start val='9'/><numFmt "
                    "val='decimalZero'/><lvlText val='REQ-%1'/></lvl>"
                    "<lvl ilvl='1'><start val='1'/><numFmt val='lowerLetter'/><lvlText "
                    "val='%2)'/></lvl></abstractNum><num numId='1'><abstractNumId val='0'/></num></numbering>"}}),
            settings);
    }

private slots:
    void readsMarkdownTables() {
        QCOMPARE(itemLines(imported("t.md", "# Oven\n\n| ID | Requirement | Risk |\n|---|---|---|\n| R1 | It shall "
                                            "light. | low |\n| R2 | It stops in ~~5~~8 s. | |\n")),
                 QStringList({"R1||It shall light.|||Section=Oven|Risk=low", "R2||It stops in 8 s.|||Section=Oven"}));
    }

    void idsStartItemsWhereverTheyStand() {
        const auto contents =
            imported("t.md", "---\ntitle: x\n---\n- [REQ-1 Lamp](#lamp)\n\n# Oven\nIt must be white.\n## REQ-1: "
                             "Lamp\nIt lights `<b>`.\n### Why\nTo see.\n"
                             "## Fan\n**REQ-2** It turns, as\nREQ-1 says.\nREQ-3: It stops.\n# Door\n- [x] REQ-4 - It "
                             "locks:\n  - when hot\n- Other\n\n```\nREQ-9 code\n```\n");
        QCOMPARE(itemLines(contents),
                 QStringList({"REQ-1|Lamp|It lights <b>.\nWhy\nTo see.|||Section=Oven",
                              "REQ-2||It turns, as REQ-1 says.|||Section=Oven > Fan",
                              "REQ-3||It stops.|||Section=Oven > Fan", "REQ-4||It locks:\n- when hot|||Section=Door"}));
        QVERIFY(hasNote(contents, "Read 4 items"));
        QVERIFY(hasNote(contents, "Left out line 7: \"It must be white.\""));
    }

    void withoutIdsShallAndMustMakeItems() {
        const auto contents = imported("t.md", "The word \"shall\" binds.\n\nISO 9001 applies.\n\nISO 14001 too.\n\nIt "
                                               "shall show:\n- time\n- heat\n\nIt must stop.\n");
        QCOMPARE(mapped(contents.items, &requirements::Item::text),
                 QStringList({"It shall show:\n- time\n- heat", "It must stop."}));
        QVERIFY(importError("t.md", "Only prose.\n").contains("none with \"shall\""));
    }

    void readsWhatPeopleTypeByHand() {
        QCOMPARE(
            itemLines(imported("t.md", "+---+---+\n| ID | Text |\n+---+---+\n| H1 | It |\n| | lights. |\n+---+---+\n")),
            QStringList{"H1||It lights."});
        QCOMPARE(itemLines(imported("t.md", "R1: It lights.\n\nR2: It stops.\n\nR1 lacks a limit.\n")),
                 QStringList({"R1||It lights.", "R2||It stops.\nR1 lacks a limit."}));
        QCOMPARE(itemLines(imported("t.md", "See:\r\n|ID|Text|\r\n|-|:-:|\r\n|R1|On|\r\n")), QStringList{"R1||On"});
        QCOMPARE(itemLines(imported("t.md", "<table><tr><th>ID<th>Text<tr><td>UR_WIN<td>On</table>\n")),
                 QStringList{"UR_WIN||On"});
        QCOMPARE(word(paragraph("2. It shall stop.")).items.at(0).text, "It shall stop.");
    }

    void numbersAndNamesKeepTheirSigns() {
        QCOMPARE(
            itemLines(imported("t.md", "R1: It takes 5~10 V or 20~30 V and 2*3*4 *cells*.\n\nR2 .NET shall run.\n")),
            QStringList({"R1||It takes 5~10 V or 20~30 V and 2*3*4 cells.", "R2||.NET shall run."}));
        const QByteArray half =
            "<oMath><f><num>" + run("1") + "</num><den>" + run("a+b") + "</den></f>" + run("x") + "</oMath>";
        QCOMPARE(
            word(paragraph(run("R-1 It shall weigh 5 ") + run("m", "<rFonts ascii='Symbol'/>") + run("g or ") + half))
                .items.at(0)
                .text,
            "It shall weigh 5 µg or (1/(a+b))x");
    }

    void aStrayCodeIsNoId() {
        const auto contents = imported("t.md", "It shall stop.\n\nRS-232 shall be used.\n\nIt shall beep.\n");
        QCOMPARE(mapped(contents.items, &requirements::Item::text),
                 QStringList({"It shall stop.", "RS-232 shall be used.", "It shall beep."}));
    }

    void whatFollowsAStruckIdJoinsNoOtherItem() {
        const auto contents = imported("t.md", "## REQ-3 Fan\nIt runs.\n## ~~REQ-4 Gone~~\nIt beeps.\n\nREQ-5 It "
                                               "locks.\n\n~~REQ-6~~ It goes.\n\n~~REQ-7~~REQ-8 It moved.\n");
        QCOMPARE(mapped(contents.items, &requirements::Item::text),
                 QStringList({"It runs.", "It locks.", "It moved."}));
        QCOMPARE(mapped(contents.leftOut, &requirements::LeftOut::text), QStringList({"It beeps.", "It goes."}));
        QVERIFY(hasNote(contents, "Left out 1 paragraph that is struck out"));
    }

    void theUserMayGiveThePattern() {
        QCOMPARE(itemLines(imported("t.md", "1.1 It lights.\n\n1.2 It stops.\n", {{"id-pattern", "\\d+\\.\\d+"}})),
                 QStringList({"1.1||It lights.", "1.2||It stops."}));
        QVERIFY(importError("t.md", "x", {{"id-pattern", "("}}).contains("not a regular expression"));
    }

    void aRepeatedIdLosesNoRequirement() {
        QCOMPARE(itemLines(imported("t.md", "R1: It shall light.\n\nR2: It shall stop.\n\nR2: It shall lock.\n\n# "
                                            "Tests\n|ID|Test|\n|-|-|\n|R1|T7|\n")),
                 QStringList({"R1||It shall light.", "R2||It shall stop.", "R2 (2)||It shall lock."}));
    }

    void trackedChangesAreAccepted() {
        const auto contents = word(
            paragraph("R-1 Lamp 3", "<pStyle val='V'/>") + paragraph("Oven", "<pStyle val='U1'/>") +
            paragraph(run("R-1 It shall ") + "<del><r><delText>not </delText></r></del><ins>" + run("run ") + "</ins>" +
                          run("5", "<strike/>") + run("10", "<rPrChange><rPr><strike/></rPr></rPrChange>") +
                          run("5", "<vertAlign val='superscript'/>"),
                      "<rPr><del/></rPr>") +
            paragraph(" times.") + paragraph("<moveFrom>" + run("R-2 Gone.") + "</moveFrom>"));
        QCOMPARE(itemLines(contents), QStringList{"R-1||It shall run 10^5 times.|||Section=Oven"});
        QVERIFY(hasNote(contents, "deleted text from 1 item"));
    }

    void automaticNumbersAreIds() {
        const QByteArray numbered = "<pStyle val='Req'/>";
        const QByteArray below = numbered + "<numPr><ilvl val='1'/></numPr>";
        QCOMPARE(itemLines(word(paragraph("It shall show:", numbered) + paragraph("time", below) +
                                paragraph("heat", below) + paragraph("<del/>", numbered + "<rPr><del/></rPr>") +
                                paragraph("It shall lock:", numbered) + paragraph("when hot", below))),
                 QStringList({"REQ-09||It shall show:\na) time\nb) heat", "REQ-10||It shall lock:\na) when hot"}));
    }

    void readsWordTables() {
        QCOMPARE(itemLines(word("<tbl>" + row({"Risk", "ID", "Description"}) + row({"low", "1", "It lights."}) +
                                row({"low", "2", "Gone."}, "<del/>") + "</tbl><tbl>" + row({"ID", "UC-1"}) +
                                row({"Name", "Bake"}) + row({"Description", "It bakes."}) + row({"Actor:", "Cook"}) +
                                "</tbl>")),
                 QStringList({"1||It lights.|||Risk=low", "UC-1|Bake|It bakes.|||Actor=Cook"}));
    }
};

LW_REGISTER_TEST(DocumentInputTest)

} // namespace lw::test

#include "document_input_test.moc"
