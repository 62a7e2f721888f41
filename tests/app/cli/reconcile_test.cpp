#include "core/io/zip/zip.h"
#include "tests/app/cli/program.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/core/engines/rf2/ids/mock_id_service.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::rf2 {

class ReconcileCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Scratch> m_folder;

    /// Keeps the event loop running, for the mock service.
    test::ProgramRun run(const QString& arguments) const {
        QProcess process;
        QEventLoop loop;
        connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
        test::startCli(process, *m_folder, arguments.split(u' '));
        loop.exec();
        return {.status = process.exitCode(),
                .output = QString::fromUtf8(process.readAllStandardOutput()),
                .errors = QString::fromUtf8(process.readAllStandardError())};
    }

    test::ProgramRun release(const QString& options, const QString& folder = "out") const {
        return run("reconcile --previous previous.txt --current current.txt --date 20260101 --out " + folder + u' ' +
                   options);
    }

    test::ProgramRun releaseSample(const QString& options) const {
        QFile::link(test::sourcePath("samples/rf2"), m_folder->path("sample"));
        return run(
            "reconcile --previous sample/previous --current sample/classified --additional sample/additional.txt "
            "--release sample/next --date 20250731 --namespace 9999999 --ids counter:5000 --out out " +
            options);
    }

    QStringList filesIn(const QString& folder) const {
        return QDir(m_folder->path(folder))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    }
    QByteArray read(const QString& name) const { return test::contentOf(m_folder->path(name)); }

    static QByteArray expectedDelta(quint64 item) {
        std::vector<Row> rows = test::publishedRows("1:b- c", test::someConcept, 3);
        rows[0].date = rows[1].date = test::releaseDate;
        rows[1].id = relationshipId(item, Namespace::International);
        return test::fileOf(rows);
    }

    void configure(const QString& endPoint, const QString& partition = "02") const {
        m_folder->write("RunConfiguration.xml", QStringLiteral(R"(<?xml version="1.0"?><params>
            <current_inferred_relationship_snapshot_files>
                <file>current.txt</file></current_inferred_relationship_snapshot_files>
            <previous_inferred_relationship_snapshot_files>
                <file> previous.txt </file></previous_inferred_relationship_snapshot_files>
            <relationships_output_file>work/rows.txt</relationships_output_file>
            <end_point_url>%1</end_point_url><user>ann</user><pass>s3cret</pass>
            <release_date>20260101</release_date><namespace>0</namespace><partition>%2</partition>
            <additional_rels_snapshot_file/><consolidated_snapshot_file>snapshot.txt</consolidated_snapshot_file>
            <consolidated_delta_file>delta.txt</consolidated_delta_file></params>)")
                                                    .arg(endPoint, partition)
                                                    .toUtf8());
    }

private slots:
    void init() {
        m_folder = std::make_unique<test::Scratch>();
        m_folder->write("previous.txt", test::fileOf(test::publishedRows("0:i ;1:a b")));
        m_folder->write("current.txt", test::fileOf(test::classifiedRows("0:i ;4:a c")));
        qputenv("LINKWRIGHT_CIS_PASSWORD", "s3cret");
    }

    void writesSnapshotAndDeltaUnderTheirNames() {
        QCOMPARE(release("--ids counter:5000").status, 0);
        QCOMPARE(filesIn("out"),
                 (QStringList{"issued-ids.ledger", "sct2_Relationship_Delta_INT_20260101.txt",
                              "sct2_Relationship_Snapshot_INT_20260101.txt", "sign-off_20260101.json"}));
        QCOMPARE(read("out/sct2_Relationship_Delta_INT_20260101.txt"), expectedDelta(5000));
        QVERIFY(
            release("--ids counter:5000").errors.contains("Assigned 0 new ids and reused 1 id from an earlier run."));
        QVERIFY(release("--ids counter:6000").errors.contains("Warning: 1 row was given a different id earlier"));
    }

    void reviewsWithoutIdsButWritesOnlyWithThem() {
        const test::ProgramRun review = run("reconcile --previous previous.txt --current current.txt --report-out -");
        QCOMPARE(review.status, 0);
        QVERIFY(review.output.contains("\ninactivated,1001000,,"));
        QVERIFY(release("--threads 1").errors.contains("needs a source of new ids"));
        QCOMPARE(filesIn("."), (QStringList{"current.txt", "previous.txt"}));
    }

    void writesNothingWhileAnErrorIsOpen() {
        m_folder->write("current.txt", test::fileOf(test::classifiedRows("0:i ;1:j")));
        const test::ProgramRun blocked = release("--ids counter:5000 --report-out report.csv");
        QCOMPARE(blocked.status, 1);
        QVERIFY(blocked.errors.contains("\ncurrent.txt:3: The is-a relationship from 1001000"));
        QCOMPARE(filesIn("."), (QStringList{"current.txt", "previous.txt"}));
        QCOMPARE(release("--ids counter:5000 --waive grouped-is-a").status, 1);
        QCOMPARE(
            release("--ids counter:5000 --waive grouped-is-a=Agreed --findings-out f.csv --fail-on-findings").status,
            2);
        QVERIFY(read("f.csv").contains(",current.txt,3,Agreed"));
    }

    void writesNothingFromHalfOfASide() {
        QFile::link(test::sourcePath("samples/rf2"), m_folder->path("sample"));
        const auto from = [&](const QString& previous, const QString& current) {
            return run("reconcile --date 20250731 --namespace 9999999 --ids counter:5000 --out out --previous " +
                       previous + " --current " + current)
                .errors;
        };
        QVERIFY(from("sample/previous", "sample/classified/sct2_Relationship_Snapshot_Classification_20250731.txt")
                    .contains("--waive missing-current-file="));
        QVERIFY(from("sample/previous/sct2_Relationship_Full_XX9999999_20250131.txt", "sample/classified")
                    .contains("--waive missing-previous-file="));
        m_folder->write("sct2_Relationship_Delta_INT_20200131.txt", read("previous.txt"));
        QVERIFY(from("sct2_Relationship_Delta_INT_20200131.txt", "current.txt").contains("--waive partial-previous="));
        QCOMPARE(filesIn("out"), QStringList());
    }

    void leavesNoPartOfAReleaseWhenOneOutputFails() {
        QCOMPARE(release("--ids counter:5000 --report-out previous.txt/report.csv").status, 1);
        QVERIFY(release("--ids counter:5000 --report-out previous.txt").errors.contains("is an input"));
        QCOMPARE(filesIn("."), (QStringList{"current.txt", "previous.txt"}));
    }

    void replacesNoFileOfAReleaseIfOneIsWriteProtected() {
        QCOMPARE(release("--ids counter:5000").status, 0);
        const test::WriteProtection protection(m_folder->path("out/sct2_Relationship_Snapshot_INT_20260101.txt"));
        QProcess process;
        test::subjectToPermissions(process);
        test::startCli(process, *m_folder,
                       {"reconcile", "--previous", "previous.txt", "--current", "current.txt", "--date", "20260101",
                        "--out", "out", "--ids", "counter:6000"});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("Remove the write protection"));
        QCOMPARE(read("out/sct2_Relationship_Delta_INT_20260101.txt"), expectedDelta(5000));
    }

    void mixesNoEarlierOutputIntoARelease() {
        QCOMPARE(release("--ids counter:5000").status, 0);
        m_folder->write("out/sct2_Relationship_Full_INT_20260101.txt", "old");
        QVERIFY(release("--ids counter:5000").errors.contains("would not be overwritten"));
        QCOMPARE(read("out/sct2_Relationship_Full_INT_20260101.txt"), "old");
        QVERIFY(release("--ids counter:5000 --release out", "out/new").errors.contains("is inside out"));
        QCOMPARE(release("--ids counter:6000 --release out", "new").status, 0);
        QVERIFY(read("new/issued-ids.ledger").contains("counter:6000"));
    }

    void showsEachKindOfChangeInTheSampleAndPacksIt() {
        const test::ProgramRun packed =
            releaseSample("--package edition --status beta --product Bakery --report-out r.csv --fail-on-findings");
        QVERIFY2(packed.status == 2 && packed.errors.count("Warning, ") == 1 &&
                     packed.errors.contains("missing-concept"),
                 qPrintable(packed.errors));
        for (const char* change : {"\nnew,", "\ninactivated,", "\nreactivated,", "\nregrouped,", "\nmodule,",
                                   "\nadditional,", ",Cinnamon bun,", ",#200,"}) {
            QVERIFY2(read("r.csv").contains(change), change);
        }
        const QString name = "SnomedCT_BakeryRF2_BETA_20250731T120000Z";
        io::ZipArchive zip(m_folder->path("out/" + name + ".zip"));
        QCOMPARE(zip.members().size(), 8);
        QVERIFY(zip.members().contains(
            name + "/Full/Terminology/xsct2_RelationshipConcreteValues_Full_XX9999999_20250731.txt"));
        const QString concepts = "sct2_Concept_Delta_XX9999999_20250731.txt";
        zip.read(name + "/Delta/Terminology/" + concepts,
                 [&](QIODevice& copy) { QCOMPARE(copy.readAll(), read("sample/next/" + concepts)); });

        const test::ProgramRun compared =
            run("compare out/" + name + ".zip --previous-as-of 20250131 --out - --fail-on-findings");
        QCOMPARE(compared.status, 0);
        QCOMPARE(compared.output.count(u'\n'), read("r.csv").count('\n'));
    }

    void keepsOnlyItsOwnModulesInAnExtensionZip() {
        QCOMPARE(
            release("--ids counter:1 --namespace 1000999 --extension-module 11000999105 --package extension").status,
            0);
        io::ZipArchive zip(m_folder->path("out/SnomedCT_1000999RF2_PRODUCTION_20260101T120000Z.zip"));
        QByteArray snapshot;
        zip.read(zip.members().back(), [&](QIODevice& input) { snapshot = input.readAll(); });
        QCOMPARE(snapshot.count('\n'), 3);
        QCOMPARE(snapshot.count("\t11000999105\t"), 2);
    }

    void givesAnExtensionNoInternationalIdsOrModule() {
        const QString named = "sct2_Relationship_Snapshot_XX1000999_20200131.txt";
        m_folder->write(named, test::fileOf({}));
        QVERIFY(release("--ids counter:5000 --previous " + named).errors.contains("--waive international-module="));
        m_folder->write("current.txt", test::fileOf(test::classifiedRows("0:i ;1:a b c'")));
        QVERIFY(release("--ids counter:5000").errors.contains("Give the namespace"));
        QCOMPARE(release("--ids counter:5000 --namespace 0").status, 0);
    }

    void drawsFromTheServiceAndPublishesOnlyOnConfirmation() {
        test::MockIdService mock;
        const QString service = "--ids " + mock.address() + " --user ann";
        QCOMPARE(release(service).status, 0);
        QCOMPARE(read("out/sct2_Relationship_Delta_INT_20260101.txt"), expectedDelta(77'000'001));
        mock.calls.clear();
        QVERIFY(run("publish out " + service).errors.contains("Add --confirm"));
        QCOMPARE(mock.calls, QStringList());
        QCOMPARE(run("publish out --confirm " + service).status, 0);
        QCOMPARE(mock.published, mock.issued.values());
    }

    void keepsAndPublishesTheIdsOfTheServicesBeta() {
        const test::MockIdService mock;
        const QString service = "--ids " + mock.address() + " --user ann";
        QCOMPARE(release(service + " --status beta", "beta").status, 0);
        QCOMPARE(release(service + " --beta beta").status, 0);
        QCOMPARE(release(service).status, 0);
        QCOMPARE(read("out/sct2_Relationship_Delta_INT_20260101.txt"), expectedDelta(77'000'001));
        QCOMPARE(run("publish out --confirm " + service).status, 0);
        QCOMPARE(mock.published, mock.issued.values());
    }

    void keepsARehearsedBetaFromTheService() {
        const test::MockIdService mock;
        const QString options = "--ids " + mock.address() + " --user ann --beta rehearsal";
        QCOMPARE(release("--ids counter:5000 --status beta", "rehearsal").status, 0);
        QVERIFY(release(options).errors.contains("it was issued by another source, counter:5000"));
        QVERIFY(QFile::remove(m_folder->path("rehearsal/issued-ids.ledger")));
        QVERIFY(release(options).errors.contains("no ledger of issued ids shows"));
    }

    void runsTheStagesOfAConfigurationApart() {
        configure("");
        QCOMPARE(run("reconcile -R").status, 0);
        const QByteArray working = read("work/rows.txt");
        QCOMPARE(working.count("\nnull\t"), 1);
        QVERIFY(run("reconcile -C").errors.contains("Run the stage -G first"));
        QCOMPARE(run("reconcile -G --ids counter:5000").status, 0);
        QCOMPARE(read("work/Reconcil_rows.txt"), working);
        QCOMPARE(run("reconcile --config RunConfiguration.xml -C").status, 0);
        QCOMPARE(read("delta.txt"), expectedDelta(5000));
        QVERIFY(read("logs/log.txt").contains("The Delta has 2 rows"));
    }

    void runsTheStagesTogetherWithTheConfiguredService() {
        const test::MockIdService mock;
        configure(mock.address());
        qunsetenv("LINKWRIGHT_CIS_PASSWORD");
        QCOMPARE(run("reconcile -C -G -R").status, 0);
        QCOMPARE(read("delta.txt"), expectedDelta(77'000'001));
        QVERIFY(!read("logs/log.txt").contains("s3cret") && !read("logs/log.txt").contains("token-"));
    }

    void keepsARehearsedWorkingFileFromTheService() {
        const test::MockIdService mock;
        configure(mock.address());
        QCOMPARE(run("reconcile -R -G --ids counter:5000").status, 0);
        QVERIFY(run("reconcile -G -C").errors.contains("was issued by another source, counter:5000"));
        QVERIFY(
            run("reconcile -C --ids " + mock.address()).errors.contains("was issued by another source, counter:5000"));
        QVERIFY(run("reconcile -G -C --ledger other").errors.contains("no ledger of issued ids shows"));
        QCOMPARE(run("reconcile -R -G -C").status, 0);
        QCOMPARE(read("delta.txt"), expectedDelta(77'000'001));
    }

    void refusesTheSoapAddressBeforeDoingAnything() {
        const test::MockIdService mock;
        configure(mock.address().replace("/api", "/axis2/services/id_generator"));
        const test::ProgramRun refused = run("reconcile -R -G -C");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("SOAP") && refused.errors.contains("--ids"));
        QCOMPARE(mock.calls, QStringList());
        QCOMPARE(filesIn(".").size(), 3);
        QCOMPARE(run("reconcile -R -G -C --ids counter:5000").status, 0);
    }

    void refusesWhatAConfigurationWouldIgnore() {
        configure("");
        const QString configured = "reconcile --config RunConfiguration.xml --ids counter:5000 ";
        QVERIFY(run(configured + "--project p.linkwright").errors.contains("each have their own inputs"));
        QVERIFY(
            run(configured + "--status beta").errors.startsWith("--status cannot be used with a run configuration"));
        QCOMPARE(filesIn(".").size(), 3);
    }

    void refusesAMisspeltFileOfAdditionalRows() {
        configure("");
        m_folder->write("RunConfiguration.xml", read("RunConfiguration.xml").replace("rels_snapshot_file", "rels"));
        QVERIFY(
            run("reconcile -R").errors.contains("Expected <additional_rels_snapshot_file>, not <additional_rels>."));
    }

    void refusesAPartitionThatIsNotTheNamespaces() {
        configure("", "12");
        QVERIFY(run("reconcile -G --ids counter:5000").errors.contains("have partition 02"));
    }
};

LW_REGISTER_TEST(ReconcileCommandTest)

} // namespace lw::rf2

#include "reconcile_test.moc"
