#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/shell/preferences.h"
#include "views/shell/settings_zone.h"
#include "views/shell/window/start_page.h"
#include "views/widgets/pictures/heat_map.h"

#include <QTest>

namespace lw::test {

class FrameTest : public QObject {
    Q_OBJECT

private slots:
    void theStartPageLeadsToAJobAndToARecentProject() {
        const Home home;
        Driver user({}, Driver::Start::OnStartPage);
        user.click("Check a SNOMED CT release");
        QCOMPARE(user.tab().objectName(), "rf2");
        user.click("openSample");
        const QString path = user.state().path;
        user.press("Ctrl+N");
        QVERIFY(user.state().path != path);
        user.click(QFileInfo(path).completeBaseName());
        QCOMPARE(user.state().path, path);
        QVERIFY(!user.tab().list().shownRows().empty());
    }

    void theNameIsAskedOnceBesideTheFirstResult() {
        const Home home;
        {
            Driver user;
            user.click("openSample");
            QVERIFY(user.tab().list().hasFocus());
            user.find<QLineEdit>("reviewerName").setFocus();
            user.press("Ctrl+A");
            user.type("Reviewer 2");
            user.press("Return");
            user.press("A");
            QCOMPARE(user.state().history->entries().back()->author, "Reviewer 2");
        }
        Driver user;
        QVERIFY(!user.window().findChild<QLineEdit*>("reviewerName")->isVisible());
    }

    void theAnswerSaysWhatWasNotChecked() {
        const Home home;
        const auto rule = [](const QByteArray& name) {
            return "<rule><id>" + name + "</id><formula><forall var='t' in='trips'><bfunc name='" + name +
                   "'><param pos='1' var='t'/></bfunc></forall></formula></rule>";
        };
        Driver user({home.write("trips.csv", "taxi,speed\na,80\nb,120\n"),
                     home.write("f.fn", "slow(t) = t.speed < 100\nmoves(t) = t.speed > 0\ntypo(t) = !(t.sped > 100)\n"),
                     home.write("r.xml", "<rules>" + rule("slow") + rule("moves") + rule("typo") + "</rules>")});
        user.click("confirm");
        QCOMPARE(user.text("headline"), "1 of 3 rules failed, with 1 finding in 2 records; 1 was not checked.");
        QVERIFY(user.text("warnings").contains("\"sped\""));
        QCOMPARE(user.find<QFrame>("trips.csv").accessibleDescription(), "Data\n2 records");
        user.tab().list().setFocus();
        user.press("R");
        QCOMPARE(user.text("headline"), "2 of 3 rules passed on 2 records; 1 was not checked.");
        QVERIFY(user.text("limits").startsWith("1 dismissed finding does not count."));
    }

    void aDecisionDoesNotMoveTheList() {
        const Home home;
        Driver user;
        user.openSampleProject();
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
            user.press(key);
            const auto top = [&] { return user.tab().list().mapToGlobal(QPoint()).y(); };
            const int before = top();
            user.press("R");
            user.press("A");
            QVERIFY2(top() == before, key);
        }
    }

    void advancedSettingsStayClosedUntilOneIsUsed() {
        const Home home;
        {
            Driver user;
            user.openSampleProject();
            for (const char* key : {"Ctrl+5", "Ctrl+4", "Ctrl+3", "Ctrl+2", "Ctrl+1"}) {
                user.press(key);
                QVERIFY2(!user.find<views::SettingsZone>().showsAdvanced(), key);
            }
            user.click("exact");
        }
        Driver user;
        QVERIFY(user.find<views::SettingsZone>().showsAdvanced());
    }

    void thePictureFoldsAwayAndFillsTheTab() {
        const Home home;
        Driver user;
        user.click("openSample");
        const auto& matrix = user.find<views::HeatMap>();
        const int picture = matrix.height();
        const int list = user.tab().list().height();
        user.press("F8");
        QVERIFY(!matrix.isVisible() && user.tab().list().height() >= list + picture);
        user.click("enlargePicture");
        QVERIFY(!user.tab().list().isVisible() && matrix.height() >= list + picture);
        user.press("Space");
        QVERIFY(matrix.isVisible() && user.tab().list().height() >= list &&
                user.tab().list().height() < list + picture / 2);
        QVERIFY(user.state().history->entries().empty());
    }

    void theCommandSearchRunsWhatIsTyped() {
        const Home home;
        Driver user;
        user.click("openSample");
        for (const char* words : {"reject", "rf2 rel"}) {
            user.press("Ctrl+K");
            user.type(words);
            user.press("Return");
        }
        QCOMPARE(user.state().history->entries().back()->judgement.verdict, Verdict::Rejected);
        QCOMPARE(user.tab().objectName(), "rf2");
        user.press("Ctrl+1");
        user.press("Ctrl+K");
        user.type("export decisions");
        user.press("Return");
        user.chooseFile(home.path("out.csv"));
        QVERIFY(contentOf(home.path("out.csv")).contains("rejected"));
    }
};

LW_REGISTER_TEST(FrameTest)

} // namespace lw::test

#include "frame_test.moc"
