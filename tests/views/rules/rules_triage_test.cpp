#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/rules/rules_analysis.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextBrowser>
#include <QUdpSocket>

namespace lw::test {

/// Templates, suggestions, mutes and the feeds of rules over data, in the window.
class RulesTriageTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static QByteArray reading(int second, int sensor, int value) {
        return QStringLiteral(R"({"ts": "2026-01-01T10:00:%1Z", "sensor": %2, "value": %3})")
                   .arg(second, 2, 10, QChar(u'0'))
                   .arg(sensor)
                   .arg(value)
                   .toUtf8() +
               '\n';
    }

    static QStringList plantIn(const Scratch& folder, const QByteArray& further = {}) {
        return {
            folder.write("plant.rules", "stream log time ts\nrule cool: for all r in log: r.value < 100\n" + further),
            folder.write("log.jsonl", reading(0, 17, 150) + reading(1, 4, 101) + reading(2, 17, 160)),
            folder.write("sensors.jsonl", "{\"id\": 4}\n{\"id\": 17}\n")};
    }

    static QStringList rowsIn(Driver& driver, const QStringList& keys = {"verdict", "sensor", "value"}) {
        return mapped(Driver::cellsOf(driver.tab().list(), keys),
                      [](const QStringList& row) { return row.join(u' '); });
    }

    static const QString& textIn(Driver& driver) {
        return static_cast<views::RulesAnalysis&>(driver.tab().analysis()).text();
    }

    static void typeInto(Driver& driver, const QString& field, const QString& text) {
        driver.find<QLineEdit>(field).setFocus();
        driver.type(text);
    }

private slots:
    void aTemplateOffersItsTablesFieldsAndShowsItsText() {
        const Home home;
        Driver driver(plantIn(home));
        driver.click("New Rule");
        driver.choose("template", "range");
        driver.choose("table", "sensors");
        QCOMPARE(driver.find<QComboBox>("field").count(), 1);
        driver.click("confirm");
        QCOMPARE(driver.text("problem"), "Enter a minimum, a maximum or both.");
        typeInto(driver, "high", "10");
        const QString line = "rule id_in_range: for all r in sensors: r.id <= 10";
        QCOMPARE(driver.find<QPlainTextEdit>("preview").toPlainText(), line);
        driver.click("confirm");
        QVERIFY(textIn(driver).trimmed().endsWith(line));
        QTRY_VERIFY_WITH_TIMEOUT(rowsIn(driver, {"rule", "id"}).contains("id_in_range 17"), patience);
    }

    void aSuggestionIsAddedWithOneClick() {
        const Home home;
        Driver driver({home.write("none.rules", "// None yet.\n"),
                       home.write("parts.jsonl", "{\"id\": 1}\n{\"id\": 2}\n{\"id\": 3}\n{\"id\": 4}\n{\"id\": 5}\n")});
        driver.click("suggestRules");
        driver.click("addSuggestion1");
        QVERIFY(!driver.find<QAbstractButton>("addSuggestion1").isEnabled());
        driver.press("Esc");
        QVERIFY(textIn(driver).contains("rule unique_parts_id: unique parts by id"));
    }

    void aGroupIsMutedWithAReasonAndUnmuted() {
        const Home home;
        Driver driver(plantIn(home));
        views::ResultTable& list = driver.tab().list();
        QVERIFY(Driver::cellsOf(list).first().endsWith("150"));
        list.groupBy("sensor");
        driver.settle();
        list.showMenu({});
        driver.chooseInMenu({"Mute sensor = 17…"});
        QVERIFY(driver.text("muteEffect").startsWith("This applies to 2 findings"));
        driver.click("confirm");
        QVERIFY(driver.text("problem").startsWith("Give a reason"));
        typeInto(driver, "muteReason", "broken");
        driver.click("confirm");
        const auto dismissed = [&] { return rowsIn(driver).filter("Dismissed").size(); };
        QCOMPARE(dismissed(), 2);
        QVERIFY(driver.text("trail").contains("broken"));
        QCOMPARE(driver.text("verdict"), "Muted");
        driver.click("showMutes");
        driver.click("unmute");
        driver.press("Esc");
        QCOMPARE(dismissed(), 0);
        list.setFocus();
        driver.press("Ctrl+Z");
        QCOMPARE(dismissed(), 2);
    }

    void aFollowedFileIsCheckedBesideItsLookupTable() {
        const Home home;
        Driver driver(plantIn(home, "rule known: for all r in log: exists s in sensors: s.id == r.sensor"));
        driver.click("follow");
        QFile file(home.path("log.jsonl"));
        QVERIFY(file.open(QIODevice::Append));
        file.write(reading(3, 5, 1));
        file.close();
        const QStringList all{"cool 17", "cool 4", "cool 17", "known 5"};
        QTRY_COMPARE_WITH_TIMEOUT(rowsIn(driver, {"rule", "sensor"}), all, patience);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QTextBrowser>("Why").toPlainText().contains("r.value"), patience);
        driver.click("stopFeed");
        QTRY_VERIFY_WITH_TIMEOUT(!static_cast<views::RulesAnalysis&>(driver.tab().analysis()).isLive(), patience);
        driver.settle();
        QTRY_COMPARE_WITH_TIMEOUT(rowsIn(driver, {"rule", "sensor"}), all, patience);
        driver.click("replay");
        QTRY_COMPARE_WITH_TIMEOUT(rowsIn(driver, {"rule", "sensor"}), all, patience);
    }

    void aSilentPortRaisesWhatIsOverdueAndItsRecordingBecomesTheStream() {
        const Home home;
        Driver driver(
            plantIn(home, "rule again: for all q in log: exists r in log within 1 s after q: r.sensor == q.sensor"));
        driver.find<QDoubleSpinBox>("port").setValue(0);
        driver.click("listen");
        const quint16 port = driver.text("feedStatus").section(u'.', 0, 0).section(u' ', -1).toUShort();
        QVERIFY(port > 0);
        QUdpSocket().writeDatagram(reading(9, 8, 200), QHostAddress::LocalHost, port);
        QTRY_COMPARE_WITH_TIMEOUT(rowsIn(driver, {"rule", "sensor"}), QStringList({"cool 8", "again 8"}), patience);
        driver.click("stopFeed");
        QTRY_COMPARE_WITH_TIMEOUT(rowsIn(driver, {"rule", "sensor"}), QStringList{"cool 8"}, patience);
        QCOMPARE(driver.state().inputs["rules"].size(), 2);
    }
};

LW_REGISTER_TEST(RulesTriageTest)

} // namespace lw::test

#include "rules_triage_test.moc"
