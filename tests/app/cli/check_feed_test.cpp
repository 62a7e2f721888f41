#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QDateTime>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>
#include <QUdpSocket>

namespace lw::test {

class CheckFeedTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    static constexpr qint64 start = 1'767'261'600'000;

    const QByteArray m_rules = R"(stream log time ts
rule answered: for all q in log where q.kind == "ask": exists r in log within 1 s after q: r.kind == "reply" and r.id == q.id
rule calm: for all d in log: count(e in log within 2 s before d where e.id == d.id) < 3
rule rises: for all b in log where b.kind == "reading", a = previous(b by id): b.value >= a.value
rule known warning: for all b in log: exists m in meters: m.id == b.id
)";

    static QByteArray event(qint64 time, const QByteArray& kind, int id, int value = 0) {
        const QJsonObject members{{"ts", QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODateWithMs)},
                                  {"kind", QString::fromUtf8(kind)},
                                  {"id", id},
                                  {"value", value}};
        return QJsonDocument(members).toJson(QJsonDocument::Compact) + '\n';
    }

    /// Writes the rules and the lookup table, and returns the arguments.
    QStringList argumentsIn(const Scratch& folder, const QString& further) const {
        folder.write("log.rules", m_rules);
        folder.write("meters.csv", "id\n0\n1\n2\n3\n4\n5\n6\n7\n8\n");
        return ("check log.rules --data meters.csv " + further).split(u' ');
    }

    /// It has bursts, equal times and gaps of minutes.
    static QByteArray randomLog(quint32 seed, int count) {
        QRandomGenerator random(seed);
        QByteArray lines;
        qint64 time = start;
        for (int at = 0; at < count; ++at) {
            time += random.bounded(200) == 0 ? 400'000 : 100 * random.bounded(4);
            lines += event(time, QByteArrayList{"ask", "reply", "reply", "reading"}[random.bounded(4)],
                           random.bounded(10), at + random.bounded(80));
        }
        return lines;
    }

    static QStringList sortedLinesOf(const QString& text) {
        QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
        lines.sort();
        return lines;
    }

    /// Sends the datagrams to the port that the command has opened.
    static void sendTo(QProcess& process, const QByteArrayList& datagrams) {
        process.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(process.canReadLine(), patience);
        const QByteArray greeting = process.readLine().trimmed();
        QVERIFY2(greeting.startsWith("Listening on 127.0.0.1, UDP port "), greeting);
        QUdpSocket socket;
        for (const QByteArray& datagram : datagrams) {
            socket.writeDatagram(datagram, QHostAddress::LocalHost, greeting.chopped(1).split(' ').last().toUShort());
        }
    }

    static bool stop(QProcess& process) {
        process.terminate();
        return process.waitForFinished(patience);
    }

    static QByteArray foundIn(const Scratch& folder) {
        return QFile::exists(folder.path("found.txt")) ? contentOf(folder.path("found.txt")) : QByteArray();
    }

    static void append(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        file.write(bytes);
    }

private slots:
    void aFeedGivesTheFindingsAndCountsOfItsFile_data() {
        QTest::addColumn<QString>("feed");
        QTest::addColumn<QString>("further");
        QTest::newRow("replay") << "--replay log.jsonl --speed 1e9" << "";
        QTest::newRow("replay with waits") << "--replay log.jsonl --speed 20000" << "";
        QTest::newRow("standard input") << "--follow -" << "";
        QTest::newRow("filter") << "--replay log.jsonl --speed 1e9" << " --where id<4";
    }

    void aFeedGivesTheFindingsAndCountsOfItsFile() {
        QFETCH(QString, feed);
        QFETCH(QString, further);
        const Scratch folder;
        folder.write("log.jsonl", randomLog(quint32(feed.size()), 9000));
        const QString outputs = " --out - --fail-on-findings" + further + " --summary-out ";
        const ProgramRun file = runCli(folder, argumentsIn(folder, "--data log.jsonl" + outputs + "file.json"));
        QCOMPARE(file.status, 2);
        QVERIFY(file.output.contains("answered(") && file.output.contains("calm(") && file.output.contains("rises("));
        QProcess process;
        process.setStandardInputFile(folder.path("log.jsonl"));
        startCli(process, folder, argumentsIn(folder, feed + outputs + "feed.json"));
        QVERIFY(process.waitForFinished(patience));
        QVERIFY2(process.exitCode() == 2, process.readAllStandardError());
        QVERIFY(sortedLinesOf(process.readAllStandardOutput()) == sortedLinesOf(file.output));
        QCOMPARE(contentOf(folder.path("feed.json")), contentOf(folder.path("file.json")));
    }

    void aFieldThatIsAlwaysEmptyIsKnownOnAFeed() {
        const Scratch folder;
        folder.write("log.csv", "ts,error\n2026-01-01 10:00:00,\n");
        folder.write("log.rules", "stream log time ts\nrule quiet: for all r in log: not has(r.error)");
        for (const char* feed : {"--data log.csv", "--replay log.csv", "--follow log.csv --idle 0.1"}) {
            const ProgramRun run = runCli(folder, ("check log.rules --fail-on-findings " + QString(feed)).split(u' '));
            QVERIFY2(run.status == 0, qPrintable(run.errors));
        }
    }

    void aSilentFeedRaisesItsOverdueFindings() {
        const Scratch folder;
        QProcess process;
        startCli(process, folder, argumentsIn(folder, "--mode online --port 0 --out found.txt --fail-on-findings"));
        sendTo(process, {event(start, "ask", 1), "{\"kind\": \"no time\"}"});
        QTRY_COMPARE_WITH_TIMEOUT(foundIn(folder), "answered(VIOLATED,{(q,1)})\n", patience);
        QVERIFY(stop(process));
        QVERIFY(process.readAll().contains("1 invalid datagram was skipped."));
    }

    void aPatternExpiresInSilenceIfItsRecordsAreStampedAsTheyAreSent() {
        const Scratch folder;
        folder.write("p.rules", "stream log time ts\npattern young = last 1 s of log\npattern kept = last 1 h of log\n"
                                "rule r: for all q in kept: exists y in young: y.id == q.id");
        QProcess process;
        startCli(process, folder, QString("check p.rules --mode online --port 0 --out found.txt").split(u' '));
        process.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY_WITH_TIMEOUT(process.canReadLine(), patience);
        sendTo(process, {event(QDateTime::currentMSecsSinceEpoch() + 1000, "ask", 1)});
        QTRY_VERIFY_WITH_TIMEOUT(foundIn(folder).contains("r(VIOLATED,{(q,1)})\n"), patience);
        QVERIFY(stop(process));
    }

    void aRecordFromTheFarFutureClosesNobodysWindows() {
        const Scratch folder;
        folder.write("log.jsonl",
                     event(start, "ask", 1) + event(start, "reading", 2, 99) + event(start + 3'600'000, "reading", 3));
        QProcess process;
        const QStringList arguments = argumentsIn(folder, "--follow log.jsonl --out found.txt");
        folder.write("log.rules", QByteArray(m_rules).replace("1 s after", "30 min after"));
        startCli(process, folder, arguments);
        append(folder.path("log.jsonl"), event(start + 10, "reading", 9));
        QTRY_COMPARE_WITH_TIMEOUT(foundIn(folder), "known(VIOLATED,{(b,4)})\n", patience);
        append(folder.path("log.jsonl"), event(start + 20, "reply", 1) + event(start + 30, "reading", 2, 0));
        const QByteArray expected = "known(VIOLATED,{(b,4)})\nrises(VIOLATED,{(b,6),(a,2)})\n";
        QTRY_COMPARE_WITH_TIMEOUT(foundIn(folder), expected, patience);
        QVERIFY(stop(process));
        QCOMPARE(foundIn(folder), expected);
    }

    void aFollowedTableOfRareRecordsIsJudgedUpToItsLastLine() {
        const Scratch folder;
        QByteArray lines = "ts,kind,id,value\n";
        for (int hour = 10; hour < 22; ++hour) {
            lines += "2026-01-01 " + QByteArray::number(hour) + ":00:00,reading,1,50\n";
        }
        folder.write("log.csv", lines + "2026-01-01 22:00:00,reading,1,4");
        QProcess process;
        startCli(process, folder, argumentsIn(folder, "--follow log.csv --out found.txt"));
        append(folder.path("log.csv"), "9\nnever,reading,1,0\n");
        QTRY_COMPARE_WITH_TIMEOUT(foundIn(folder), "rises(VIOLATED,{(b,13),(a,12)})\n", patience);
        QVERIFY(stop(process));
        QVERIFY(process.readAllStandardError().contains("1 invalid line was skipped."));
    }

    void whatCannotBeCheckedOnAFeedIsSaid() {
        const Scratch folder;
        folder.write("log.jsonl", randomLog(1, 50));
        const auto errorsOf = [&](const QString& further, int status) {
            const ProgramRun run = runCli(folder, argumentsIn(folder, further));
            return run.status == status ? run.errors : "status " + QString::number(run.status);
        };
        QVERIFY(errorsOf("--replay log.jsonl --speed 1e9 --where idd=1", 1).contains("\"idd\", which no record"));
        QVERIFY(errorsOf("--follow log.jsonl --data log.jsonl", 1).contains("The stream log comes from the feed"));
        QVERIFY(errorsOf("--mode online --port 0 --idle 0.1 --fail-on-findings", 2).contains("could be checked"));
        folder.write("u.rules", "rule u: unique log by id");
        QVERIFY(runCli(folder, {"check", "u.rules", "--follow", "log.jsonl"}).errors.contains("stream log time ts"));
        folder.write("u.rules", "stream log time ts rule u: unique log by id");
        const ProgramRun run = runCli(folder, {"check", "u.rules", "--follow", "log.jsonl", "--idle", "0.2"});
        QVERIFY2(run.errors.contains("judged only when the feed ends") && run.errors.contains("1 of 1 rule failed"),
                 qPrintable(run.errors));
    }
};

LW_REGISTER_TEST(CheckFeedTest)

} // namespace lw::test

#include "check_feed_test.moc"
