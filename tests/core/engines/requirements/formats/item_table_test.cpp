#include "tests/core/engines/requirements/formats/imported.h"
#include "tests/core/io/archives.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ItemTableTest : public QObject {
    Q_OBJECT

    static QStringList items(const QByteArray& csv, const QVariantMap& mapping = {}) {
        return itemLines(imported("t.csv", csv, mapping));
    }

    static QVariantMap defaultsOf(const Parameters& parameters) {
        QVariantMap defaults;
        for (const Parameter& parameter : parameters) {
            defaults.insert(parameter.key, parameter.checked(parameter.byDefault));
        }
        return defaults;
    }

private slots:
    void aRowAboveARepeatedHeaderIsNoTitle() {
        QCOMPARE(imported("t.csv", "Requirement,Priority\nIt stops.,High\nIt runs.,Low\nThe door "
                                   "locks\nRequirement,Priority\nIt beeps.,Low\n")
                     .items.size(),
                 4);
    }

    void guessesColumnsInAnySpellingAndOrder() {
        const QStringList expected{"R-1|Log in|It works.|2024-02-01T00:00:00Z|A+B|Risk=low"};
        for (const QByteArray header :
             {"id,name,text,created_at,component", "REQ ID,Title,Description,Created At,Component/s",
              "Kennung,Titel,Beschreibung,Erstellt,Komponenten"}) {
            QCOMPARE(items("Risk," + header + ",Unused\nlow,R-1,Log in,It works.,2024-02-01,A; B;,\n"), expected);
        }
    }

    void guessesFromContentsAndSaysSo() {
        const auto contents =
            imported("t.csv", "Row,Mark,Wording,Kind\n1,SYS-1,The pump stops.,hard\n2,SYS-2,It hums.,soft\n");
        QCOMPARE(itemLines(contents).front(), "SYS-1||The pump stops.|||Row=1|Kind=hard");
        QVERIFY(hasNote(contents, "ids were taken from the column \"Mark\""));
        QVERIFY(hasNote(contents, "texts were taken from the column \"Wording\""));
    }

    void followsTheMappingOverItsGuesses() {
        const QByteArray csv = "id,Ref,Summary,Created\n1,a,Log in,01/02/2024\n";
        QCOMPARE(items(csv, {{"id", "ref"}, {"text", "Summary"}, {"date-order", "mdy"}}),
                 QStringList{"a||Log in|2024-01-02T00:00:00Z||id=1"});
        QCOMPARE(items(csv, {{"created", "(none)"}}), QStringList{"1|Log in||||Ref=a|Created=01/02/2024"});
        QVERIFY(importError("t.csv", csv, {{"text", "Body"}})
                    .endsWith("no column \"Body\". Its columns are: id, Ref, Summary, Created."));
    }

    void offersItsGuessesAsDefaults() {
        const Scratch scratch;
        const auto document =
            requirements::readDocument(scratch.write("t.csv", "Key,Title,Other\nA,Log in,B\n"), {}, Progress());
        const QVariantMap defaults = defaultsOf(document->mappingParameters({}));
        QCOMPARE(defaults, QVariantMap({{"holds", "items"},
                                        {"id", "Key"},
                                        {"name", "Title"},
                                        {"text", "(none)"},
                                        {"created", "(none)"},
                                        {"component", "(none)"},
                                        {"date-order", "auto"}}));
        QCOMPARE(document->recordCount(), 1);
        QVERIFY(document->contents(defaults, "s", Progress()).items == document->contents({}, "s", Progress()).items);
        QVERIFY(defaultsOf(document->mappingParameters({{"holds", "links"}})).contains("from"));
    }

    void keepsAColumnWithoutDatesAsText() {
        const auto contents = imported("t.csv", "id,text,Created\n1,a,by import\n");
        QCOMPARE(itemLines(contents), QStringList{"1||a|||Created=by import"});
        QVERIFY(hasNote(contents, "no recognisable dates"));
    }

    void composesAccentsAndTrimsSpaces() {
        QCOMPARE(items("id,text\n\" e\u0301 \",\" cafe\u0301 \"\n"), QStringList{"é||café"});
    }

    void takesAnExactRepeatOnceAndRefusesADifferentOne() {
        const auto contents = imported("t.csv", "id,text\n1,a\n2,b\n1,a\n");
        QCOMPARE(itemLines(contents), QStringList({"1||a", "2||b"}));
        QVERIFY(hasNote(contents, "Skipped 1 row that repeats an earlier item exactly (line 4)"));
        QVERIFY(importError("t.csv", "id,text\n1,a\n2,b\n1,c\n")
                    .contains(":4: the id \"1\" is already used by a different item on line 2."));
    }

    void losesNoRowThatLacksAnId() {
        const auto contents = imported("t.csv", "id,text,Cost\n1,a,5\n,b,6\n,,EUR\nTotal,,11\n");
        QCOMPARE(contents.items.size(), 2U);
        QCOMPARE(contents.items[1].text, "b");
        QVERIFY(
            hasNote(contents,
                    "1 row has no id and got one made from the text, so editing the text will change the id (line 3)"));
        QVERIFY(hasNote(contents, "Skipped 1 row with no id, name or text (line 4)"));
        QVERIFY(hasNote(contents, "Skipped line 5, which is a footer"));
        QCOMPARE(items("```csv\nid,text\n1,a\n```\n"), QStringList{"1||a"});
    }

    void derivedIdsSurviveSortingAndInserting() {
        const QStringList before = items("text,Team\nStart,A\nStop,A\nStop,B\nStop,B\n");
        const QStringList after = items("Team,text\nB,Stop\nC,Wait\nA,Stop\nB,Stop\nA,Start\n");
        QCOMPARE(QSet(before.begin(), before.end()).size(), 4);
        for (const QString& item : before) {
            QVERIFY2(after.contains(item), qPrintable(item));
        }
    }

    void aDerivedIdSurvivesTheArrivalOfATwin() {
        const QString alone = items("text,created\nStop,2020-01-01\n").first();
        QCOMPARE(items("text,created\nStop,2021-01-01\nStop,2020-01-01\n").last(), alone);
    }

    void readsJiraWithItsLinks() {
        const QByteArray csv =
            "Summary,Issue key,Issue id,Created,Component/s,Component/s,Labels,Labels,"
            "Inward issue link (Duplicate),Outward issue link (Duplicate),Outward issue link (Blocks)\n"
            "Crash,P-1,101,22/Sep/25 9:26 PM,UI,Core,a,b,P-2,,Q-9\nAlso,P-2,102,,,,,,,101,\n";
        const auto contents = imported("t.csv", csv);
        QVERIFY(itemLines(contents).front().startsWith("P-1|Crash||2025-09-22T21:26:00Z|UI+Core|"));
        QCOMPARE(contents.items[0].valuesOf("labels"), QStringList({"a", "b"}));
        QCOMPARE(linkLines(contents), QStringList({"P-2 duplicates P-1", "P-1 Blocks Q-9"}));
        QCOMPARE(linkLines(imported("t.csv", csv, {{"id", "Issue id"}})),
                 QStringList({"102 duplicates 101", "101 Blocks Q-9"}));
    }

    void readsDoorstopWithItsLinks() {
        const auto contents =
            imported("t.xlsx", xlsxOf({.sheets = {{"S", inlineRows("uid|text|links\nREQ1|Go|SYS1&#10;SYS2:abc=")}}}));
        QCOMPARE(linkLines(contents), QStringList({"REQ1 refines SYS1", "REQ1 refines SYS2"}));
    }

    void prefersTheSheetOfRequirementsToAChangeLog() {
        const QByteArray log = inlineRows("Version|Date|Name|Description\n0.1|2025-01-10|Ann|First draft");
        for (const QByteArray name : {"Requirements", "Oven"}) {
            const QByteArray book =
                xlsxOf({.sheets = {{"Front", log}, {name, inlineRows("Req Id|Requirement\nR1|Go")}}});
            QCOMPARE(itemLines(imported("t.xlsx", book)), QStringList{"R1||Go"});
        }
    }

    void readsSeveralSheetsAsSourcesOfTheirOwn() {
        const Scratch scratch;
        const QString path = scratch.write("t.xlsx", xlsxOf({.sheets = {{"A", inlineRows("id|text\n1|Go")},
                                                                        {"Cover", inlineRows("Oven")},
                                                                        {"B", inlineRows("Key|Title\n1|Stop")}}}));
        for (const QVariantMap& options :
             {QVariantMap{{"sheet", QStringList{"1", "b"}}}, QVariantMap{{"all-sheets", true}}}) {
            const auto contents = requirements::readFiles({path}, options, Progress());
            QCOMPARE(mapped(contents.items, [](const auto& item) { return item.key.source; }),
                     QStringList({"t/A", "t/B"}));
        }
    }

    void refusesStackedTablesWhoseColumnsDoNotFit() {
        const QByteArray csv = "id,text\nA-1,Go\n\nKey,Description\nB-1,Stop\n";
        QVERIFY(importError("t.csv", csv).contains(":4: a second table with other columns starts here"));
        QCOMPARE(items(csv, {{"header", "1"}}), QStringList{"A-1||Go"});
        QCOMPARE(items(csv, {{"header", "4"}}), QStringList{"B-1||Stop"});
    }

    void readsPastedAndJoinedTables() {
        const QStringList expected{"A||Go", "B||Stop"};
        QCOMPARE(itemLines(imported("t.txt", "| id | text |\n|---|---|\n| A | Go |\n| B | Stop |\n")), expected);
        const QByteArray header = "\xEF\xBB\xBF\"id\",\"text\"\n";
        QCOMPARE(itemLines(imported("t.csv", header + "A,Go\n" + header + "B,Stop\n")), expected);
        QCOMPARE(itemLines(imported("t.csv", "id;text;created\nA;Go;Montag, 6. Mai 2024\n")),
                 QStringList{"A||Go|2024-05-06T00:00:00Z"});
    }

    void refusesIdsThatASpreadsheetHasSpoilt() {
        QVERIFY(importError("t.csv", "id;text\n7;a\n1,23457E+17;b\n")
                    .contains("t.csv:3: the id \"1,23457E+17\" was rounded"));
        QVERIFY(importError("t.csv", "id,text\n#REF!,a\n").contains("t.csv:2: a cell contains the spreadsheet error"));
        QVERIFY(importError("t.csv", "from,to\n7,1E+17\n").contains("t.csv:2: the id \"1E+17\" was rounded"));
        QCOMPARE(itemLines(imported("t.csv", "id,text\n007,a\n1E5,b\n#12,c\n")),
                 QStringList({"007||a", "1E5||b", "#12||c"}));
    }

    void refusesWhatItCannotRead() {
        QVERIFY(importError("t.csv", "id,Cost\n1,5\n").contains("no column that looks like names or texts"));
        QVERIFY(importError("t.png", "x").contains("ending in .png cannot be imported"));
        QVERIFY(importError("t.csv.gz", "x").contains("is compressed. Unpack it"));
    }

    void keepsSeveralFilesApart() {
        const Scratch scratch;
        const QStringList paths{scratch.write("a.csv", "uid,text,links\n1,x,2\n2,y,\n"),
                                scratch.write("a.tsv", "id\ttext\n1\tz\n"),
                                scratch.write("b.csv", "Title\nid,text\n3,w\n")};
        const auto contents = requirements::readFiles(paths, {}, Progress());
        QStringList sources;
        for (const requirements::Item& item : contents.items) {
            sources << item.key.source;
        }
        QCOMPARE(sources, QStringList({"a.csv", "a.csv", "a.tsv", "b"}));
        QCOMPARE(linkLines(contents), QStringList{"a.csv:1 refines 2"});
        QVERIFY(hasNote(contents, "b.csv: The column names are on line 2"));
        QVERIFY(
            errorOf([&] { requirements::readFiles({paths[0], paths[0]}, {}, Progress()); }).contains("given twice"));
    }
};

LW_REGISTER_TEST(ItemTableTest)

} // namespace lw::test

#include "item_table_test.moc"
