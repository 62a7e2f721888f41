#include "tests/support/registry.h"
#include "tests/views/requirements/small_set.h"
#include "views/shell/preferences.h"

#include <QDialog>
#include <QKeySequenceEdit>
#include <QTest>

namespace lw::test {

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void anUntitledProjectLastsUntilItIsNamedUnlessItIsEmpty() {
        const Home home;
        QString untitled = Driver().state().path;
        QVERIFY(!QFile::exists(untitled));
        {
            Driver user;
            user.click("openSample");
            untitled = user.state().path;
        }
        Driver user;
        QCOMPARE(user.state().path, untitled);
        user.press("Ctrl+Shift+S");
        user.chooseFile(home.path("bikes"));
        QCOMPARE(views::recentProjects(), QStringList{home.path("bikes.linkwright")});
        QVERIFY(!QFile::exists(untitled));
    }

    void aProjectThatCannotBeOpenedLeavesTheOpenOne() {
        SmallSetWindow w;
        w.user.drop({w.home.write("broken.linkwright", "not a database, but long enough to be read as one")});
        QVERIFY(w.user.tab().banner().message().endsWith("broken.linkwright: is not a Linkwright project."));
        w.user.press("A");
        QCOMPARE(w.verdict("A", "B"), Verdict::Accepted);
    }

    void aSecondWindowOnlyLooks() {
        SmallSetWindow w;
        Driver second({w.user.state().path});
        QVERIFY(second.tab().banner().message().contains("open in another window"));
        second.press("A");
        QVERIFY(second.state().history->entries().empty());
        QVERIFY(second.text("status").endsWith("Read-only"));
    }

    void anOldEntryCanBeRestored() {
        SmallSetWindow w;
        w.user.press("A");
        w.user.press("Up");
        w.user.press("R");
        w.user.press("Ctrl+H");
        QVERIFY(w.user.find<views::ResultTable>("History").select(0));
        w.user.click("restore");
        QCOMPARE(w.verdict("A", "B"), Verdict::Accepted);
        QCOMPARE(w.user.state().history->entries().size(), 3);
    }

    void keysAndLayoutAreRemembered() {
        const Home home;
        {
            Driver user;
            user.click("openSample");
            user.press("Ctrl+,");
            user.find<QKeySequenceEdit>("accept").setKeySequence(QKeySequence("R"));
            user.find<QDialog>().accept();
            QCOMPARE(user.find<views::Banner>().message(),
                     "Accept and Reject both have the shortcut R. Change one of them.");
            user.find<QKeySequenceEdit>("accept").setKeySequence(QKeySequence("Y"));
            user.find<QDialog>().accept();
            user.settle();
            user.press("Ctrl+2");
            user.window().close();
        }
        Driver user;
        QCOMPARE(user.tab().description().name, "clusters");
        QCOMPARE(user.find<QAbstractButton>("Accept").text(), "Accept (Y)");
        user.press("Y");
        QCOMPARE(user.workspace().review()->counts().accepted, 1);
    }

    void everyTabFitsASmallScreenAndNamesItsControls() {
        const Home home;
        Driver user;
        for (int place = 1; place <= user.window().findChildren<views::Tab*>().size(); ++place) {
            user.press(QStringLiteral("Ctrl+%1").arg(place));
            if (user.tab().findChild<QAbstractButton*>("openSample")->isVisible()) {
                user.click("openSample");
            }
            QCOMPARE(user.window().size(), QSize(1280, 720));
            for (QWidget* widget : user.tab().findChildren<QWidget*>()) {
                const auto* button = qobject_cast<QAbstractButton*>(widget);
                const bool partOfAField = widget->focusProxy() != nullptr;
                const bool control =
                    widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !partOfAField;
                QVERIFY2(!control || !widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                         widget->metaObject()->className());
            }
        }
    }
};

LW_REGISTER_TEST(MainWindowTest)

} // namespace lw::test

#include "main_window_test.moc"
