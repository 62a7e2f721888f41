#include "core/store/item_store.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"

#include <QDir>
#include <QTest>

namespace lw::test {

/// format-N.linkwright is the sample project with a few decisions in each analysis, as format N stored it, and
/// format-N-edited.linkwright a small set with what the sample lacks. Such a file is never rewritten: every later
/// version must open it whole.
class StoredProjectTest : public QObject {
    Q_OBJECT

private slots:
    void format2OpensWithItsDecisionsInForce() {
        const Home home;
        for (const QFileInfo& graph : QDir(sourcePath("samples")).entryInfoList({"modules-*"})) {
            home.write(graph.fileName(), contentOf(graph.filePath()));
        }
        Driver user({home.write("old.linkwright", contentOf(sourcePath("tests/views/shell/format-2.linkwright")))});
        QVERIFY(user.workspace().isWritable());
        QCOMPARE(user.state().history->entries().size(), 8);
        QCOMPARE(user.state().history->entries()[3]->judgement.note, "Same need, filed twice");
        for (const auto& [key, reviewed] :
             {std::pair("Ctrl+1", "3 of "), {"Ctrl+3", "1 of 12 "}, {"Ctrl+4", "2 of 22 "}, {"Ctrl+5", "1 of 1 "}}) {
            user.press(key);
            QCOMPARE(user.tab().banner().message(), "");
            QVERIFY2(user.tab().status().startsWith(reviewed), qPrintable(user.tab().status()));
        }
    }

    void format2KeepsEditedItemsAndVerdictsOnTheProjectsOwnData() {
        const Home home;
        Driver user(
            {home.write("old.linkwright", contentOf(sourcePath("tests/views/shell/format-2-edited.linkwright")))});
        const store::StoredItem edited = *user.state().items->find({"set", "E"});
        QCOMPARE(edited.item.text, "Billing sends the invoice within 30 days");
        requirements::Item imported = edited.item;
        imported.text = "Billing does not send the invoice by mail within 30 days";
        QCOMPARE(edited.asImported, std::optional(imported));
        QCOMPARE(user.state().items->deleted()->all().at(0).name, "Helmet advice");
        user.press("Ctrl+4");
        QCOMPARE(user.tab().status(), "1 of 2 reviewed");
    }
};

LW_REGISTER_TEST(StoredProjectTest)

} // namespace lw::test

#include "stored_project_test.moc"
