#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace lw::test {
namespace {

/// Stands in for `gh issue close`. Like versions before --duplicate-of, it refuses that option if OLD_GH is set.
QByteArray standInForGh() {
    return R"sh(#!/bin/sh
[ "$1 $2" = 'issue close' ] || exit 1
if [ "$3" = --help ]; then
    echo '  -c, --comment string'
    [ -n "$OLD_GH" ] || echo '      --duplicate-of string'
    exit 0
fi
if [ -n "$OLD_GH" ] && [ "$4" = --duplicate-of ]; then echo 'unknown flag: --duplicate-of' >&2; exit 1; fi
case $3 in */issues/404) echo 'Could not resolve to an issue' >&2; exit 1 ;; esac
shift 2
(IFS='|'; echo "$*") >> calls
)sh";
}

struct TrackerWork : Scratch {
    void import(const QString& name, const QByteArray& content, const QStringList& options = {}) const {
        write(name, content);
        const ProgramRun run = runCli(*this, QStringList{"import", name, "--project", "p.linkwright"} + options);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
    }
    void link(const QByteArray& rows) const { import("links.csv", "from_id,to_id,type\n" + rows); }
    ProgramRun exported(const QString& name, const QString& file) const {
        ProgramRun run = runCli(*this, {"export", name, "--project", "p.linkwright", "--out", file});
        run.errors += run.output;
        return run;
    }

    /// Runs close.sh where the only gh is the stand-in, and gives the calls that it got as the output.
    ProgramRun runScript(const QStringList& variables = {}) const {
        QFile::remove(path("calls"));
        QFile::setPermissions(write("gh", standInForGh()), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QProcess shell;
        shell.setWorkingDirectory(path("."));
        shell.setEnvironment(QStringList{"PATH=" + path(".") + ":/usr/bin:/bin"} + variables);
        shell.start("/bin/sh", {"close.sh"});
        shell.waitForFinished(-1);
        return {.status = shell.exitCode(),
                .output = QFile::exists(path("calls")) ? QString::fromUtf8(contentOf(path("calls"))) : QString(),
                .errors = QString::fromUtf8(shell.readAllStandardError())};
    }
};

QJsonObject issueAt(const QString& repository, int number, const QString& title, const QString& state = "OPEN") {
    return {{"number", number},
            {"title", title},
            {"body", "The pump stalls"},
            {"state", state},
            {"url", QStringLiteral("https://github.com/acme/%1/issues/%2").arg(repository).arg(number)}};
}

} // namespace

class TrackerExportsTest : public QObject {
    Q_OBJECT

private slots:
    void jiraGetsOnlyTheLinksThatItLacksAndNoSummary() {
        const TrackerWork work;
        work.import(
            "jira.csv",
            "Summary,Issue key,Issue id,Project name,Inward issue link (Duplicate),Outward issue link (Duplicate)\n"
            "Pump stalls,PU-1,10001,Pumps,,\n"
            "\"=1+1, \"\"quoted\"\"\nand a \\\",PU-2,10002,Pumps,PU-3,\n"
            "Pump stalled,PU-3,10003,Pumps,,PU-2\n"
            "Pump halts,OPS-4,10004,=Ops,,\n"
            "Pump hums,PU-5,10005,Pumps,,\n");
        QVERIFY(work.exported("jira", "out.csv").errors.contains("1 duplicate is linked in the tracker already."));
        QVERIFY(!work.files().contains("out.csv"));

        work.link("PU-2,PU-1,duplicates\nOPS-4,PU-3,similar\nPU-5,PU-1,requires\n");
        const ProgramRun run = work.exported("jira", "out.csv");
        QCOMPARE(run.status, 0);
        QCOMPARE(QString::fromUtf8(contentOf(work.path("out.csv"))),
                 "Issue Key,Summary,Outward issue link Duplicate,Project Key,Project Name,For reading only\n"
                 "PU-2,,PU-1,PU,Pumps,\"PU-2 “=1+1, ”quoted” and a \\” duplicates PU-1 “Pump stalls”.\"\n"
                 "OPS-4,,PU-1,OPS,OPS,OPS-4 “Pump halts” duplicates PU-1 “Pump stalls”.\n");
    }

    void suspectLinksAndStrangeIdsMakeAnExportIncomplete() {
        const TrackerWork work;
        const QByteArray items = "id,text\nPU-1,Pump stalls\nPU-2,Pump stalled\nnote 7,Pump stops\nPU-3,Pump halts\n";
        work.import("items.csv", items);
        work.link("PU-2,PU-1,duplicates\nPU-3,PU-1,duplicates\nnote 7,PU-1,duplicates\n");
        work.import("items.csv", QByteArray(items).replace("halts", "never halts"));
        const ProgramRun run = work.exported("jira", "out.csv");
        QVERIFY(run.status > 1);
        QVERIFY2(run.errors.contains("1 suspect link is left out") &&
                     run.errors.contains("\"note 7\" is not a Jira key"),
                 qPrintable(run.errors));
        QCOMPARE(contentOf(work.path("out.csv")).count('\n'), 2);

        const ProgramRun refused = work.exported("gh", "close.sh");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("neither the number nor the address") && !work.files().contains("close.sh"));
    }

    void theScriptClosesEachOpenDuplicateAndTitlesStayText() {
        const TrackerWork work;
        const QJsonArray issues{issueAt("pump", 1, "Stalls \\"),
                                issueAt("pump", 2, "It's\ntouch made-1\r`touch made-2` $(touch made-3) %1"),
                                issueAt("pump", 3, "Closed", "CLOSED"), issueAt("valve", 4, "Elsewhere")};
        work.import("issues.json", QJsonDocument(issues).toJson());
        work.link("2,1,duplicates\n3,1,duplicates\n4,2,duplicates\n");
        QVERIFY(work.exported("gh", "close.sh").errors.contains("1 duplicate is closed already."));
        const QString at = "https://github.com/acme/";
        QCOMPARE(work.runScript().output, QString("%1pump/issues/2|--duplicate-of|%1pump/issues/1\n"
                                                  "%1valve/issues/4|--duplicate-of|%1pump/issues/1\n")
                                              .arg(at));
        const ProgramRun old = work.runScript({"OLD_GH=1"});
        QCOMPARE(old.output, QString("%1pump/issues/2|--reason|not planned|--comment|Duplicate of #1\n"
                                     "%1valve/issues/4|--reason|not planned|--comment|Duplicate of %1pump/issues/1\n")
                                 .arg(at));
        QCOMPARE(old.errors, "");
        QCOMPARE(work.files().filter("made"), QStringList());
    }

    void bareNumbersNeedARepositoryForEachSourceAndAFailureStopsTheScript() {
        const TrackerWork work;
        work.import("pump.csv", "id,text\n1,Pump stalls\n2,Pump stalled\n");
        work.import("valve.csv", "id,text\n7,Valve leaks\n404,Valve drips\n405,Valve is wet\n",
                    {"--source", "$(touch made)"});
        work.link("2,1,duplicates\n404,7,duplicates\n405,7,duplicates\n");
        QCOMPARE(work.exported("gh", "close.sh").status, 0);
        const ProgramRun unset = work.runScript({"REPOSITORY_1=https://github.com/a/pump"});
        QVERIFY(unset.status != 0 && unset.output.isEmpty() && unset.errors.contains("REPOSITORY_2"));
        const ProgramRun run =
            work.runScript({"REPOSITORY_1=https://github.com/a/pump/", "REPOSITORY_2=https://github.com/a/valve"});
        QCOMPARE(run.output, "https://github.com/a/pump/issues/2|--duplicate-of|https://github.com/a/pump/issues/1\n");
        QCOMPARE(run.status, 1);
        QVERIFY(!work.files().contains("made"));
    }
};

LW_REGISTER_TEST(TrackerExportsTest)

} // namespace lw::test

#include "tracker_exports_test.moc"
