#include "core/analyses/registry/registry.h"
#include "core/store/item_store.h"
#include "tests/core/io/archives.h"
#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"

#include <QComboBox>
#include <QTest>

namespace lw::test {

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aNewerExportSaysWhatWillChange() {
        SmallSetWindow w;
        w.user.press("A");
        w.user.drop({w.home.write(
            "later.csv", smallSet()
                             .replace("quickly", "slowly")
                             .replace("\nF,Helmet advice,Posters recommend `<b>helmets</b>`", "\nG,Bell,It rings"))});
        QCOMPARE(w.user.text("summary"),
                 "1 item is new. 1 item has changed. 4 items are unchanged. 1 item is marked as removed upstream.\n"
                 "1 decision is kept and marked suspect.\n"
                 "The file is taken as a complete export. If it is an extract, untick \"Complete export\".");
        QCOMPARE(Driver::cellsOf(w.user.find<views::ResultTable>()).first().first(2), QStringList({"text", "B"}));
        w.user.click("confirm");
        QCOMPARE(w.user.state().items->live()->size(), 7);
        w.user.click("of which suspect");
        QCOMPARE(w.user.find<QWidget>("difference").accessibleDescription(),
                 "… the QR code on the handlebar [-quickly-]{+slowly+}");
    }

    void theEncodingIsChosenFromAList() {
        const Home home;
        Driver user({home.write("set.csv", "id,text\n1,Gr\xf6\xdf"
                                           "e in \x80\n")});
        QVERIFY(!user.find<QAbstractButton>("confirm").isEnabled());
        user.choose("encoding", "windows-1252 (Western European)");
        user.click("confirm");
        QCOMPARE(user.state().items->rows().front().item.text, "Größe in €");
    }

    void theSheetAndTheHeaderAreChosenFromLists() {
        const Home home;
        Driver user(
            {home.write("book.xlsx", xlsxOf({.sheets = {{"Open", inlineRows("id|text\n1|Bell")},
                                                        {"Closed", inlineRows("id|text\nid|text\n2|Lamp")}}}))});
        user.choose("sheet", "Closed");
        user.choose("header", "2");
        user.click("confirm");
        QCOMPARE(user.state().items->rows().size(), 1);
        QCOMPARE(user.state().items->rows().front().item.text, "Lamp");
    }

    void aNewSourceCanBeNamedButNeverAsAnother() {
        SmallSetWindow w;
        for (const auto& [typed, given] : {std::pair("Depot", "Depot"), {"set", "set-2"}}) {
            w.user.drop({w.home.write("export (3).csv", QByteArray("id,text\nA,") + typed + "\n")});
            w.user.find<QLineEdit>("source-name").setFocus();
            w.user.press("Ctrl+A");
            w.user.type(typed);
            w.user.press("Tab");
            w.user.click("confirm");
            QCOMPARE(w.user.state().items->sources().last(), given);
        }
    }

    void decisionsFollowARenumberedExportAfterItsPreview() {
        SmallSetWindow w;
        w.user.press("A");
        const QByteArray later = smallSet()
                                     .replace("quickly", "slowly")
                                     .replace("\nA,", "\nR1,")
                                     .replace("\nB,", "\nR2,")
                                     .replace("\nC,", "\nA,")
                                     .replace("\nD,", "\nB,")
                                     .replace("\nE,", "\nR5,");
        w.user.drop({w.home.write("later.csv", later)});
        QCOMPARE(w.user.text("summary"), "1 item has changed. 5 items are unchanged.\n5 items get a new id.\n"
                                         "1 decision moves to the new ids. 1 decision is kept and marked suspect.");
        QCOMPARE(Driver::cellsOf(w.user.find<views::ResultTable>()).first().first(2),
                 QStringList({"was B; changed text", "R2"}));
        QCOMPARE(w.user.text("earlier"), "R2 had the id B before.");
        QVERIFY(w.user.find<QWidget>("difference").accessibleDescription().endsWith("[-quickly-]{+slowly+}"));

        w.user.click("dispute");
        QVERIFY(w.user.text("summary").contains("4 items get a new id. 1 id is reused"));
        w.user.click("dispute");
        QVERIFY(w.user.text("summary").contains("\n5 items get a new id.\n"));
        w.user.click("follow-renumbered");
        QCOMPARE(w.user.text("summary"), "6 items are new.");
        w.user.click("follow-renumbered");
        w.user.click("confirm");
        QCOMPARE(w.user.state().items->live()->size(), 6);
        QCOMPARE(w.verdict("R1", "R2"), Verdict::Accepted);
        QCOMPARE(w.verdict("A", "B"), Verdict::Undecided);
        w.user.press("Ctrl+Z");
        QCOMPARE(w.verdict("A", "B"), Verdict::Accepted);
        QVERIFY(!w.decision("A", "B")->isSuspect);
    }

    void aCorrectedMappingIsPreviewedAndRemembered() {
        const Home home;
        const QString file = home.write("set.csv", smallSet());
        Driver user({file});
        user.choose("component", "level");
        QCOMPARE(Driver::cellsOf(user.find<views::ResultTable>()).first()[3], "high");
        user.click("confirm");
        user.drop({file});
        QCOMPARE(user.text("summary"), "6 items are unchanged.");
    }

    void aDocumentsPreviewListsWhatIsLeftOut() {
        const Home home;
        Driver user({home.write("spec.md", "# Oven\nIt must be white.\n\nREQ-1 It shall light.\n")});
        QCOMPARE(Driver::cellsOf(user.find<views::ResultTable>("Left out")),
                 QList<QStringList>({{"2", "It must be white.", "Oven"}}));
    }

    void itemsAndTheirLinksCanComeTogether() {
        const Home home;
        Driver user(
            {home.write("set.csv", smallSet()), home.write("links.csv", "from_id,to_id,type\nC,A,duplicates\n")});
        user.click("confirm");
        QCOMPARE(user.text("summary"), "1 link is new.");
        user.click("confirm");
        QCOMPARE(user.workspace().review()->clusters().count(), 5);
    }

    void betweenSetsABareListHoldsTraceLinks() {
        SmallSetWindow w;
        w.user.choose("scope", "sets");
        w.user.drop({w.home.write("links.csv", "from_id,to_id\nA,C\n")});
        w.user.choose("note", "(none)");
        w.user.find<QComboBox>("from").setFocus();
        w.user.press("Return");
        QCOMPARE(analyses::sentencesOf(w.decision("A", "C")->standingLinks()), "C refines A");
    }

    void aBadFileSaysWhereAndImportsNothing() {
        const Home home;
        Driver user({home.write("bad.csv", "id,text\n1,fine\n2,\"never closed\n")});
        QVERIFY(user.find<views::Banner>().message().contains("bad.csv:3:"));
        QVERIFY(!user.find<QAbstractButton>("confirm").isEnabled());
        user.press("Esc");
        QVERIFY(analyses::holdsNothing(user.state()));
    }
};

LW_REGISTER_TEST(ImportDialogTest)

} // namespace lw::test

#include "import_dialog_test.moc"
