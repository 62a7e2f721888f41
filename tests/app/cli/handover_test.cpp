#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

namespace lw::test {
namespace {

/// The words of the line, with the project named after them.
ProgramRun runOn(const Scratch& folder, const QString& project, const QString& line, const QStringList& files = {}) {
    return runCli(folder, QProcess::splitCommand(line) + files + QStringList{"--project", project});
}

QStringList samplesLike(const QString& folder, const QString& pattern) {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(sourcePath(folder)).entryInfoList({pattern}, QDir::AllEntries | QDir::NoDotAndDotDot)) {
        paths << file.filePath();
    }
    return paths;
}

QString textOfPdf(const QString& path) {
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    reader.waitForFinished(-1);
    return QString::fromUtf8(reader.readAllStandardOutput());
}

} // namespace

class HandoverCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void anExportDoesNotReplaceTheFileThatWasImported() {
        const Scratch folder;
        const QByteArray items = "id,text\nA,Riders pay by card\nB,Riders pay in cash\n";
        folder.write("items.csv", items);
        QCOMPARE(runCli(folder, {"import", "items.csv", "--project", "p.linkwright"}).status, 0);
        const ProgramRun refused =
            runCli(folder, {"export", "pairs", "--project", "p.linkwright", "--out", "items.csv"});
        QVERIFY2(refused.errors.contains("would be overwritten"), qPrintable(refused.errors));
        QCOMPARE(contentOf(folder.path("items.csv")), items);
    }

    void releasesThatAreNamedReplaceTheProjects() {
        const Scratch here;
        QCOMPARE(
            runOn(here, "p.linkwright", "import --set previous-as-of=20240731", samplesLike("samples/rf2", "*")).status,
            0);
        const QString release =
            here.write("sct2_Relationship_Full_XX9999999_20250131.txt",
                       contentOf(sourcePath("samples/rf2/previous/sct2_Relationship_Full_XX9999999_20250131.txt")));
        const ProgramRun same = runOn(here, "p.linkwright", "compare --out -", {release, release});
        QCOMPARE(same.status, 0);
        QCOMPARE(same.output.count(u'\n'), 1);
        QCOMPARE(runOn(here, "p.linkwright", "compare --out -", {release}).output,
                 runCli(here, {"compare", release, "--out", "-"}).output);
    }

    void reconcileComparesIfTheProjectDoes() {
        const Scratch here;
        const QString release = sourcePath("samples/rf2/previous");
        QCOMPARE(runOn(here, "p.linkwright", "import --set previous-as-of=20240731",
                       {"--input", "previous=" + release, "--input", "current=" + release})
                     .status,
                 0);
        const ProgramRun compared = runOn(here, "p.linkwright", "reconcile --report-out -");
        QVERIFY2(compared.errors.contains("The release of 20240731 is compared with that of 20250131."),
                 qPrintable(compared.errors));
        QCOMPARE(compared.output, runOn(here, "p.linkwright", "export changes --out -").output);
        const ProgramRun written = runOn(here, "p.linkwright", "reconcile --date 20250731 --ids counter:1 --out new");
        QVERIFY(written.status == 1 && written.errors.contains("there is no release to write"));
        QVERIFY(!runOn(here, "p.linkwright", "reconcile --mode reconcile").errors.contains("is compared with"));
        QVERIFY(!runOn(here, "p.linkwright", "reconcile --current", {sourcePath("samples/rf2/classified")})
                     .errors.contains("is compared with"));
    }

    void anExportThatCannotBeWrittenSaysWhy_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no name") << "--out a.csv" << "Name one export";
        QTest::newRow("unknown") << "pears --out a.csv" << "There is no export \"pears\"";
        QTest::newRow("ending") << "pairs --out a.pdf" << "Choose a file name that ends in .csv";
        QTest::newRow("empty") << "clusters --out a.csv" << "has nothing for the export";
        QTest::newRow("no inputs") << "changes --out a.csv" << "The previous release is missing";
        QTest::newRow("setting") << "pairs --set tops=1 --out a.csv" << "has no setting \"tops\"";
        QTest::newRow("input") << "pairs --out edges.csv" << "edges.csv: ";
    }

    void anExportThatCannotBeWrittenSaysWhy() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Scratch here;
        QCOMPARE(runOn(here, "p.linkwright", "import", {here.write("items.csv", "id,text\nA,red apple\nB,red pear\n")})
                     .status,
                 0);
        QCOMPARE(
            runOn(here, "p.linkwright", "import --for trace", {here.write("edges.csv", "source,target\na,b\n")}).status,
            0);
        const ProgramRun ran = runOn(here, "p.linkwright", "export " + line);
        QCOMPARE(ran.status, 1);
        QVERIFY2(ran.errors.contains(cause), qPrintable(ran.errors));
        QCOMPARE(here.files(), QStringList({"edges.csv", "items.csv", "p.linkwright"}));
        QCOMPARE(contentOf(here.path("edges.csv")), "source,target\na,b\n");
    }

    void aPipelineLeadsFromImportThroughAPackToTheReport() {
        const Scratch here;
        const QString project = "review.linkwright";
        QCOMPARE(runOn(here, project, "import --author pipeline --set top=1",
                       {sourcePath("samples/requirements.csv"), sourcePath("samples/known-links.csv")})
                     .status,
                 0);
        QCOMPARE(
            runOn(here, project, "import --set date=20250731 --set namespace=9999999", samplesLike("samples/rf2", "*"))
                .status,
            0);
        QCOMPARE(runOn(here, project, "import", samplesLike("samples", "bike-*")).status, 0);
        QCOMPARE(runOn(here, project, "import", samplesLike("samples", "modules-*")).status, 0);
        const Scratch there;
        const ProgramRun packed = runOn(here, project, "pack --with-snomed --out", {there.path("review.zip")});
        QVERIFY(packed.output.contains("inputs/rules/bike-events.jsonl"));
        const QString moved = runCli(there, {"unpack", "review.zip"}).output.trimmed();
        QCOMPARE(moved, "review/review.linkwright");

        for (const char* line : {"similar --out -", "reconcile --report-out -", "check -incs -", "trace --out -"}) {
            const ProgramRun original = runOn(here, project, line);
            QVERIFY2(original.status == 0 && original.output.count(u'\n') > 10, qPrintable(original.errors));
            QCOMPARE(runOn(there, moved, line).output, original.output);
        }
        QVERIFY(runOn(there, moved, "similar --out -").output.count(u'\n') <= 331);
        QVERIFY(runOn(there, moved, "reconcile --verbose").errors.contains("additional.txt"));

        QCOMPARE(runOn(there, moved, "import --for rules --set source=trace").status, 0);
        const ProgramRun reported = runOn(there, moved, "report --out r.html --out r.pdf");
        QVERIFY2(reported.status == 0, qPrintable(reported.errors));
        const QString pdf = textOfPdf(there.path("r.pdf"));
        for (const char* part : {"Requirements", "RF2 Release", "Findings by rule", "Records: Trace links",
                                 "Against the true links", "imported by pipeline", "modules-truth.csv"}) {
            QVERIFY2(contentOf(there.path("r.html")).contains(part) && pdf.contains(part), part);
        }
        there.write("review/inputs/trace/modules-truth.csv", "original,perturbed\nbilling,billing\n");
        QVERIFY(runOn(there, moved, "trace --out -").errors.contains("has changed since it was added"));
        QFile::remove(there.path("review/inputs/rules/bike-events.jsonl"));
        QCOMPARE(runOn(there, moved, "report --out r.html").status, 2);
        QCOMPARE(runOn(there, moved, "pack --list").status, 2);
    }

    void aPdfShowsMarkupAsTextAndLosesNoLineOfALongNote() {
        const Scratch folder;
        folder.write("items.csv", "id,text\nA,`<b>bold</b>` &amp; =1+1\nB,`<b>bold</b>` too\n");
        QByteArray note;
        for (int line = 1; line <= 200; ++line) {
            note += "line" + QByteArray::number(line) + ".\n";
        }
        folder.write("links.csv", "from_id,to_id,note\nA,B,\"" + note + "\"\n");
        QCOMPARE(runOn(folder, "p.linkwright", "import items.csv links.csv").status, 0);
        QCOMPARE(runOn(folder, "p.linkwright", "report --out r.pdf").status, 0);
        const QString text = textOfPdf(folder.path("r.pdf"));
        QVERIFY(text.contains("`<b>bold</b>` &amp; =1+1"));
        QCOMPARE(text.count(QRegularExpression(R"(line\d+\.)")), 200);
    }

    void anImportThatFailsLeavesNothing_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("second file") << "items.csv broken.json" << "broken.json";
        QTest::newRow("missing file") << "gone.csv" << "gone.csv: does not exist";
        QTest::newRow("edges") << "edges.csv" << "--for trace";
        QTest::newRow("two analyses") << "a.dot f.fn" << "several analyses";
        QTest::newRow("unknown setting") << "items.csv --set tops=3" << "no setting \"tops\"";
        QTest::newRow("bad value") << "items.csv --set exact=no" << "true or false";
        QTest::newRow("unknown role") << "--input last=a.dot" << "not the role";
        QTest::newRow("password") << "--for rf2 --set ids=https://ada:s3cret@example.org/api"
                                  << "must not contain a user name";
    }
    void anImportThatFailsLeavesNothing() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Scratch folder;
        folder.write("items.csv", "id,text\nA,red apple\n");
        folder.write("broken.json", "[{");
        folder.write("edges.csv", "from,to\nx,y\n");
        folder.write("a.dot", "digraph { a }");
        folder.write("f.fn", "f(a) = true");
        const QStringList files = folder.files();
        const ProgramRun run = runOn(folder, "p.linkwright", "import " + line);
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains(cause) && !run.errors.contains("s3cret"), qPrintable(run.errors));
        QCOMPARE(folder.files(), files);

        QCOMPARE(runOn(folder, "p.linkwright", "import --set top=2").status, 0);
        const QByteArray before = contentOf(folder.path("p.linkwright"));
        QCOMPARE(runOn(folder, "p.linkwright", "import " + line).status, 1);
        QVERIFY(runOn(folder, "p.linkwright", "import items.csv --dry-run").errors.contains("1 item is new"));
        QCOMPARE(contentOf(folder.path("p.linkwright")), before);
    }

    void aMergeListsItsDisagreementsAndSaysSoInItsStatus() {
        const Scratch folder;
        folder.write("items.csv", "id,text\nA,red apple\nB,red apples\n");
        folder.write("yes.csv", "from_id,to_id,verdict\nA,B,accepted\n");
        folder.write("no.csv", "from_id,to_id,verdict\nA,B,rejected\n");
        runOn(folder, "mine.linkwright", "import items.csv");
        QFile::copy(folder.path("mine.linkwright"), folder.path("theirs.linkwright"));
        runOn(folder, "mine.linkwright", "import yes.csv");
        runOn(folder, "theirs.linkwright", "import no.csv --author colleague");
        runOn(folder, "theirs.linkwright", "pack --out theirs.zip");
        const QByteArray before = contentOf(folder.path("mine.linkwright"));
        const ProgramRun listed = runOn(folder, "mine.linkwright", "merge theirs.zip");
        QCOMPARE(listed.status, 2);
        QVERIFY(listed.output.contains(QRegularExpression("Mine: +Accepted.*\n.*Theirs: Rejected.*colleague")));
        QCOMPARE(runOn(folder, "mine.linkwright", "merge theirs.zip --theirs 123").status, 1);
        QCOMPARE(contentOf(folder.path("mine.linkwright")), before);

        QCOMPARE(
            runOn(folder, "mine.linkwright", "merge theirs.zip --theirs " + listed.output.section(u' ', 0, 0)).status,
            0);
        QVERIFY(runOn(folder, "mine.linkwright", "report --out -")
                    .output.contains("0 pairs were accepted and 1 was rejected"));
        const QByteArray once = contentOf(folder.path("mine.linkwright"));
        QCOMPARE(runOn(folder, "mine.linkwright", "merge theirs.zip").status, 0);
        QCOMPARE(contentOf(folder.path("mine.linkwright")), once);
    }
};

LW_REGISTER_TEST(HandoverCommandsTest)

} // namespace lw::test

#include "handover_test.moc"
