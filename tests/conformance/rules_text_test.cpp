#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace lw::test {

class RulesTextConformanceTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    const QDir m_shop = sharedPath("constraints/shop");
    const QDir m_field = sharedPath("field/rules");

    QJsonArray summary() const {
        return QJsonDocument::fromJson(contentOf(m_folder.path("summary.json")))["rules"].toArray();
    }

private slots:
    void theShopAndTheLogGiveTheirExpectedCounts_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("rows");
        QTest::newRow("seed 1") << 1 << 4000;
        QTest::newRow("seed 2") << 2 << 9000;
        QTest::newRow("seed 3, whose log is several runs long") << 3 << 120'000;
    }

    void theShopAndTheLogGiveTheirExpectedCounts() {
        QFETCH(int, seed);
        QFETCH(int, rows);
        QCOMPARE(QProcess::execute("python3", {m_shop.filePath("generate.py"), m_folder.path("."), "--seed",
                                               QString::number(seed), "--rows", QString::number(rows)}),
                 0);
        const QJsonObject expected = QJsonDocument::fromJson(contentOf(m_folder.path("expected.json"))).object();
        const QMap<QString, QStringList> files{{"shop", {"orders.csv", "customers.csv", "payments.csv", "tariffs.csv"}},
                                               {"log", {"log.jsonl", "meters.csv"}}};
        for (const QString& name : files.keys()) {
            QStringList arguments{"check", m_shop.filePath(name + ".rules"), "--summary-out", "summary.json",
                                  "--fail-on-findings"};
            for (const QString& file : files[name]) {
                arguments << "--data" << file;
            }
            const ProgramRun run = runCli(m_folder, arguments);
            QVERIFY2(run.status == 2, qPrintable(run.errors));
            QJsonObject found;
            const QJsonArray rules = summary();
            for (const QJsonValue rule : rules) {
                found.insert(rule["id"].toString(), rule["findings"]);
            }
            QCOMPARE(found, expected[name].toObject());
        }
    }

    void aFieldCaseWrittenAsTextGivesItsResult_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("findings");
        const auto row = [](const char* files, const QString& text, int status, const char* findings) {
            QTest::newRow(files) << files << text << status << findings;
        };
        const QString jumps = "rule r: for all b in s, a = previous(b by taxi): abs(a.speed - b.speed) <= 50";
        const QString opened = "rule r: for all c in s where c.event == \"close\": exists o in s within 10 h before c: "
                               "o.event == \"open\" and o.case == c.case";
        const QString answered = "stream s time ts rule r: for all q in s where q.kind == \"req\": exists r in s "
                                 "within 5 s after q: r.kind == \"resp\" and r.id == q.id";
        row("bad-clock/clk.jsonl", "stream s time timestamp " + jumps, 2, "(b,3),(a,1)");
        row("count-per-window/log.csv",
            "stream s time ts ip(c) = split(split(c.Content, \" from \")[1], \" \")[0]\n"
            "rule r: for each g in s by ip(c): for all d in g: count(e in g within 1 min before d) < 3",
            2, "1");
        row("empty-data-passes/weather.csv", "rule r: unique s by origin", 2, "");
        row("exists-floods/weather.csv", "rule r: exists a in s: a.origin == \"JFK\"", 0, "");
        row("fk-float-keys/pay.csv fk-float-keys/ord.csv",
            "rule r: for all a in s: exists b in ord: a.order_id == b.id", 2, "(a,s:5)");
        row("flat-jsonl/log.jsonl", "stream s time ts " + jumps, 2, "(b,2),(a,1)");
        row("flat-jsonl-stream/flat2.jsonl", "stream s time timestamp " + opened, 2, "(c,2)");
        row("flat-jsonl-stream/dt.csv", "stream s time Date, Time " + opened, 0, "");
        row("pattern-order/req.csv", answered, 2, "(q,3)");
        row("request-answered/req.csv", answered, 2, "(q,3)");
        row("range-missing/planes.csv", "rule r: for all a in s: a.seats >= 0 and a.seats <= 500", 2, "(a,s:5)");
        row("stream-plus-lookup/reports.csv stream-plus-lookup/fleet.csv",
            "stream s time ts rule r: for all a in s: exists f in fleet: f.taxi == a.taxi", 2, "2");
        row("sub-millisecond-order/us.csv", "stream s time time " + opened, 0, "");
        row("typo-passes/weather.csv", "rule r: unique s by orgin", 1, "");
        row("unique-pairs/weather.csv", "rule r: unique s by origin", 2, "1");
        row("template-fields/weather.csv", "rule r warning: unique s by station", 0, "1");
    }

    /// The findings are given as their number, or as the bindings of the only one.
    void aFieldCaseWrittenAsTextGivesItsResult() {
        QFETCH(QString, files);
        QFETCH(QString, text);
        QFETCH(int, status);
        QFETCH(QString, findings);
        QStringList arguments{"check", m_folder.write("case.rules", text.toUtf8()), "--out", "-", "--fail-on-findings"};
        for (QString name = "s="; const QString& file : files.split(u' ')) {
            arguments << "--data" << std::exchange(name, {}) + m_field.filePath(file);
        }
        const ProgramRun run = runCli(m_folder, arguments);
        QVERIFY2(run.status == status, qPrintable(run.errors));
        if (const QString output = run.output; findings.startsWith(u'(')) {
            QCOMPARE(output, "r(VIOLATED,{" + findings + "})\n");
        } else {
            QCOMPARE(output.count(u'\n'), findings.toInt());
        }
    }

    void aFieldCaseInXmlKeepsInfusesMeaningButPassesNothingUnchecked_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("lines");
        QTest::addColumn<QString>("status");
        const auto row = [](const char* name, const char* options, int lines, const char* status) {
            QTest::newRow(name) << name << options << lines << status;
        };
        row("pattern-order", "-patterns patterns.xml -bfuncs req.fn -data req.csv --time ts", 4, "failed");
        row("request-answered", "-patterns patterns.xml -bfuncs req.fn -data req.csv --time ts", 4, "failed");
        row("count-per-window", "-patterns patterns.xml -bfuncs f.fn -data log.csv --time ts", 27'405, "failed");
        row("exists-floods", "-bfuncs f.fn -data weather.csv", 2, "passed");
        row("unique-pairs", "-bfuncs f.fn -data weather.csv", 45, "failed");
        row("typo-passes", "-bfuncs f.fn -data weather.csv", 0, "not checked");
        row("empty-data-passes", "-bfuncs f.fn -data weather.csv", 0, "not checked");
    }

    void aFieldCaseInXmlKeepsInfusesMeaningButPassesNothingUnchecked() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        QFETCH(int, lines);
        QFETCH(QString, status);
        QStringList arguments{
            "check", "-incs", "-", "--fail-on-findings", "--summary-out", m_folder.path("summary.json")};
        for (const QString& word : ("-rules rules.xml " + options).split(u' ')) {
            arguments << (word.contains(u'.') ? m_field.filePath(name + u'/' + word) : word);
        }
        const ProgramRun run = runCli(m_folder, arguments);
        QCOMPARE(run.status, status == u"passed" ? 0 : 2);
        QCOMPARE(QString(run.output).count(u'\n'), lines);
        QCOMPARE(summary().first()[u"status"].toString(), status);
    }
};

LW_REGISTER_TEST(RulesTextConformanceTest)

} // namespace lw::test

#include "rules_text_test.moc"
