#include "core/store/item_store.h"
#include "tests/app/cli/program.h"
#include "tests/core/analyses/invented_reqif.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/widgets/banner.h"

#include <QComboBox>
#include <QListWidget>
#include <QTableWidget>
#include <QTest>

namespace lw::test {

class BaselinesWindowTest : public QObject {
    Q_OBJECT

    struct PumpWindow {
        PumpWindow() { user.click("confirm"); }

        void dropLater() { user.drop({home.write("later.reqif", reqIfOf(laterPumpModules()))}); }
        qint64 suspects() { return user.workspace().review()->counts().suspect; }
        ProgramRun run(const QString& line) {
            return runCli(home, QProcess::splitCommand(line) << "--project" << user.state().path);
        }

        Home home;
        Driver user{{home.write("pump.reqif", reqIfOf(pumpModules()))}};
    };

private slots:
    void thePreviewOffersToTakeAFileAsPartialAndToNameIt() {
        PumpWindow w;
        w.dropLater();
        QVERIFY(w.user.text("summary").contains("1 item is marked as removed upstream."));
        const QList<QStringList> rows = Driver::cellsOf(w.user.find<views::ResultTable>(), {"change", "id"});
        QCOMPARE(rows.mid(2, 2), QList<QStringList>({{"Safety", "N1"}, {"removed upstream", "D2"}}));
        w.user.find<views::ResultTable>().setFocus();
        w.user.press("Down");
        w.user.press("Down");
        QCOMPARE(w.user.text("changedAttributes"), "Safety: QM → ASIL-B");
        w.user.find<QAbstractButton>("complete").click();
        w.user.settle();
        QVERIFY(w.user.text("summary").contains("1 item is not in this file and is kept."));
        w.user.find<QLineEdit>("baseline").setFocus();
        w.user.type("Extract");
        w.user.press("Return");
        QCOMPARE(w.user.state().items->baselines().all().back().name, "Extract");
        QCOMPARE(w.suspects(), 1);
    }

    void suspectLinksSayWhyAndAreSettledWithTheKeys() {
        PumpWindow w;
        w.user.choose("scope", "sets");
        QCOMPARE(w.user.find<QComboBox>("from").currentData(), "Specification=Needs");
        w.user.click("swapSets");
        QVERIFY(w.user.text("direction").contains("the second set is the high level"));
        w.user.click("swapSets");
        w.dropLater();
        w.user.click("confirm");
        w.user.click("Queue");
        w.user.click("of which suspect");
        QString shown;
        for (const char* key : {"A", "R", "A"}) {
            for (const QLabel* label : w.user.tab().findChildren<QLabel*>()) {
                shown += label->isVisible() ? label->text() : QString();
            }
            w.user.press(key);
        }
        for (const char* reason :
             {"The Safety of N1 changed", "D2 was removed upstream.", "\"D3 satisfies N3\" was removed"}) {
            QVERIFY2(shown.contains(reason), reason);
        }
        QVERIFY(!shown.contains("_x"));
        QCOMPARE(w.suspects(), 0);
    }

    void theDialogNamesBaselinesAndChoosesAttributes() {
        PumpWindow w;
        w.dropLater();
        w.user.click("confirm");
        w.user.click("editBaselines");
        w.user.find<QTableWidget>("baselineList").item(0, 0)->setText("Kick-off");
        w.user.find<QListWidget>("watchedAttributes")
            .findItems("Safety", Qt::MatchExactly)
            .first()
            ->setCheckState(Qt::Unchecked);
        w.user.click("confirm");
        QCOMPARE(w.suspects(), 2);
        QVERIFY(w.run("baseline 1").output.contains(" · Kick-off · pump.reqif · 9 items · 3 links · complete · "));
        w.user.press("Ctrl+Z");
        QCOMPARE(w.suspects(), 3);
    }

    void changesAreListedAndExportedAsTheCommandDoes() {
        PumpWindow w;
        w.dropLater();
        w.user.click("confirm");
        w.user.click("Changes");
        const auto& table = w.user.find<views::ResultTable>();
        QCOMPARE(Driver::cellsOf(table).first(), QStringList({"N1", "changed", "Safety", "QM", "ASIL-B"}));
        QCOMPARE(w.user.text("changeHeading"), "N1: Safety changed");
        w.user.exportAs("baseline-changes", w.home.path("changes.csv"));
        const QString written = w.run("export baseline-changes --since pump.reqif --out -").output;
        QVERIFY(written.contains("N1,changed,Safety,QM,ASIL-B,yes,later.reqif,Pumping,pump"));
        QVERIFY(QString::fromUtf8(contentOf(w.home.path("changes.csv"))).simplified().endsWith(written.simplified()));
        w.user.choose("since", w.user.state().items->baselines().all().back().id);
        QCOMPARE(Driver::cellsOf(table).size(), 0);
    }

    void thePreviewWarnsOfARollback() {
        PumpWindow w;
        w.dropLater();
        w.user.click("confirm");
        w.user.drop({w.home.path("pump.reqif")});
        QVERIFY(w.user.find<views::Banner>().message().contains("rolls the project back"));
    }

    void onlyNewItemsAreCompared() {
        PumpWindow w;
        w.user.drop({w.home.write("later.reqif", reqIfOf(pumpModules() + "D6 The pump shall be green."))});
        w.user.click("confirm");
        const QStringList lines = w.run("similar --new --out -").output.split(u'\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(lines.size() > 1);
        QCOMPARE(lines.filter("D6,"), lines);
        w.user.find<QAbstractButton>("new").click();
        w.user.settle();
        w.user.click("To review");
        const QList<QStringList> rows = Driver::cellsOf(w.user.find<views::ResultTable>());
        QCOMPARE(rows.size(), lines.size());
        QVERIFY(std::ranges::all_of(rows, [](const QStringList& row) { return row.contains("D6"); }));
    }

    void newLinksGoIntoTheOriginal() {
        PumpWindow w;
        w.user.drop({w.home.write("links.csv", "from_id,to_id,type\nD4,N4,satisfies\n")});
        w.user.click("confirm");
        w.user.exportAs("reqif-update", w.home.path("pump.reqif"));
        w.user.chooseFile(w.home.path("window.reqif"));
        QVERIFY(w.user.tab().banner().message().endsWith("1 relation is added to the original."));
        QCOMPARE(w.run("export reqif-update --into pump.reqif --out command.reqif").status, 0);
        QCOMPARE(contentOf(w.home.path("command.reqif")), contentOf(w.home.path("window.reqif")));
        QVERIFY(w.run("export reqif-update --out none.reqif").errors.contains("--into ORIGINAL"));
    }

    void theCommandsNameBaselinesAndTakeFilesAsPartial() {
        const Scratch here;
        const auto run = [&](const QString& line) {
            return runCli(here, QProcess::splitCommand(line + " --project p.linkwright"));
        };
        here.write("pump.reqif", reqIfOf(pumpModules()));
        here.write("later.reqif", reqIfOf(laterPumpModules()));
        run("import pump.reqif --baseline Kick-off");
        QVERIFY(run("import later.reqif --partial --complete").errors.contains("Give either"));
        QVERIFY(run("import later.reqif --partial").errors.contains("1 item is not in this file and is kept."));
        QVERIFY(run("import later.reqif --complete").errors.contains("1 item is marked as removed upstream."));
        QCOMPARE(run("baseline --name Review").status, 0);
        QVERIFY(run("baseline Final").errors.contains("Kick-off, later.reqif, Review"));
        QVERIFY(run("export baselines --out -").output.contains("3,Review,later.reqif,pump,"));
        QCOMPARE(run("export decisions --out -").output.count(",true"), 3);
        QCOMPARE(run("export decisions --set ignore=Safety --out -").output.count(",true"), 2);
        QVERIFY(!runCli(here, {"similar", "pump.reqif", "--threshold", "0", "--out", "-"}).output.contains("H1"));
    }
};

LW_REGISTER_TEST(BaselinesWindowTest)

} // namespace lw::test

#include "baselines_window_test.moc"
