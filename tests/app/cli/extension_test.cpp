#include "core/base/mapped.h"
#include "core/io/zip.h"
#include "tests/app/cli/program.h"
#include "tests/core/engines/rf2/packages.h"
#include "tests/support/registry.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace lw::test {

/// Extensions, upgrades, the checks of a package and the release cycle, on the command line.
class ExtensionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;
    ProgramRun m_last;

    int run(const QString& arguments) {
        m_last = runCli(*m_folder, arguments.split(u' ', Qt::SkipEmptyParts));
        return m_last.status;
    }

    /// Writes a release of 20240901 from these changes.
    int release(const QStringList& changes, const QString& options) {
        m_folder->write("changes.txt", relationshipFileOf(changes));
        return run("reconcile --current changes.txt --changes-only --date 20240901 --ids counter:5000 --out out "
                   "--findings-out findings.csv " +
                   options);
    }

    /// Returns the severity and the check of each finding.
    QStringList findings() const {
        QStringList found;
        for (const QString& line : read("findings.csv").split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            found << line.section(u',', 0, 1);
        }
        found.removeDuplicates();
        return found;
    }

    QString read(const QString& name) const { return QString::fromUtf8(contentOf(m_folder->path(name))); }
    QStringList zips() const { return QDir(m_folder->path("out")).entryList({"*.zip"}); }
    QStringList written(const QString& type) const { return rowsIn(m_folder->path("out/" + zips().value(0)), type); }

    /// These are what a classifier makes of the new base.
    static QStringList upgradeChanges() { return {"29999999122 - 0 - Pasty Pie 0 IsA", "- - 1 - Pasty Tart 0 IsA"}; }

    void writeToolkitResult(const QStringList& changes, const QByteArray& equivalences) const {
        const QByteArray header = "id\teffectiveTime\tactive\tmoduleId\trefsetId\treferencedComponentId\tmapTarget\r\n";
        const auto member = [](const QString& name, const QByteArray& content) {
            return io::NewZipMember{"RF2/" + name + "_Classification_20240820.txt",
                                    [content](QIODevice& output) { output.write(content); }};
        };
        io::writeZip(m_folder->path("results.zip"),
                     {member("sct2_Relationship_Delta", relationshipFileOf(changes)),
                      member("der2_sRefset_EquivalentConceptSimpleMapDelta", header + equivalences)},
                     QDateTime::currentDateTime());
    }

private slots:
    void init() {
        m_folder = std::make_unique<Scratch>();
        oldBase().zip(*m_folder, "old.zip");
        newBase().zip(*m_folder, "new.zip");
        extension().zip(*m_folder, "ext.zip");
        nextOfExtension("20240901", "20240101").unpacked(*m_folder, "next");
    }

    void cleanup() {
        if (QTest::currentTestFailed()) {
            qWarning("%s", qPrintable(m_last.errors));
        }
    }

    void eachRowGoesIntoAModuleOfTheExtension_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("from the packages") << "--base old.zip --previous ext.zip";
        QTest::newRow("base as previous") << "--previous ext.zip --previous old.zip --namespace 9999999";
        QTest::newRow("one module named")
            << "--previous old.zip --previous ext.zip --namespace 9999999 --extension-module 19999999103";
    }

    void eachRowGoesIntoAModuleOfTheExtension() {
        QFETCH(QString, options);
        QCOMPARE(release({"880003023 - 0 - Tart Bread 0 IsA", "- - 1 CORE Tart Bun 0 IsA", "- - 1 - Roll Scone 0 IsA",
                          "- - 1 - Scone Flour 1 MadeOf", "- - 1 SECOND Pasty Bun 0 IsA"},
                         options + " --release next --package extension --fail-on-findings"),
                 0);
        QCOMPARE(mapped(written("Delta"), [](const QString& row) { return row.section(u' ', 2, 5); }),
                 (QStringList{"1 MAIN Tart Bun", "1 SECOND Roll Scone", "1 SECOND Pasty Bun", "1 SECOND Scone Flour",
                              "0 MAIN Tart Bread"}));
        QVERIFY(written("Delta").front().startsWith("50009999999"));
        for (const QString& row : extension().relationships) {
            QVERIFY2(written("Full").contains(row) && written("Snapshot").contains(row), qPrintable(row));
        }
        QCOMPARE(run("compare ext.zip out/" + zips().front() + " --out - --fail-on-findings"), 0);
    }

    void aNamespaceNeverWritesInTheCoreModule() {
        const QStringList changes{"- - 1 - Tart Bun 0 IsA"};
        QCOMPARE(release(changes, "--previous old.zip --namespace 9999999"), 1);
        QCOMPARE(findings(), QStringList{"error,international-module"});
        QCOMPARE(release(changes, "--previous old.zip --previous ext.zip"), 0);
        QVERIFY(written("Delta").front().endsWith(" MAIN Tart Bun 0 IsA"));
    }

    void anUpgradeIsListedWithoutAClassifier() {
        QCOMPARE(run("reconcile --base old.zip --base new.zip --previous ext.zip --upgrade-out -"), 0);
        const QStringList rows = m_last.output.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(mapped(rows.mid(1), [](const QString& row) { return row.section(u',', 0, 1); }),
                 (QStringList{"retired-concept,29999999122", "overtaken,880011029", "duplicate,59999999127"}));
        QVERIFY(rows[1].contains("Replaced by: 880003006 |Tart|"));
        QVERIFY(m_last.errors.contains("The upgrade from the base of 20240101 leaves it with 1 row on retired"));
    }

    void anOverrideThatIsLaterThanTheBasesChangeIsListed() {
        Package base = oldBase();
        base.date = "20240201";
        base.relationships << "880011029 20240201 1 CORE Bun Flour 1 MadeOf";
        base.zip(*m_folder, "new.zip");
        QCOMPARE(run("reconcile --base new.zip --previous ext.zip --upgrade-out -"), 0);
        QVERIFY(m_last.output.contains("\nhidden-change,880011029,"));
    }

    void aParentThatTheNewBaseRetiredBlocks() {
        QCOMPARE(release({}, "--base new.zip --previous ext.zip --package extension"), 1);
        QCOMPARE(findings().filter("error"), QStringList{"error,inactive-concept"});
        QCOMPARE(zips(), QStringList());
    }

    void anOvertakenIdStaysInTheSnapshotAndTheExtensionsTwinGoes() {
        QCOMPARE(release(upgradeChanges(), "--previous new.zip --previous ext.zip --package extension"), 0);
        QCOMPARE(findings(), QStringList{"warning,overtaken-override"});
        QVERIFY(written("Snapshot").contains("880011029 20240301 0 MAIN Bun Flour 0 MadeOf"));
        QCOMPARE(written("Delta").filter("Roll"), QStringList{"59999999127 20240901 0 MAIN Roll Bun 0 IsA"});
        QCOMPARE(run("compare ext.zip out/" + zips().front() + " --out - --fail-on-findings"), 0);
    }

    void ofTwoIdsForATripleTheOneGoesThatTheClassifierRemoved_data() {
        QTest::addColumn<QString>("removed");
        QTest::newRow("the base's") << "999999990026";
        QTest::newRow("the extension's") << "59999999127";
    }

    void ofTwoIdsForATripleTheOneGoesThatTheClassifierRemoved() {
        QFETCH(QString, removed);
        QCOMPARE(release(upgradeChanges() << removed + " - 0 - Roll Bun 0 IsA", "--base new.zip --previous ext.zip"),
                 0);
        QCOMPARE(written("Delta").filter("Roll"), QStringList{removed + " 20240901 0 MAIN Roll Bun 0 IsA"});
    }

    void aNewerBaseReplacesOnlyTheOlder_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("named") << "--input previous=old.zip --input previous=ext.zip" << "--input previous=new.zip";
        QTest::newRow("guessed") << "old.zip ext.zip" << "new.zip";
        QTest::newRow("mixed") << "--input previous=old.zip --input previous=ext.zip" << "new.zip";
    }

    void aNewerBaseReplacesOnlyTheOlder() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QCOMPARE(run("import --project p.linkwright " + first), 0);
        QCOMPARE(run("import --project p.linkwright " + second), 0);
        QVERIFY(m_last.errors.contains("old.zip is no longer an input") && !m_last.errors.contains("ext.zip"));
        QCOMPARE(release(upgradeChanges(), "--project p.linkwright --package extension"), 0);
        QCOMPARE(written("Full").size(), extension().relationships.size() + 3);
    }

    void aFolderWithAnExtensionAndItsOldBaseStaysBesideANewBase() {
        oldBase().unpacked(*m_folder, "both/base");
        extension().unpacked(*m_folder, "both/extension");
        QCOMPARE(run("import --project p.linkwright both"), 0);
        QCOMPARE(run("import --project p.linkwright new.zip"), 0);
        QCOMPARE(release(upgradeChanges(), "--project p.linkwright --release next"), 1);
        QCOMPARE(findings().filter("error"), QStringList{"error,base-version"});
        QCOMPARE(release(upgradeChanges(), "--project p.linkwright --package extension"), 0);
        QCOMPARE(written("Full").size(), extension().relationships.size() + 3);
    }

    void anExtensionsConceptsWithoutItsRelationshipsBlock() {
        QCOMPARE(release({}, "--previous old.zip --release next --package extension"), 1);
        QVERIFY(findings().contains("error,missing-history"));
    }

    void theBaseMustBeTheOneThatTheReleaseNames() {
        nextOfExtension("20240901", "20240701").unpacked(*m_folder, "later");
        QCOMPARE(release({}, "--base old.zip --previous ext.zip --release later"), 1);
        QCOMPARE(findings(), QStringList{"error,base-version"});
        QCOMPARE(release(upgradeChanges(), "--base new.zip --previous ext.zip --release next"), 1);
        QCOMPARE(findings().filter("error"), QStringList{"error,base-version"});
        QCOMPARE(release(upgradeChanges(), "--base new.zip --previous ext.zip --release later"), 0);
    }

    void anEditionHoldsEveryConceptThatItNames() {
        const QString options = "--base old.zip --previous ext.zip --release next --package edition";
        QCOMPARE(release({}, options), 1);
        QCOMPARE(findings(), QStringList{"error,missing-concept"});
        QCOMPARE(zips(), QStringList());
        QCOMPARE(release({}, options + " --release old.zip --fail-on-findings"), 0);
    }

    void otherFilesMustBeThoseOfThisRelease_data() {
        QTest::addColumn<QString>("date");
        QTest::addColumn<QString>("conceptRow");
        QTest::addColumn<QString>("check");
        QTest::newRow("last cycle's") << "20240301" << "Pasty 20240301 1 MAIN" << "wrong-date";
        QTest::newRow("undated") << "20240901" << "Pasty - 1 MAIN" << "undated-row";
        QTest::newRow("a later row") << "20240901" << "Pasty 20240902 1 MAIN" << "wrong-date";
    }

    void otherFilesMustBeThoseOfThisRelease() {
        QFETCH(QString, date);
        QFETCH(QString, conceptRow);
        QFETCH(QString, check);
        Package next = nextOfExtension(date, "20240101");
        next.concepts[1] = conceptRow;
        next.unpacked(*m_folder, "next");
        const QString options = "--base old.zip --previous ext.zip --release next --package extension";
        QCOMPARE(release({}, options), 1);
        QCOMPARE(findings(), QStringList{"error," + check});
        QCOMPARE(zips(), QStringList());
        QCOMPARE(release({}, options + " --waive " + check + "=Agreed"), 0);
        QVERIFY(read("out/sign-off_20240901.json").contains("Agreed"));
    }

    void theTypesOfAnotherFileMustAgree() {
        const QString name = "next/Full/der2_ssRefset_ModuleDependencyFull_XX9999999_20240901.txt";
        m_folder->write(name, read(name).section(u'\n', 0, 3).toUtf8() + '\n');
        QCOMPARE(release({}, "--base old.zip --previous ext.zip --release next"), 1);
        QCOMPARE(findings(), QStringList{"error,inconsistent-package"});
    }

    void theZipIsNamedAfterThePreviousOne() {
        const QString name = "SnomedCT_ManagedServiceXX_PRODUCTION_XX9999999_%1T120000Z.zip";
        extension().zip(*m_folder, name.arg("20240301"));
        const QString options = "--previous old.zip --package extension --previous " + name.arg("20240301");
        QCOMPARE(release({}, options), 0);
        QCOMPARE(release({}, options + " --product ManagedServiceXX"), 0);
        QCOMPARE(zips(), QStringList{name.arg("20240901")});
    }

    void equivalentConceptsBlockUnlessTheyAreWaived() {
        writeToolkitResult({}, "e1\t\t1\t\t\t880002001\tset\r\ne2\t\t1\t\t\t880008002\tset\r\n");
        const QString command = "reconcile --previous old.zip --current results.zip --changes-only --date 20240901 "
                                "--ids counter:5000 --out out --findings-out findings.csv";
        QCOMPARE(run(command), 1);
        QVERIFY(read("findings.csv").contains("880002001 |Bun| to be equivalent to 880008002 |Pie|"));
        QCOMPARE(run(command + " --waive equivalent-concepts=Known"), 0);
    }

    void aToolkitResultWithoutRowsMeansNoChange() {
        writeToolkitResult({}, {});
        QCOMPARE(run("import old.zip results.zip --project p.linkwright"), 0);
        QCOMPARE(run("reconcile --project p.linkwright --fail-on-findings"), 0);
        QVERIFY(m_last.errors.startsWith("No relationship of the"));
    }

    void anAdditionalRowOnARetiredConceptBlocksUntilItIsInactivated() {
        Package base = oldBase();
        base.relationships << "880050025 20240101 1 CORE Pie Flour 0 MadeOf ADDITIONAL";
        base.zip(*m_folder, "old.zip");
        Package{.edition = "INT", .date = "20240901", .concepts = base.concepts << "Pie 20240901 0 CORE"}.unpacked(
            *m_folder, "next");
        QStringList changes{"880008025 - 0 - Pie Bread 0 IsA"};
        QCOMPARE(release(changes, "--previous old.zip --release next"), 1);
        QCOMPARE(findings(), QStringList{"error,inactive-concept"});
        QCOMPARE(release(changes << "880050025 - 0 - Pie Flour 0 MadeOf", "--previous old.zip --release next"), 0);
        QVERIFY(read("out/sct2_Relationship_Delta_INT_20240901.txt")
                    .contains(QRegularExpression("\n880050025\t20240901\t0\t.*227009")));
    }

    void theIdOfAnAdditionalRowIsNotTakenOverByAnInferredOne() {
        Package base = oldBase();
        base.relationships << "880050025 20240101 0 CORE Pie Flour 0 MadeOf ADDITIONAL";
        base.zip(*m_folder, "old.zip");
        QCOMPARE(release({"880050025 - 1 - Pie Flour 0 MadeOf"}, "--previous old.zip"), 0);
        QCOMPARE(written("Delta").size(), 1);
        QVERIFY(written("Delta").front().startsWith("500002"));
    }

    void aRunConfigurationIsImportedWithoutItsPassword() {
        m_folder->write("previous.txt", relationshipFileOf(oldBase().relationships));
        m_folder->write("current.txt", relationshipFileOf(oldBase().relationships.mid(1)));
        m_folder->write("RunConfiguration.xml", R"(<params><pass>s3cret</pass><release_date>20240901</release_date>
            <current_inferred_relationship_snapshot_files><file>current.txt</file>
            </current_inferred_relationship_snapshot_files><previous_inferred_relationship_snapshot_files>
            <file>previous.txt</file></previous_inferred_relationship_snapshot_files></params>)");
        QCOMPARE(run("import RunConfiguration.xml --project p.linkwright"), 0);
        QCOMPARE(run("reconcile --project p.linkwright --ids counter:5000 --out out"), 0);
        QCOMPARE(written("Delta"), QStringList{"880001020 20240901 0 CORE Bread Root 0 IsA"});
        QVERIFY(!contentOf(m_folder->path("p.linkwright")).contains("s3cret"));
    }

    void theNextReleaseContinuesTheOneThatWasSignedOff_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("extension") << "--package extension --release next";
        QTest::newRow("relationships only") << "--package extension";
        QTest::newRow("loose") << "--release next";
    }

    void theNextReleaseContinuesTheOneThatWasSignedOff() {
        QFETCH(QString, options);
        QCOMPARE(run("import --input previous=old.zip --input previous=ext.zip --project p.linkwright"), 0);
        QCOMPARE(run("next-release --project p.linkwright"), 1);
        QCOMPARE(release({"- - 1 - Scone Bun 0 IsA"}, "--project p.linkwright " + options), 0);
        const QJsonDocument signOff = QJsonDocument::fromJson(read("out/sign-off_20240901.json").toUtf8());
        const QString file = "out/" + signOff["files"][0]["name"].toString();
        const QByteArray content = contentOf(m_folder->path(file));
        QCOMPARE(signOff["files"][0]["blake2b_256"].toString(),
                 QCryptographicHash::hash(content, QCryptographicHash::Blake2b_256).toHex());
        QCOMPARE(signOff["not_reviewed"].toArray(), QJsonArray{idOf("Scone")});
        QCOMPARE(signOff["new_ids"].toArray(), QJsonArray{written("Delta").front().section(u' ', 0, 0)});

        m_folder->write(file, content + ' ');
        QCOMPARE(run("next-release --project p.linkwright"), 1);
        QVERIFY(m_last.errors.contains("has changed since it was written"));
        m_folder->write(file, content);
        QCOMPARE(run("next-release --project p.linkwright"), 0);
        QCOMPARE(run("next-release --project p.linkwright"), 1);
        m_folder->write("changes.txt", relationshipFileOf({"- - 1 - Scone Tart 0 IsA"}));
        QCOMPARE(run("reconcile --project p.linkwright --current changes.txt --changes-only --date 20250301 --ids "
                     "counter:5000 --package extension --out second --fail-on-findings"),
                 0);
        const QStringList full =
            rowsIn(m_folder->path("second/SnomedCT_9999999RF2_PRODUCTION_20250301T120000Z.zip"), "Full");
        QCOMPARE(full.size(), extension().relationships.size() + 2);
        QVERIFY(full.filter("Scone Tart").value(0).startsWith("50019999999"));
    }
};

LW_REGISTER_TEST(ExtensionTest)

} // namespace lw::test

#include "extension_test.moc"
