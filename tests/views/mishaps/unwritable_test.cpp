#include "core/store/item_store.h"
#include "tests/app/cli/program.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"
#include "tests/views/mishaps/sample_work.h"

#include <QApplication>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QTest>
#include <QUdpSocket>

#include <filesystem>

namespace lw::test {

/// The window when a file cannot or must not be written.
class UnwritableTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Home> m_home;
    std::unique_ptr<Scratch> m_folder;
    std::unique_ptr<Driver> m_user;

    Driver& user() { return *m_user; }
    QString projectPath() const { return m_folder->path("work.linkwright"); }
    QString message() { return user().tab().banner().message(); }
    qsizetype decisions() { return std::ssize(user().state().history->entries()); }

    void reopen() {
        m_user.reset();
        m_user = std::make_unique<Driver>(QStringList{projectPath()});
        user().press("Ctrl+1");
    }

    void answerWith(const QString& path) {
        startWithFile(user(), path);
        user().settle();
    }

    /// Leaves the dialog open that asks where to write it.
    void askFor(const QString& output) {
        if (output == u"pairs") {
            openExport(user(), output);
            return;
        }
        startCommand(user(), output);
        user().settle();
        if (output != u"saveAs") {
            user().click("confirm");
        }
    }

private slots:
    void initTestCase() {
        m_home = std::make_unique<Home>();
        saveSampleProject(m_home->path("work.linkwright"));
    }

    void init() {
        m_folder = std::make_unique<Scratch>();
        QFile::copy(m_home->path("work.linkwright"), projectPath());
        reopen();
    }

    void cleanup() { m_user.reset(); }

    void aDecisionThatDoesNotFitIsNotShown() {
        for (const char* tab : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
            user().press(tab);
            user().press("J");
            const qsizetype before = decisions();
            const QString status = user().text("status");
            {
                const FullDisk full;
                user().press("R");
            }
            QVERIFY2(message().contains("free some space", Qt::CaseInsensitive), tab);
            QCOMPARE(decisions(), before);
            QCOMPARE(user().text("status"), status);
            user().press("R");
            QVERIFY2(decisions() > before, tab);
        }
        QCOMPARE(integrityOf(projectPath()), "ok");
    }

    void aSettingThatDoesNotFitIsNotShown() {
        const QVariantMap before = user().tab().analysis().settings();
        const FullDisk full;
        user().tab().analysis().changeSettings({{"top", 2}});
        user().settle();
        QCOMPARE(user().tab().analysis().settings(), before);
    }

    void anImportOrMergeThatDoesNotFitChangesNothing() {
        QByteArray rows = "id,text\n";
        for (int row = 0; row < 300; ++row) {
            rows += "X" + QByteArray::number(row) + ",Docks report their charge " + QByteArray(200, 'x') + '\n';
        }
        const QString table = m_folder->write("more.csv", rows);
        QCOMPARE(runCli(*m_folder, {"import", table, "--project", "theirs.linkwright"}).status, 0);
        const store::ProjectState before = user().state();
        const auto confirmWithoutRoom = [&] {
            const FullDisk full(QFileInfo(projectPath()).size());
            user().click("confirm");
        };
        user().drop({table});
        confirmWithoutRoom();
        QVERIFY(message().contains("free some space", Qt::CaseInsensitive));
        user().tab().banner().hide();
        startCommand(user(), "merge");
        user().settle();
        answerWith(m_folder->path("theirs.linkwright"));
        confirmWithoutRoom();
        QVERIFY(message().contains("free some space", Qt::CaseInsensitive));
        reopen();
        QCOMPARE(user().state().items->rows().size(), before.items->rows().size());
        QCOMPARE(integrityOf(projectPath()), "ok");
    }

    void anOutputThatDoesNotFitLeavesTheOldOne_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("pairs") << "old.csv";
        QTest::newRow("report") << "old.html";
        QTest::newRow("pack") << "old.zip";
        QTest::newRow("saveAs") << "old.linkwright";
    }

    void anOutputThatDoesNotFitLeavesTheOldOne() {
        QFETCH(const QString, name);
        const QString path = m_folder->write(name, "old");
        askFor(QTest::currentDataTag());
        {
            const FullDisk full(200);
            startWithFile(user(), path);
            // The window stays, so that the failure is seen.
            user().window().close();
            user().settle();
        }
        QVERIFY(user().window().isVisible());
        QVERIFY2(message().contains(QRegularExpression("[Ff]ree some (disk )?space")), qPrintable(message()));
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(user().state().path, projectPath());
        QCOMPARE(draftsIn(m_folder->path({})), QStringList());
    }

    void aReleaseThatDoesNotFitLeavesNothing() {
        prepareRelease(user(), m_folder->path("release"));
        {
            const FullDisk full(200);
            user().click("confirm");
        }
        QVERIFY(!message().isEmpty());
        QVERIFY(!QFileInfo::exists(m_folder->path("release")));
    }

    void aRecordingThatDoesNotFitEndsInAWholeLine() {
        user().press("Ctrl+4");
        user().find<QDoubleSpinBox>("port").setValue(0);
        user().click("listen");
        const quint16 port = user().text("feedStatus").section(u'.', 0, 0).section(u' ', -1).toUShort();
        QVERIFY(port > 0);
        const QByteArray line = contentOf(sourcePath("samples/bike-events.jsonl")).split('\n').first() + '\n';
        {
            const FullDisk full(line.size() * 3 / 2);
            QUdpSocket socket;
            socket.writeDatagram(line, QHostAddress::LocalHost, port);
            socket.writeDatagram(line, QHostAddress::LocalHost, port);
            waitUntil([this] { return !message().isEmpty(); });
            user().settle();
        }
        // The project could not be told either that the feed has ended.
        reopen();
        user().press("Ctrl+4");
        const QString path = QRegularExpression("/\\S+\\.jsonl").match(message()).captured();
        QVERIFY2(!path.isEmpty(), qPrintable(message()));
        QCOMPARE(contentOf(path), line);
    }

    void rulesThatDoNotFitAreSaidToBeUnsavedAndKept() {
        focusRuleEditor(user());
        {
            const FullDisk full;
            user().type("# mine");
            QVERIFY2(user().text("status").endsWith("Not saved"), qPrintable(user().text("status")));
            for (const char* leaving : {"quit", "new"}) {
                startCommand(user(), leaving);
                user().settle();
                user().find<QDialog>().reject();
                user().settle();
            }
            QVERIFY(user().window().isVisible());
        }
        waitUntil([this] { return ruleTextIn(user().state()).endsWith("# mine"); });
        user().settle();
        QVERIFY(user().text("status").endsWith(" · Saved"));
    }

    void rulesThatWereNotSavedAreInTheCopyAfterSaveAs() {
        focusRuleEditor(user());
        QVERIFY(QFile::remove(projectPath()));
        user().type("# mine");
        waitUntil([this] { return !user().state().readOnlyReason.isEmpty(); });
        user().settle();
        QVERIFY2(user().text("status").contains("Not saved"), qPrintable(user().text("status")));
        askFor("saveAs");
        answerWith(m_folder->path("copy.linkwright"));
        waitUntil([this] { return ruleTextIn(user().state()).endsWith("# mine"); });
        user().settle();
        QCOMPARE(user().state().path, m_folder->path("copy.linkwright"));
        QVERIFY2(user().text("status").endsWith(" · Saved"), qPrintable(user().text("status")));
    }

    void whatIsBeingTypedIsKeptOnLeaving_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("closing") << "quit";
        QTest::newRow("another project") << "new";
    }

    void whatIsBeingTypedIsKeptOnLeaving() {
        QFETCH(const QString, command);
        user().press("N");
        user().type("ask billing");
        startCommand(user(), command);
        reopen();
        QCOMPARE(user().state().history->entries().back()->judgement.note, "ask billing");
        focusRuleEditor(user());
        QTest::keyClicks(QApplication::focusWidget(), "# mine");
        startCommand(user(), command);
        reopen();
        QVERIFY(ruleTextIn(user().state()).endsWith("# mine"));
    }

    void noOutputReplacesAnInputOrTheProject() {
        const QString input = user().state().inputs["trace"].first().path;
        const QByteArray before = contentOf(input) + contentOf(projectPath());
        QFile::link(input, m_folder->path("soft.csv"));
        QFile::link(projectPath(), m_folder->path("project.csv"));
        std::filesystem::create_hard_link(input.toStdString(), m_folder->path("hard.csv").toStdString());
        for (const QString& path :
             {input, m_folder->path("soft.csv"), m_folder->path("hard.csv"), m_folder->path("project.csv")}) {
            user().tab().banner().hide();
            openExport(user(), "pairs");
            answerWith(path);
            QVERIFY2(message().contains("would be overwritten"), qPrintable(path));
        }
        user().press("Ctrl+4");
        user().click("saveText");
        answerWith(projectPath());
        QVERIFY(message().contains("would be overwritten"));
        QCOMPARE(contentOf(input) + contentOf(projectPath()), before);
    }

    void aDeletedProjectCanBeSavedAgain() {
        user().press("R");
        const qsizetype shown = decisions();
        QFile::remove(projectPath());
        user().press("R");
        QVERIFY(message().contains("moved, replaced or deleted. Use Save As"));
        QVERIFY(user().text("status").endsWith("Read-only"));
        askFor("saveAs");
        answerWith(projectPath());
        reopen();
        QCOMPARE(decisions(), shown);
    }

    void aRemovedInputIsNamedAndTheDecisionsStay() {
        const QString data = m_folder->write("events.jsonl", contentOf(sourcePath("samples/bike-events.jsonl")));
        user().press("Ctrl+4");
        user().drop({data});
        user().press("A");
        const qsizetype shown = decisions();
        QFile::remove(data);
        user().press("F5");
        QVERIFY2(message().contains("events.jsonl"), qPrintable(message()));
        QCOMPARE(decisions(), shown);
    }

    void aCommandReadsAnOpenProjectButDoesNotChangeIt() {
        const QString table = m_folder->write("more.csv", "id,text\nX1,Riders pay by card\n");
        QCOMPARE(runCli(*m_folder, {"similar", "--project", projectPath(), "--out", "pairs.csv"}).status, 0);
        QFile::link(projectPath(), m_folder->path("link.linkwright"));
        for (const char* name : {"work.linkwright", "link.linkwright"}) {
            QVERIFY(runCli(*m_folder, {"import", table, "--project", name}).errors.contains("open in another window"));
        }
        const qsizetype before = decisions();
        user().press("R");
        QCOMPARE(decisions(), before + 1);
    }

    void aProtectedProjectOrFolderCanBeLookedAtAndSavedElsewhere() {
        if (homeFromParent().isEmpty()) {
            QProcess again;
            subjectToPermissions(again);
            startAgain(again, {"unwritable_test", QTest::currentTestFunction()}, m_folder->path({}));
            again.waitForFinished(-1);
            QVERIFY2(again.exitCode() == 0, again.readAll());
            return;
        }
        for (const QString& path : {projectPath(), m_folder->path({})}) {
            m_user.reset();
            const Scratch elsewhere;
            const WriteProtection protection(path);
            reopen();
            QVERIFY2(message().contains("choose File › Save As"), qPrintable(message()));
            const qsizetype before = decisions();
            user().press("R");
            QCOMPARE(decisions(), before);
            user().workspace().saveAs(projectPath());
            user().settle();
            QVERIFY2(message().contains("Choose another place"), qPrintable(message()));
            askFor("saveAs");
            answerWith(elsewhere.path("copy.linkwright"));
            user().press("R");
            QCOMPARE(decisions(), before + 1);
            m_user.reset();
        }
    }
};

LW_REGISTER_TEST(UnwritableTest)

} // namespace lw::test

#include "unwritable_test.moc"
