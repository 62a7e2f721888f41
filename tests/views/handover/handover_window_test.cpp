#include "core/analyses/requirements/review/link_edits.h"
#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"

#include <QClipboard>
#include <QTest>

namespace lw::test {
namespace {

void chooseInMenu(Driver& user, const QString& name) {
    user.workspace().commands().findChild<QAction*>(name)->trigger();
    user.settle();
}

} // namespace

class HandoverWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleProjectIsReportedPackedAndOpenedElsewhere() {
        const Scratch post;
        {
            const Home home;
            Driver user;
            chooseInMenu(user, "sampleProject");
            user.press("A");
            for (const QString format : {"html", "pdf"}) {
                chooseInMenu(user, "report");
                user.choose("format", format);
                user.click("confirm");
                user.chooseFile(post.path("report"));
                QCOMPARE(user.tab().banner().message(), "");
                QVERIFY(contentOf(post.path("report." + format)).startsWith(format == u"pdf" ? "%PDF" : "<!DOCTYPE"));
            }
            chooseInMenu(user, "pack");
            QVERIFY(user.text("summary").contains("The pack holds 6 files,"));
            user.click("confirm");
            user.chooseFile(post.path("bikes"));
        }
        const Home home;
        Driver user({post.path("bikes.zip")});
        user.click("unpack");
        QVERIFY(user.state().path.contains("/bikes/") && user.workspace().isWritable());
        QCOMPARE(user.workspace().review()->counts().accepted, 1);
        for (const char* key : {"Ctrl+1", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
            user.press(key);
            QVERIFY2(user.tab().list().rows() && user.tab().list().rows()->count() > 0, key);
        }
        const QString first = user.state().path;
        user.press("Ctrl+N");
        user.drop({post.path("bikes.zip")});
        user.click("openEarlier");
        QCOMPARE(user.state().path, first);
    }

    void aMergeWaitsForEveryDisagreementAndIsOneStepOfUndo() {
        SmallSetWindow w;
        const QString theirs = w.home.path("theirs.linkwright");
        QFile::copy(w.user.state().path, theirs);
        {
            store::Project copy(theirs, store::Project::Access::Write, Progress());
            const auto& items = copy.state().items->live()->all();
            copy.perform({}, analyses::decideLinks({{.link = {{items[0].key, items[1].key}}}}, Verdict::Rejected),
                         Progress());
            copy.setSettings("requirements", {{"top", 2}});
        }
        w.user.press("A");
        const QVariantMap before = w.user.tab().analysis().settings();
        chooseInMenu(w.user, "merge");
        w.user.chooseFile(theirs);
        QVERIFY(!w.user.find<QAbstractButton>("confirm").isEnabled());
        w.user.press("T");
        QVERIFY(!w.user.find<QAbstractButton>("confirm").isEnabled());
        w.user.press("Ctrl+A");
        w.user.click("takeTheirs");
        w.user.click("confirm");
        QCOMPARE(w.verdict("A", "B"), Verdict::Rejected);
        QCOMPARE(w.user.tab().analysis().settings().value("top").toInt(), 2);
        w.user.press("Ctrl+Z");
        QCOMPARE(w.verdict("A", "B"), Verdict::Accepted);
        QCOMPARE(w.user.tab().analysis().settings(), before);
    }

    void aCopiedCommandHasNoPassword() {
        SmallSetWindow w;
        w.user.find<QLineEdit>("query").setText("red https://ada:s3cret@example.org");
        chooseInMenu(w.user, "copyCommandLine");
        QVERIFY(QApplication::clipboard()->text().contains("ada:***@example.org"));
    }
};

LW_REGISTER_TEST(HandoverWindowTest)

} // namespace lw::test

#include "handover_window_test.moc"
