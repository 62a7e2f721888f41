#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/manual/manual_window.h"
#include "views/shell/window/project_files.h"
#include "views/shell/window/start_page.h"

#include <QApplication>
#include <QDirIterator>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

namespace lw::test {
namespace {

QList<QTextCharFormat> formatsIn(const QTextDocument& document) {
    QList<QTextCharFormat> formats;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            formats << range.format;
        }
    }
    return formats;
}

QTextBrowser& pageIn(Driver& user) {
    return *user.window().findChild<views::ManualWindow*>()->findChild<QTextBrowser*>();
}

} // namespace

class FirstStartTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleProjectFillsEveryTab() {
        const Home home;
        {
            Driver user;
            user.openSampleProject();
            for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
                user.press(key);
                QCOMPARE(user.tab().banner().message(), "");
                QVERIFY2(!user.tab().list().shownRows().empty(), key);
            }
            QVERIFY(!user.window().findChild<views::StartPage*>()->isVisible());
            QVERIFY(!user.workspace().commands()[views::Command::Undo]->isEnabled());
            user.press("A");
            QVERIFY(!user.state().undoText.isEmpty());
            user.press("Ctrl+Z");
            QCOMPARE(user.state().undoText, "");
        }
        Driver user;
        QVERIFY(user.window().windowTitle().startsWith("Sample "));
        user.press("Ctrl+N");
        QVERIFY(user.find<views::StartPage>().isVisible());
    }

    void theSampleProjectLeavesOwnWorkAlone() {
        const Home home;
        Driver user;
        user.click("openSample");
        user.press("A");
        const QString own = user.state().path;
        const QByteArray before = contentOf(own);
        user.workspace().commands()[views::Command::SampleProject]->trigger();
        user.settle();
        QVERIFY(user.state().path != own);
        QCOMPARE(contentOf(own), before);
    }

    void helpOpensTheCurrentTabsPage() {
        const Home home;
        Driver user;
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
            user.press(key);
            user.press("F1");
            QVERIFY(pageIn(user).isVisible());
            QCOMPARE(pageIn(user).source().fileName(), user.tab().description().name + ".md");
            QVERIFY(!pageIn(user).document()->isEmpty());
        }
    }

    void helpOpensAboveADialog() {
        const Home home;
        Driver user({home.write("set.csv", "id,text\n1,Bell\n")});
        user.press("F1");
        QCOMPARE(pageIn(user).window()->parentWidget(), QApplication::activeModalWidget());
        QCOMPARE(pageIn(user).document()->begin().text(), "Find the duplicates in a tracker");
    }

    void untitledProjectsAreListedWithWhatTheyHold() {
        const Home home;
        Driver user({home.write("depot.csv", "id,text\n1,Bell\n")});
        user.click("confirm");
        const QString title = user.window().windowTitle();
        user.press("Ctrl+N");
        QMenu* recent = user.window().findChild<views::ProjectFiles*>()->recentMenu();
        emit recent->aboutToShow();
        QCOMPARE(recent->actions().first()->text(), title + " (depot)");
    }

    void searchingTheManualLeadsToAPageThatHasTheWords() {
        const Home home;
        Driver user;
        user.press("F1");
        QTest::keyClicks(pageIn(user).window()->findChild<QLineEdit*>(), "netgamesim's json");
        QCOMPARE(pageIn(user).textCursor().selectedText(), "NetGameSim's JSON");
    }

    void everyLinkAndPictureOfTheManualLeadsSomewhere() {
        const Home home;
        Driver user;
        user.press("F1");
        QTextBrowser& page = pageIn(user);
        QSet<QUrl> anchors;
        QSet<QUrl> targets;
        for (QDirIterator files(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QUrl address("qrc" + files.next());
            page.setSource(address);
            for (const QTextCharFormat& format : formatsIn(*page.document())) {
                for (const QString& name : format.anchorNames()) {
                    anchors << address.resolved(QUrl(u'#' + name));
                }
                targets << address.resolved(format.anchorHref()) << address.resolved(format.toImageFormat().name());
            }
        }
        QVERIFY(targets.contains(QUrl("qrc:/manual/docs/images/similarity.png")));
        QStringList broken;
        for (const QUrl& target : std::as_const(targets)) {
            const bool exists = target.hasFragment() ? anchors.contains(target) : QFile::exists(u':' + target.path());
            if (target.scheme() == u"qrc" && !exists) {
                broken << target.toString();
            }
        }
        QCOMPARE(broken.join(u' '), "");
    }
};

LW_REGISTER_TEST(FirstStartTest)

} // namespace lw::test

#include "first_start_test.moc"
