#include "core/analyses/registry/history_table.h"
#include "core/analyses/requirements/review/item_edits.h"
#include "core/base/error.h"
#include "core/store/database.h"
#include "core/store/decision_edits.h"
#include "tests/core/analyses/scratch_project.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

class ProjectTest : public QObject {
    Q_OBJECT

    using Access = store::Project::Access;

private slots:
    void anEditThatWasStoredWithoutDateAndColumnsHasTheItemsOwn() {
        ScratchProject work;
        requirements::Item imported = itemOf("E", "plum");
        imported.createdAt = 5;
        imported.fields = {{"level", "high"}};
        work.import({.items = {imported}});
        work.file.reset();
        store::Database(work.path())
            .run(R"(UPDATE items SET text = 'pear', as_imported = '["","plum",[]]' WHERE id = 'E')");
        work.reopen();
        QCOMPARE(work.state().items->find({"set", "E"})->asImported, std::optional(imported));
    }

    void everythingStoredComesBack() {
        ScratchProject work;
        const requirements::Item rich{.key = {"其他", "A'; --"},
                                      .name = "名",
                                      .text = QString::fromUtf8("one\r\ntwo\0three 🙂", 19),
                                      .createdAt = -5,
                                      .components = {"a;b", "c"},
                                      .fields = {{"label", "x"}, {"label", "y"}}};
        work.perform(analyses::addItem(rich));
        work.decide("B", "A", Verdict::Accepted, "refines");
        work.perform(analyses::noteLinks({between("A", "B")}, "why"));
        work.file->setSettings("requirements", {{"top", 3}, {"time", false}});
        work.file->recordRun({.analysis = "requirements", .time = 7, .counts = {{"items", 5}}});
        const store::ProjectState before = work.state();

        work.reopen();
        QCOMPARE(work.state().uuid, before.uuid);
        QVERIFY(work.state().items->rows() == before.items->rows());
        QVERIFY(work.state().items->find(rich.key)->item == rich);
        QCOMPARE(work.state().settings, before.settings);
        QCOMPARE(work.state().runs->at(0).counts["items"], 5);
        QCOMPARE(work.on("A", "B")->detail.links.first().sentence(), "B refines A");
        QCOMPARE(work.on("A", "B")->entry->judgement.note, "why");
        QCOMPARE(work.on("A", "B")->entry->author, "analyst");
        QCOMPARE(work.on("A", "B")->entry->supersedes, before.history->entries().front()->uuid);
    }

    void aTextMayStartWithWhatSqliteTakesForAByteOrder() {
        ScratchProject work;
        const requirements::Item item{
            .key = {"s", "X"}, .name = u'\uFEFF' + QString("name"), .text = u'\uFFFE' + QString("text")};
        work.perform(analyses::addItem(item));
        work.reopen();
        QCOMPARE(work.state().items->find(item.key)->item.name, item.name);
        // U+FFFE itself is no character, and SQLite may replace it.
        QCOMPARE(work.state().items->find(item.key)->item.text.mid(1), "text");
    }

    void undoAndRedoAppendToTheHistory() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        work.decide("A", "B", Verdict::Rejected);
        work.undo();
        QCOMPARE(work.verdict("A", "B"), Verdict::Accepted);
        work.redo();
        QCOMPARE(work.verdict("A", "B"), Verdict::Rejected);
        const auto entries = work.state().history->entries();
        QCOMPARE(entries.size(), 4);
        QCOMPARE(entries[2]->cause, store::Decision::Cause::Undone);
        QCOMPARE(entries[3]->cause, store::Decision::Cause::Redone);

        work.perform(analyses::restoreDecisions({entries[0]}));
        QCOMPARE(work.verdict("A", "B"), Verdict::Accepted);
    }

    void aVerdictRepeatedIsNoStep() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted, "duplicates");
        work.decide("B", "A", Verdict::Accepted);
        QCOMPARE(work.state().history->entries().size(), 1);
        work.undo();
        QCOMPARE(work.verdict("A", "B"), Verdict::Undecided);
    }

    void anEditThatFailsLeavesNothing() {
        ScratchProject work;
        const store::Edit both =
            store::inSequence({analyses::addItem(itemOf("E", "new")), analyses::addItem(itemOf("A", "again"))});
        QCOMPARE(errorOf([&] { work.perform(both); }),
                 "The source set already has an item with the id A. Choose another id.");
        QCOMPARE(work.clusters(), "A B C D");
        work.reopen();
        QCOMPARE(work.clusters(), "A B C D");
    }

    void aSecondOpenerOnlyReadsUntilItSavesACopy() {
        ScratchProject work;
        store::Project second(work.path(), Access::Write, Progress());
        const store::Edit edit = analyses::setDeleted({{"set", "D"}}, true);
        QVERIFY(errorOf([&] { second.perform({}, edit, Progress()); }).contains("open in another window"));
        QVERIFY(errorOf([&] { second.saveAs(work.path()); }).contains("open in another window"));

        work.decide("A", "B", Verdict::Accepted);
        second.saveAs(work.folder.path("copy.linkwright"));
        second.perform({}, edit, Progress());
        QCOMPARE(analyses::Review::of(second.state())->counts().accepted, 1);
        work.reopen();
        QCOMPARE(work.clusters(), "AB C D");
    }

    void saveAsKeepsUndoAndLeavesTheOriginal() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        work.file->saveAs(work.folder.write("copy.linkwright", "replaced"));
        work.undo();
        QCOMPARE(work.clusters(), "A B C D");
        work.reopen();
        QCOMPARE(work.clusters(), "AB C D");
        work.file.reset();
        QCOMPARE(work.folder.files(), QStringList({"copy.linkwright", "work.linkwright"}));
    }

    void saveAsReplacesAProjectThatCrashedWhileWriting() {
        ScratchProject work;
        work.decide("A", "B", Verdict::Accepted);
        const store::Database other(work.folder.path("other.db"));
        other.run("CREATE TABLE filling (x)");
        other.run("PRAGMA cache_size = 1");
        other.transact([&] {
            other.run("INSERT INTO filling VALUES (zeroblob(1000000))");
            QVERIFY(QFile::copy(other.path(), work.folder.path("crashed.linkwright")));
            QVERIFY(QFile::copy(other.path() + "-journal", work.folder.path("crashed.linkwright-journal")));
        });

        work.file->saveAs(work.folder.path("crashed.linkwright"));
        QCOMPARE(store::Database(work.folder.path("crashed.linkwright")).run("SELECT count(*) FROM decisions"), 1);
        QVERIFY(!QFile::exists(work.folder.path("crashed.linkwright-journal")));
    }

    void whatIsNotOurFormatIsRefusedUntouched() {
        ScratchProject work;
        work.file.reset();
        store::Database(work.path()).run("PRAGMA user_version = 999");
        store::Database(work.folder.path("other.db")).run("CREATE TABLE mine (x)");
        const QList<std::pair<QString, QString>> cases{
            {work.path(), "newer Linkwright"},
            {work.folder.path("other.db"), "not a Linkwright project"},
            {work.folder.write("empty", ""), "not a Linkwright project"},
            {work.folder.write("text", "id,text\n1,hello\n"), "not a Linkwright project"}};
        for (const auto& refused : cases) {
            const QByteArray before = contentOf(refused.first);
            const QString error =
                errorOf([&] { const store::Project opened(refused.first, Access::Write, Progress()); });
            QVERIFY2(error.contains(refused.second), qPrintable(error));
            QCOMPARE(contentOf(refused.first), before);
        }
    }
};

LW_REGISTER_TEST(ProjectTest)

} // namespace lw::test

#include "project_test.moc"
