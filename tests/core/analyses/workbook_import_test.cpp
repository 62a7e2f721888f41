#include "core/analyses/bridges/renumbering.h"
#include "core/analyses/registry/file_import.h"
#include "core/analyses/requirements/import/file_import.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/core/io/archives.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class WorkbookImportTest : public QObject {
    Q_OBJECT

    static QString bookOfSheets(const ScratchProject& work) {
        return work.folder.write("book.xlsx",
                                 xlsxOf({.sheets = {{"Links", inlineRows("from_id|to_id|type\nF1|N1|refines")},
                                                    {"Use", inlineRows("id|text\nF1|Ring the bell")},
                                                    {"Safety", inlineRows("id|text\nN1|Brake in time")},
                                                    {"Old", inlineRows("id|text\nX1|Fly")}}}));
    }

private slots:
    void eachSheetBecomesASourceAndIsUpdatedLater() {
        ScratchProject work;
        const analyses::ImportRequest request{.paths = {bookOfSheets(work)}, .reading = {{"all-sheets", true}}};
        for (int round = 0; round < 2; ++round) {
            work.perform(analyses::importFiles(request, "requirements"));
            QCOMPARE(work.state().items->rows().size(), 7U);
            QVERIFY(work.state().items->find({"book/Safety", "N1"}));
        }
    }

    void thePreviewTakesTheTickedSheets() {
        ScratchProject work;
        const QString path = bookOfSheets(work);
        const auto prepared =
            analyses::prepareImport(work.state(),
                                    {.document = requirements::readDocument(path, {{"all-sheets", true}}, Progress()),
                                     .path = path,
                                     .mapping = {{"sheet:Old", false}}},
                                    analyses::settleIds, Progress());
        QCOMPARE(prepared.import->contents.items.size(), 2U);
        work.perform(prepared.edit);
        QCOMPARE(work.state().items->rows().size(), 6U);
        QVERIFY(work.review()->on(analyses::subjectOf(analyses::Ends{{"book/Use", "F1"}, {"book/Safety", "N1"}})));
    }

    void aTextThatIsStruckOutMakesItsDecisionsSuspect() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        const QByteArray struck = "<row><c t='str'><v>A</v></c><c t='str' s='1'><v>red apple pie</v></c></row>";
        const QByteArray book =
            xlsxOf({.sheets = {{"S", inlineRows("id|text\nB|red apple tart") + struck}},
                    .styles = "<fonts><font/><font><strike/></font></fonts><cellXfs><xf/><xf fontId='1'/></cellXfs>"});
        work.perform(
            analyses::importFiles({.paths = {work.folder.write("set.xlsx", book)}, .source = "set"}, "requirements"));
        QCOMPARE(work.textOf("A"), "");
        QCOMPARE(work.on("A", "B")->standing(), Standing::Suspect);
    }

    void itemsFollowTheIdsThatTheirFormatSpells() {
        const auto row = [](const QByteArray& id, const QByteArray& text) -> QByteArray {
            return "<row><c s='1'><v>" + id + "</v></c><c t='str'><v>" + text + "</v></c></row>";
        };
        const QByteArray book =
            xlsxOf({.sheets = {{"S", inlineRows("id|text") + row("7", "Ring the bell") + row("12", "Brake in time")}},
                    .styles = "<numFmts><numFmt numFmtId='164' formatCode='\"REQ-\"000'/></numFmts><cellXfs><xf/><xf "
                              "numFmtId='164'/></cellXfs>"});
        for (const bool follows : {false, true}) {
            ScratchProject work;
            work.import({.items = {itemOf("7", "Ring the bell"), itemOf("12", "Brake in time")}});
            work.decide("7", "12", Verdict::Accepted);
            work.perform(analyses::importFiles(
                {.paths = {work.folder.write("ids.xlsx", book)}, .followsRenumbered = follows}, "requirements"));
            QCOMPARE(work.state().items->rows().size(), 6U);
            QCOMPARE(work.verdict("REQ-007", "REQ-012"), Verdict::Accepted);
        }
    }
};

LW_REGISTER_TEST(WorkbookImportTest)

} // namespace lw::test

#include "workbook_import_test.moc"
