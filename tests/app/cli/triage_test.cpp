#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QTest>

namespace lw::test {

class TriageCommandTest : public QObject {
    Q_OBJECT

    const QByteArray m_header = "ts,sensor,value\n";

    static ProgramRun ran(const Scratch& folder, const QString& arguments) {
        return runCli(folder, arguments.split(u' '));
    }

    /// Sensor 17 is too hot twice, and sensor 4 once.
    void makeProject(const Scratch& folder) const {
        folder.write("plant.rules", "stream readings time ts\nrule cool: for all r in readings: r.value < 100\n");
        folder.write("readings.csv", m_header + "2026-01-01 10:00,17,150\n2026-01-01 10:01,4,20\n"
                                                "2026-01-01 10:02,17,160\n2026-01-01 10:03,4,101\n");
        QCOMPARE(ran(folder, "import plant.rules readings.csv --project p.linkwright").status, 0);
    }

private slots:
    void findingsAreATableOfTheirFieldsOrOfGroups() {
        const Scratch folder;
        makeProject(folder);
        QCOMPARE(ran(folder, "mute sensor=4 --reason loose --project p.linkwright").status, 0);
        QCOMPARE(ran(folder, "check --project p.linkwright --table-out all.csv").status, 0);
        const QByteArray table = contentOf(folder.path("all.csv")).replace("\r", "");
        QVERIFY2(table.contains("rule,verdict,muted,note,remark,file,line,ts,sensor,value\ncool,,,,,readings.csv,2,"),
                 table);
        QVERIFY(table.contains("cool,dismissed,sensor = 4,loose,,readings.csv,5,"));
        QCOMPARE(ran(folder, "export findings-by-field --project p.linkwright --out exported.csv").status, 0);
        QCOMPARE(contentOf(folder.path("exported.csv")), contentOf(folder.path("all.csv")));

        const ProgramRun run = ran(folder, "check --project p.linkwright --group-by sensor --table-out groups.csv");
        QVERIFY2(run.errors.contains("cool · sensor = 17 · 2 findings\n"), qPrintable(run.errors));
        QVERIFY(contentOf(folder.path("groups.csv"))
                    .replace("\r", "")
                    .endsWith("rule,sensor,findings,dismissed\ncool,17,2,0\ncool,4,0,1\n"));
        QCOMPARE(ran(folder, "check --project p.linkwright --group-by senor").status, 1);
    }

    void aMuteHoldsForLaterDeliveriesAndFeedsUntilItIsRemoved() {
        const Scratch folder;
        makeProject(folder);
        QCOMPARE(ran(folder, "mute sensor=17 --project p.linkwright").status, 1);
        QCOMPARE(ran(folder, "mute sensor=17 --reason broken --rule cool --author Ann --project p.linkwright").status,
                 0);
        QVERIFY(ran(folder, "mute --project p.linkwright").output.startsWith("sensor = 17 · cool · broken · Ann · "));
        QCOMPARE(ran(folder, "check --project p.linkwright --out -").output, "cool(VIOLATED,{(r,4)})\n");

        folder.write("later.csv", m_header + "2026-02-01 10:00,17.0,170\n2026-02-01 10:01,170,20\n");
        const QString check = "check --project p.linkwright --fail-on-findings --summary-out s.json --out - ";
        for (const char* data : {"--data readings=later.csv", "--replay later.csv --speed 1e9"}) {
            const ProgramRun run = ran(folder, check + data);
            QVERIFY2(run.status == 0 && run.errors.contains("1 dismissed finding does not count."),
                     qPrintable(run.errors));
            QCOMPARE(run.output, "");
            QVERIFY(contentOf(folder.path("s.json")).contains("\"findings\": 0"));
        }
        QCOMPARE(ran(folder, "mute sensor=17 --remove --project p.linkwright").status, 1);
        QCOMPARE(ran(folder, "mute sensor=17 --remove --rule cool --project p.linkwright").status, 0);
        QCOMPARE(ran(folder, check + "--data readings=later.csv").status, 2);
    }

    void oneRecordOfAGroupDoesNotMuteIt() {
        const Scratch folder;
        makeProject(folder);
        QByteArray rows = "site,sensor\n";
        for (int row = 0; row < 30; ++row) {
            rows += row < 25 ? "large,17\n" : "large,4\n";
        }
        folder.write("t.csv", rows + "mixed,17\nmixed,4\nsame,17\nsame,17\n");
        folder.write("u.rules", "rule u: unique t by site");
        const auto count = [&] {
            return ran(folder, "check u.rules --data t.csv --project p.linkwright --out -").output.count(u'\n');
        };
        ran(folder, "mute sensor=17 --reason broken --project p.linkwright");
        QCOMPARE(count(), 2);
        ran(folder, "mute site=large --reason known --project p.linkwright");
        QCOMPARE(count(), 1);
    }

    void aMuteNeedsItsRuleAndAnEmptyFieldMutesOnlyPairsThatLackIt() {
        const Scratch folder;
        folder.write("r.rules",
                     "rule under: for all o in orders, c in customers where c.id == o.customer: o.sum < c.top");
        folder.write("orders.csv", "customer,sum,channel\n1,20,web\n1,30,\n");
        folder.write("customers.csv", "id,top\n1,10\n");
        QCOMPARE(ran(folder, "import r.rules orders.csv customers.csv --project p.linkwright").status, 0);
        const QString mute = "mute channel= --reason old --project p.linkwright --rule ";
        QVERIFY(ran(folder, mute + "undr").errors.contains(R"(no rule called undr. Did you mean "under"?)"));
        QCOMPARE(ran(folder, mute + "under").status, 0);
        QCOMPARE(ran(folder, "check --project p.linkwright --out -").output,
                 "under(VIOLATED,{(o,orders:2),(c,customers:2)})\n");
    }

    void aDatedDeliveryReplacesTheOneBefore() {
        const Scratch folder;
        folder.write("r.rules", "rule few: count(o in orders) == 1");
        folder.write("Orders_2026-01-01.csv", "id\n1\n");
        folder.write("Orders_2026-01-02.csv", "id\n2\n");
        QCOMPARE(ran(folder, "import r.rules Orders_2026-01-01.csv --project p.linkwright").status, 0);
        QCOMPARE(ran(folder, "import Orders_2026-01-02.csv --project p.linkwright").status, 0);
        QVERIFY(ran(folder, "import Orders_2026-01-01.csv --dry-run --project p.linkwright")
                    .errors.contains("02.csv is no longer an input"));
        folder.write("parts_20260101.csv", "id\n1\n2\n3\n4\n5\n");
        QVERIFY(ran(folder, "suggest parts_20260101.csv").output.contains("unique parts by id"));
        QCOMPARE(ran(folder, "check --project p.linkwright --fail-on-findings").status, 0);
    }

    void functionsFromAFileLeaveTheRulesOverDataAndTheirOwn() {
        const Scratch folder;
        folder.write("r.rules", "const TOP = 1\nsmall(x) = x < TOP\nrule r: for all o in orders: small(o.id)");
        folder.write("orders.csv", "id\n1\n2\n");
        folder.write("top.fn", "const TOP = 2");
        folder.write("none.xml", "<rules/>");
        QCOMPARE(ran(folder, "import r.rules orders.csv --project p.linkwright").status, 0);
        QCOMPARE(ran(folder, "import top.fn none.xml --project p.linkwright").status, 0);
        QCOMPARE(ran(folder, "check --project p.linkwright --out -").output, "r(VIOLATED,{(o,orders:3)})\n");
    }

    void mutesAreMergedAndTravelWithoutPasswords() {
        const Scratch folder;
        makeProject(folder);
        QVERIFY(QFile::copy(folder.path("p.linkwright"), folder.path("theirs.linkwright")));
        const QByteArray address = "https://bot:hunter2@example.org/";
        QCOMPARE(ran(folder, "mute sensor=" + address + " --reason gone --project theirs.linkwright").status, 0);
        QCOMPARE(ran(folder, "mute sensor=17 --reason broken --project theirs.linkwright").status, 0);
        QVERIFY(!contentOf(folder.path("theirs.linkwright")).contains("hunter2"));
        QCOMPARE(ran(folder, "pack --project theirs.linkwright --out theirs.zip").status, 0);
        const ProgramRun merged = ran(folder, "merge theirs.zip --project p.linkwright");
        QVERIFY2(merged.status == 0, qPrintable(merged.errors));
        folder.write("later.csv", m_header + "2026-02-01 10:00,17,170\n2026-02-01 10:01," + address + ",200\n");
        QCOMPARE(ran(folder, "check --project p.linkwright --data readings=later.csv --fail-on-findings").status, 0);
        QVERIFY(ran(folder, "export history --project p.linkwright --out -").output.contains("sensor = 17"));
    }

    void aPackWithholdsAMutedTermWhichStillApplies() {
        const Scratch folder;
        makeProject(folder);
        ran(folder, "mute term=Invented --reason known --project p.linkwright");
        QCOMPARE(ran(folder, "pack --project p.linkwright --out p.zip").status, 0);
        QCOMPARE(ran(folder, "unpack p.zip --out there").status, 0);
        QVERIFY(!contentOf(folder.path("there/p.linkwright")).contains("Invented"));
        QVERIFY(
            ran(folder, "mute --project there/p.linkwright").output.startsWith("term has a value that was withheld"));
        folder.write("later.csv", "ts,term,value\n2026-02-01 10:00,Invented,170\n2026-02-01 10:01,Other,200\n");
        QCOMPARE(ran(folder, "check --project there/p.linkwright --data readings=later.csv --out -").output,
                 "cool(VIOLATED,{(r,2)})\n");
    }

    void suggestedRulesCanBeChecked() {
        const Scratch folder;
        folder.write("parts.csv", "id,price\n1,5\n2,7\n3,0\n4,9\n5,2\n");
        const ProgramRun run = ran(folder, "suggest parts.csv");
        QVERIFY(run.output.startsWith("// In parts, id is unique.\nrule unique_parts_id: unique parts by id\n"));
        QCOMPARE(ran(folder, "suggest parts.csv --out parts.rules").status, 0);
        QCOMPARE(ran(folder, "check parts.rules --data parts.csv --fail-on-findings").status, 0);
        QCOMPARE(ran(folder, "suggest parts.csv --rules parts.rules").errors, "The data suggests no rules.\n");
    }
};

LW_REGISTER_TEST(TriageCommandTest)

} // namespace lw::test

#include "triage_test.moc"
