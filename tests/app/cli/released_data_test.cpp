#include "tests/app/cli/program.h"
#include "tests/core/io/kills.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::test {

/// The files in tests/released were written by the release that their folder names.
class ReleasedDataTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;

    ProgramRun run(const QString& command) const { return runCli(*m_folder, command.split(u' ')); }

    QString verdictsIn(const QString& project) const {
        QStringList verdicts;
        for (const QString& row : run("export decisions --out - --project " + project).output.split(u'\n').mid(1)) {
            verdicts << row.section(u',', 0, 1) + u' ' + row.section(u',', 4, 5) + u' ' + row.section(u',', 8, 9);
        }
        return verdicts.join(u';').trimmed();
    }

    const QString m_verdicts = "A,B accepted,duplicates Same wish,Analyst;C,D rejected,similar Other party,Analyst;";

private slots:
    void init() {
        m_folder = std::make_unique<Scratch>();
        m_folder->write("pack.zip", contentOf(sourcePath("tests/released/0.1.0/pack.zip")));
        QCOMPARE(run("unpack pack.zip --out old").status, 0);
    }

    void aPackOpensAndMergesWithItsVerdicts() {
        QCOMPARE(verdictsIn("old/review.linkwright"), m_verdicts);
        m_folder->write("other.csv", "id,text\nX,Report a flat tyre\n");
        for (const QString theirs : {"pack.zip", "old/review.linkwright"}) {
            QFile::remove(m_folder->path("mine.linkwright"));
            QCOMPARE(run("import other.csv --project mine.linkwright").status, 0);
            QCOMPARE(run("merge " + theirs + " --project mine.linkwright").status, 0);
            QCOMPARE(verdictsIn("mine.linkwright"), m_verdicts);
        }
    }

    void aRefusedChangeLeavesTheOldFormat() {
        const QByteArray before = contentOf(m_folder->path("old/review.linkwright"));
        m_folder->write("links.csv", "from_id,to_id\nX1,X2\n");
        QCOMPARE(run("import links.csv --project old/review.linkwright").status, 1);
        QVERIFY(contentOf(m_folder->path("old/review.linkwright")) == before);
    }

    void aKillDuringTheMigrationLosesNothing() {
        if (!killsAfter(0, [] { rmdir(""); })) {
            QSKIP("This system lets no process trace another.");
        }
        const QByteArray stored = contentOf(m_folder->path("old/review.linkwright"));
        const QByteArray items = QFile::encodeName(m_folder->write("other.csv", "id,text\nX,Report a flat tyre\n"));
        bool leftJournal = false;
        for (int steps = 0; !leftJournal; ++steps) {
            const QString name = QStringLiteral("killed-%1.linkwright").arg(steps);
            const QByteArray project = QFile::encodeName(m_folder->write(name, stored));
            QVERIFY(killsAfter(steps, [&] {
                execl(LINKWRIGHT_CLI, LINKWRIGHT_CLI, "import", items.constData(), "--project", project.constData(),
                      nullptr);
            }));
            leftJournal = QFile::exists(m_folder->path(name + "-journal"));
            QCOMPARE(verdictsIn(name), m_verdicts);
            QCOMPARE(run("import other.csv --project " + name).status, 0);
            QCOMPARE(verdictsIn(name), m_verdicts);
        }
    }

    void aLedgerKeepsItsIds() {
        const QByteArray ledger = contentOf(sourcePath("tests/released/0.1.0/issued-ids.ledger"));
        // With the ids in another order, a run that ignored the ledger would give other rows.
        const QByteArray swapped = QByteArray(ledger)
                                       .replace("90009999999128", "first")
                                       .replace("90019999999126", "90009999999128")
                                       .replace("first", "90019999999126");
        m_folder->write("ids.ledger", swapped);
        QVERIFY(QFile::link(sourcePath("samples/rf2"), m_folder->path("rf2")));
        const ProgramRun written = run("reconcile --previous rf2/previous --current rf2/classified --date 20250731 "
                                       "--namespace 9999999 --ids counter:9000 --ledger ids.ledger --out new "
                                       "--report-out changes.csv");
        QVERIFY2(written.status == 0, qPrintable(written.errors));
        QCOMPARE(contentOf(m_folder->path("ids.ledger")), swapped);
        const QStringList rows = QString::fromUtf8(contentOf(m_folder->path("changes.csv"))).split(u'\n');
        QCOMPARE(rows.filter("90019999999126").filter("659999999101").size(), 1);
    }
};

LW_REGISTER_TEST(ReleasedDataTest)

} // namespace lw::test

#include "released_data_test.moc"
