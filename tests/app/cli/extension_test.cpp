#include "core/base/mapped.h"
#include "core/io/zip/zip.h"
#include "tests/app/cli/extension_commands.h"
#include "tests/support/registry.h"

namespace lw::test {

/// Extensions and upgrades, on the command line.
class ExtensionTest : public ExtensionCommands {
    Q_OBJECT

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
    void init() { prepare(); }
    void cleanup() { explainFailure(); }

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
        QVERIFY(
            m_last.errors.contains("After the upgrade from the base of 20240101, the extension has 1 row on retired"));
    }

    void anOverrideThatIsLaterThanTheBasesChangeIsListed() {
        Package base = oldBase();
        base.date = "20240201";
        base.relationships << "880011029 20240201 1 CORE Bun Flour 1 MadeOf";
        base.zip(*m_folder, "new.zip");
        QCOMPARE(run("reconcile --base new.zip --previous ext.zip --upgrade-out -"), 0);
        QVERIFY(m_last.output.contains("\nhidden-change,880011029,"));
    }

    void aConceptBelowARetiredParentHasItsOldAncestors() {
        const QString options = "--base new.zip --previous ext.zip --hierarchy-out -";
        QCOMPARE(release(upgradeChanges(), options), 0);
        QVERIFY2(m_last.output.contains(QStringList{idOf("Pasty"), idOf("Pie"), idOf("Tart"), "Pasty"}.join(u',')),
                 qPrintable(m_last.output));
        QVERIFY(m_last.errors.contains("What the base itself has moved is not counted."));
        QCOMPARE(release({"29999999122 - 0 - Pasty Pie 0 IsA", "- - 1 - Pasty Flour 0 IsA"}, options), 0);
        QVERIFY(findings().contains("warning,top-level-change"));
    }

    void aComparisonNamesTheDatesOfTheExtensionAndNotOfItsBase() {
        nextOfExtension("20240901", "20240701").unpacked(*m_folder, "upgraded");
        QCOMPARE(release(upgradeChanges(), "--base new.zip --previous ext.zip --package extension --release upgraded"),
                 0);
        QVERIFY(read("out/sign-off_extension_20240901.json").contains(R"("previous_date": "20240301")"));
        QCOMPARE(run("compare --base new.zip --fail-on-findings ext.zip out/" + zips().front()), 0);
        QVERIFY(m_last.errors.contains("The release of 20240301 is compared with that of 20240901."));
        QVERIFY(m_last.errors.contains("The base is later than the earlier release"));
    }

    void aClassifierThatStampsEveryRowDoesNotCopyTheBase() {
        QStringList rows = oldBase().relationships.first(9) + extension().relationships.first(5);
        rows.replaceInStrings(" CORE Bread", " MAIN Bread");
        m_folder->write("all.txt", relationshipFileOf(rows));
        QCOMPARE(run("reconcile --base old.zip --previous ext.zip --current all.txt"), 0);
        QVERIFY(m_last.errors.startsWith("No relationship of the"));
    }

    void aMistypedNamespaceBlocks() {
        QCOMPARE(release({"- - 1 - Scone Bun 0 IsA"}, "--base old.zip --previous ext.zip --namespace 9999998"), 1);
        QCOMPARE(findings(), QStringList{"error,wrong-namespace"});
    }

    void aSwappedBaseIsRefused() {
        QCOMPARE(release({}, "--base ext.zip --previous old.zip"), 1);
        QVERIFY(m_last.errors.contains("Swap the base edition and the previous release."));
    }

    void dependenciesOfEarlierVersionsMayStayActive() {
        Package next = nextOfExtension("20240901", "20240701");
        next.dependencies[3].replace("d1", "d4");
        next.unpacked(*m_folder, "next");
        QCOMPARE(release(upgradeChanges(), "--base new.zip --previous ext.zip --release next"), 0);
    }

    void theLineEndsOfAClassifierGetNoWarning() {
        const QByteArray rows = relationshipFileOf({"- - 1 - Tart Bun 0 IsA"}).replace("\r\n", "\n");
        for (const QString edition : {"Classification", "INT"}) {
            const QString name = "sct2_Relationship_Delta_" + edition + "_20240820.txt";
            m_folder->write(name, rows);
            QCOMPARE(run("reconcile --previous old.zip --changes-only --current " + name), 0);
            QCOMPARE(m_last.errors.contains("not strict RF2"), edition == u"INT");
        }
    }

    void aParentThatTheNewBaseRetiredBlocks() {
        QCOMPARE(release({}, "--base new.zip --previous ext.zip --package extension"), 1);
        QCOMPARE(findings().filter("error"), QStringList{"error,inactive-concept"});
        QCOMPARE(zips(), QStringList());
    }

    void anOvertakenIdStaysInTheSnapshotAndTheExtensionsTwinGoes() {
        QCOMPARE(release(upgradeChanges(), "--previous new.zip --previous ext.zip --package extension"), 0);
        QCOMPARE(findings(), (QStringList{"warning,overtaken-override", "warning,missing-concept"}));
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
};

LW_REGISTER_TEST(ExtensionTest)

} // namespace lw::test

#include "extension_test.moc"
