#include "tests/app/cli/extension_commands.h"
#include "tests/core/engines/rf2/ids/mock_id_service.h"
#include "tests/support/registry.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace lw::test {

/// The checks of a package and the release cycle, on the command line.
class ReleasePackageTest : public ExtensionCommands {
    Q_OBJECT

    QStringList signOffs() const { return QDir(m_folder->path("out")).entryList({"sign-off_*"}); }

private slots:
    void init() { prepare(); }
    void cleanup() { explainFailure(); }

    void otherFilesKeepTheirHistory_data() {
        QTest::addColumn<QString>("published");
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("check");
        QTest::newRow("deleted") << "MAIN 20240201 0 MAIN" << "" << "deleted-history";
        QTest::newRow("altered") << "MAIN 20240201 0 MAIN" << "MAIN 20240201 1 MAIN" << "altered-history";
        QTest::newRow("backdated") << "" << "MAIN 20240201 0 MAIN" << "backdated-row";
    }

    void otherFilesKeepTheirHistory() {
        QFETCH(QString, published);
        QFETCH(QString, row);
        QFETCH(QString, check);
        const auto with = [](Package package, const QString& state) {
            package.concepts = state.split(u';', Qt::SkipEmptyParts) + package.concepts;
            return package;
        };
        with(extension(), published).zip(*m_folder, "ext.zip");
        with(nextOfExtension("20240901", "20240101"), row).unpacked(*m_folder, "next");
        const QString options = "--base old.zip --previous ext.zip --release next --package extension";
        QCOMPARE(release({}, options), 1);
        QCOMPARE(findings(), QStringList{"error," + check});
        QCOMPARE(release({}, options + " --waive " + check + "=Agreed"), 0);
        QCOMPARE(run("compare ext.zip out/" + zips().front() + " --findings-out findings.csv"), 0);
        QCOMPARE(findings(), QStringList{"error," + check});
    }

    void newRowsOfOtherFilesHaveThisDateAndAnOwnModule_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("check");
        QTest::newRow("a skipped release") << "a2 20240601 1 MAIN Pie Tart" << "backdated-row";
        QTest::newRow("the core module") << "a2 20240901 1 CORE Pie Tart" << "international-module";
    }

    void newRowsOfOtherFilesHaveThisDateAndAnOwnModule() {
        QFETCH(QString, row);
        QFETCH(QString, check);
        Package next = nextOfExtension("20240901", "20240101");
        next.replacements << row;
        next.unpacked(*m_folder, "next");
        for (const QString form : {"loose", "extension", "edition --release old.zip"}) {
            QCOMPARE(release({}, "--base old.zip --previous ext.zip --release next --package " + form), 1);
            QCOMPARE(findings(), QStringList{"error," + check});
        }
    }

    void malformedRowsOfOtherFilesAreNotShipped_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("check");
        const QByteArray start = "a1\t20240901\t1\t" + idOf("MAIN").toLatin1();
        QTest::newRow("cut off") << start + "\r\n" << "malformed-row";
        QTest::newRow("not 0 or 1") << QByteArray(start).replace("\t1\t", "\tyes\t") + "\ta\t20240101\r\n"
                                    << "malformed-row";
        QTest::newRow("not UTF-8") << start + "\tcaf\xE9\t20240101\r\n" << "malformed-row";
        QTest::newRow("no date") << start + "\ta\t2024010\r\n" << "malformed-row";
        QTest::newRow("an id twice") << start + "\ta\t20240101\r\n" + start + "\tb\t20240101\r\n" << "repeated-id";
    }

    void malformedRowsOfOtherFilesAreNotShipped() {
        QFETCH(QByteArray, rows);
        QFETCH(QString, check);
        m_folder->write("next/der2_ssRefset_RemarkSnapshot_XX9999999_20240901.txt",
                        "id\teffectiveTime\tactive\tmoduleId\tremark\ttargetEffectiveTime\r\n" + rows);
        QCOMPARE(release({}, "--base old.zip --previous ext.zip --release next --package extension"), 1);
        QCOMPARE(findings(), QStringList{"error," + check});
    }

    void whatAMissingPartOfTheBaseHidesIsNotCalledUnchanged() {
        Package base = newBase();
        base.concepts.clear();
        base.zip(*m_folder, "partial.zip");
        QCOMPARE(run("reconcile --base partial.zip --previous ext.zip --findings-out findings.csv --fail-on-findings"),
                 2);
        QVERIFY(findings().contains("warning,base-version"));
        QVERIFY(!m_last.errors.contains("0 rows on retired concepts"));

        QCOMPARE(release({"- - 1 - Scone Pasty 0 IsA"},
                         "--base old.zip --previous ext.zip --release next --package extension"),
                 0);
        const QString comparison = "compare ext.zip out/" + zips().front();
        QCOMPARE(run(comparison + " --hierarchy-out ancestors.csv"), 1);
        QCOMPARE(run(comparison + " --out changes.csv"), 0);
        QVERIFY(m_last.errors.contains("Ancestors were not compared") && !m_last.errors.contains("gains some"));
    }

    void aPublishedPackageIsReplacedOnlyByItself() {
        const QString options = "--base old.zip --previous ext.zip --release next --package extension";
        const QStringList changes{"- - 1 - Scone Flour 1 MadeOf"};
        QCOMPARE(release(changes, options), 0);
        const QString signOff = "out/" + signOffs().front();
        m_folder->write(signOff, read(signOff).replace(R"("published_ids": 0)", R"("published_ids": 1)").toUtf8());
        QCOMPARE(release(changes, options), 0);
        QCOMPARE(release({}, options), 1);
        QCOMPARE(findings(), QStringList{"error,already-published"});
        QCOMPARE(written("Delta").size(), 1);
    }

    void aForgottenFileIsAFinding() {
        QVERIFY(QFile::remove(m_folder->path("next/Full/sct2_Description_Full-en_XX9999999_20240901.txt")));
        QCOMPARE(release({}, "--base old.zip --previous ext.zip --release next --package extension"), 1);
        QCOMPARE(findings(), QStringList{"error,missing-file"});
        QVERIFY(read("findings.csv").contains("sct2_Description_Full-en_XX9999999_20240301.txt"));
    }

    void aZipNeedsTheBase() {
        QCOMPARE(release({}, "--previous ext.zip --package extension"), 1);
        QCOMPARE(findings().filter("error"), QStringList{"error,base-version"});
    }

    void aRowThatWasPublishedInTheCoreModuleIsNotLostSilently() {
        Package previous = extension();
        previous.relationships << "880003023 20240301 0 CORE Tart Bread 0 IsA";
        previous.zip(*m_folder, "ext.zip");
        for (const QString base : {"", "--base old.zip"}) {
            QCOMPARE(release({}, base + " --previous ext.zip --package extension"), 1);
            QVERIFY(findings().contains("error,missing-history"));
            QCOMPARE(findings().contains("error,base-version"), base.isEmpty());
        }
    }

    void theFullFileOfTheBaseMakesNoneForTheExtension() {
        extension().unpacked(*m_folder, "ext");
        QCOMPARE(release({}, "--base old.zip --previous ext/Snapshot --package extension"), 0);
        QCOMPARE(written("Snapshot").size(), extension().relationships.size());
        QCOMPARE(written("Full"), QStringList());
    }

    void aZipIsPublishedByItsFolderAndASecondPackageKeepsItsSignOff() {
        const MockIdService mock;
        qputenv("LINKWRIGHT_CIS_PASSWORD", "s3cret");
        m_folder->write("changes.txt", relationshipFileOf({"- - 1 - Scone Bun 0 IsA"}));
        QCOMPARE(run("import old.zip ext.zip next --project p.linkwright"), 0);
        const QString writing = "reconcile --project p.linkwright --current changes.txt --changes-only --out out "
                                "--date 20240901 --user ann --ids " +
                                mock.address();
        const QString publishing = "publish out --project p.linkwright --user ann --confirm";
        QCOMPARE(run(writing + " --package extension --status beta"), 0);
        QCOMPARE(run(publishing), 1);
        QVERIFY(m_last.errors.contains("Choose the zip itself"));
        QCOMPARE(run(writing + " --package extension"), 0);
        QCOMPARE(run(publishing), 0);
        QCOMPARE(mock.states.values(), QStringList{"Published"});

        QCOMPARE(run(writing + " --package edition --product Whole --release next --release old.zip"), 0);
        for (const QString form : {"extension", "edition"}) {
            QVERIFY(read("out/sign-off_" + form + "_20240901.json").contains(R"("published_ids": 1)"));
        }
        QCOMPARE(run("next-release --project p.linkwright"), 0);
        QCOMPARE(run("reconcile --project p.linkwright --verbose"), 0);
        QVERIFY(m_last.errors.contains("SnomedCT_9999999RF2_PRODUCTION") && !m_last.errors.contains("SnomedCT_Whole"));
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
        QTest::newRow("last cycle's") << "20240301" << "Scone 20240301 1 SECOND" << "wrong-date";
        QTest::newRow("undated") << "20240901" << "Pasty - 1 MAIN" << "undated-row";
        QTest::newRow("a later row") << "20240901" << "Pasty 20240902 1 MAIN" << "wrong-date";
    }

    void otherFilesMustBeThoseOfThisRelease() {
        QFETCH(QString, date);
        QFETCH(QString, conceptRow);
        QFETCH(QString, check);
        Package next = nextOfExtension(date, "20240101");
        next.concepts << conceptRow;
        // The last cycle's files have those rows already.
        next.concepts.removeDuplicates();
        next.dependencies.removeDuplicates();
        next.unpacked(*m_folder, "next");
        const QString options = "--base old.zip --previous ext.zip --release next --package extension";
        QCOMPARE(release({}, options), 1);
        QCOMPARE(findings(), QStringList{"error," + check});
        QCOMPARE(zips(), QStringList());
        QCOMPARE(release({}, options + " --waive " + check + "=Agreed"), 0);
        QVERIFY(read("out/sign-off_extension_20240901.json").contains("Agreed"));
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
        const QJsonDocument signOff = QJsonDocument::fromJson(read("out/" + signOffs().value(0)).toUtf8());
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
                     "counter:5000 --package extension --out second --findings-out findings.csv"),
                 0);
        QCOMPARE(findings(), QStringList{"warning,missing-concept"});
        const QStringList full =
            rowsIn(m_folder->path("second/SnomedCT_9999999RF2_PRODUCTION_20250301T120000Z.zip"), "Full");
        QCOMPARE(full.size(), extension().relationships.size() + 2);
        QVERIFY(full.filter("Scone Tart").value(0).startsWith("50019999999"));
    }
};

LW_REGISTER_TEST(ReleasePackageTest)

} // namespace lw::test

#include "release_package_test.moc"
