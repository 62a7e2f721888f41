#include "core/engines/rules/data/source.h"
#include "core/engines/rules/formats/templates.h"
#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::test {

/// The field cases that concern templates and feeds.
class RulesLiveConformanceTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    const QDir m_shop = sharedPath("constraints/shop");
    const QDir m_field = sharedPath("field/rules");

    static QStringList inOrder(const QString& text) {
        QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
        lines.sort();
        return lines;
    }

private slots:
    void aReplayedOrFollowedLogGivesTheFindingsOfTheFile_data() {
        QTest::addColumn<QString>("seed");
        QTest::newRow("seed 1") << "1";
        QTest::newRow("seed 2") << "2";
    }

    void aReplayedOrFollowedLogGivesTheFindingsOfTheFile() {
        QFETCH(QString, seed);
        QCOMPARE(QProcess::execute("python3", {m_shop.filePath("generate.py"), m_folder.path("."), "--seed", seed,
                                               "--rows", "20000"}),
                 0);
        const auto found = [&](const QString& data) {
            const QString options = data + " --data meters.csv --out - --summary-out summary.json";
            const ProgramRun run =
                runCli(m_folder, QStringList{"check", m_shop.filePath("log.rules")} + options.split(u' '));
            return inOrder(run.output) << contentOf(m_folder.path("summary.json")) << QString::number(run.status);
        };
        const QStringList ofFile = found("--data log.jsonl");
        QVERIFY(ofFile.size() > 10);
        QCOMPARE(found("--replay log.jsonl --speed 1e9"), ofFile);
        QCOMPARE(found("--follow log.jsonl --idle 0.2"), ofFile);
    }

    void aCaseWrittenWithATemplateGivesItsResult_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("values");
        QTest::addColumn<int>("findings");
        const auto row = [](const char* files, const char* values, int findings) {
            QTest::newRow(files) << files << values << findings;
        };
        const char* answered = "template=answered where=kind where-value=req answer=kind answer-value=resp";
        row("template-fields/orders.csv template-fields/weather.csv", "template=unique table=weather", 1);
        row("unique-pairs/weather.csv", "template=unique key=origin", 1);
        row("range-missing/planes.csv", "template=range field=seats low=0 high=500", 1);
        row("fk-float-keys/pay.csv fk-float-keys/ord.csv", "template=foreign key=order_id", 1);
        row("request-answered/req.csv", answered, 1);
        row("pattern-order/req.csv", answered, 1);
        row("count-per-window/log.csv", "template=total span=window", 27);
        row("flat-jsonl/log.jsonl", "template=previous key=taxi field=speed change=step limit=50", 1);
        row("stream-plus-lookup/reports.csv stream-plus-lookup/fleet.csv", "template=foreign key=taxi", 2);
    }

    void aCaseWrittenWithATemplateGivesItsResult() {
        QFETCH(QString, files);
        QFETCH(QString, values);
        QFETCH(int, findings);
        QStringList arguments{"check", "case.rules", "--out", "-"};
        QList<rules::TableOutline> tables;
        for (const QString& file : files.split(u' ')) {
            arguments << "--data" << m_field.filePath(file);
            tables << outlineOf(*readTable(rules::dataSourceOf(arguments.last()), Progress()));
        }
        QVariantMap form;
        for (const QString& each : values.split(u' ')) {
            form.insert(each.section(u'=', 0, 0), each.section(u'=', 1));
        }
        m_folder.write("case.rules", rules::draftRule({}, tables, form).addition.toUtf8());
        const ProgramRun run = runCli(m_folder, arguments);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        QCOMPARE(run.output.count(u'\n'), findings);
    }

    void aBadClockHidesNoJumpOnAFeed() {
        m_folder.write("case.rules", "stream s time timestamp\nrule r: for all b in s: not exists a in s within 2 min "
                                     "before b: a.taxi == b.taxi and abs(a.speed - b.speed) > 50");
        const ProgramRun run = runCli(m_folder, {"check", "case.rules", "--out", "-", "--idle", "0.2", "--follow",
                                                 m_field.filePath("bad-clock/clk.jsonl")});
        QCOMPARE(run.output, "r(VIOLATED,{(b,3)})\n");
    }
};

LW_REGISTER_TEST(RulesLiveConformanceTest)

} // namespace lw::test

#include "rules_live_test.moc"
