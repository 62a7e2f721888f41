#include "core/engines/rf2/formats/input.h"
#include "core/engines/rf2/formats/package_files.h"
#include "core/engines/rf2/formats/survey.h"
#include "core/io/zip/zip.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::rf2 {

class ReleaseInputTest : public QObject {
    Q_OBJECT

    Notes m_notes;

    static QString zipOf(const test::Scratch& folder, const QMap<QString, QByteArray>& files) {
        std::vector<io::NewZipMember> members;
        for (const QString& path : files.keys()) {
            members.push_back({path, [&, path](QIODevice& output) { output.write(files[path]); }});
        }
        io::writeZip(folder.path("release.zip"), members, QDateTime::currentDateTime());
        return folder.path("release.zip");
    }

    static std::vector<Row> history() {
        std::vector<Row> rows = test::publishedRows("0:i@1 i-@3 j@3");
        rows[1].id = rows[0].id;
        return rows;
    }

private slots:
    void findsFilesByNameAtAnyDepthOfAZip() {
        const test::Scratch folder;
        const QString zip =
            zipOf(folder,
                  {{"a/b/xsct2_Relationship_MONOSnapshot_GB_20200131.txt", test::fileOf(test::publishedRows("0:i j"))},
                   {"a/b/._sct2_Relationship_Snapshot_GB_20200131.txt", "junk"},
                   {"a/sct2_StatedRelationship_Snapshot_GB_20200131.txt", "junk"},
                   {"a/more.zip", "junk"}});
        QCOMPARE(readRelease({{zip}}, m_notes, Progress()).snapshot.size(), 2U);
        QVERIFY(m_notes.all.join(u'\n').contains(
            "more.zip: skipped, because an archive inside a folder or zip is not opened"));
        QVERIFY(isRf2Input(zip));
        QVERIFY(!isRf2Input(folder.write("items.txt", "id\ttext\n")));
    }

    void readsAFullFileAsOfADate() {
        const test::Scratch folder;
        const QString full = folder.write("sct2_Relationship_Full_INT_20030131.txt", test::fileOf(history()));
        const Release early = readRelease({{full}, Date{20020101}}, m_notes, Progress());
        QCOMPARE(early.active.rows(), std::vector<RowIndex>{0});
        QCOMPARE(early.full, std::vector<RowIndex>{0});
        QCOMPARE(early.dates, (std::vector{Date{20010131}, Date{20030131}}));
        QCOMPARE(readRelease({{full}}, m_notes, Progress()).active.rows(), std::vector<RowIndex>{2});
        QVERIFY(test::errorOf([&] {
                    readRelease({{full}, Date{20000101}}, m_notes, Progress());
                }).contains("earliest date is 20010131"));
        const QString snapshot = folder.write("sct2_Relationship_Snapshot_INT_20030131.txt", test::fileOf(history()));
        QVERIFY(test::errorOf([&] {
                    readRelease({{snapshot}, Date{20020101}}, m_notes, Progress());
                }).contains("Use the Full file"));
    }

    void resolvesIdsAcrossFilesBeforeLookingAtActive() {
        const test::Scratch folder;
        const QString base = folder.write("base.txt", test::fileOf({history()[0]}));
        const QString extension = folder.write("extension.txt", test::fileOf({history()[1]}));
        const Release release = readRelease({{extension, base}}, m_notes, Progress());
        QVERIFY(release.active.rows().empty() && release.defects.empty());
    }

    void findsASnapshotThatDisagreesWithItsFull() {
        const test::Scratch folder;
        const QString zip = zipOf(folder, {{"Full/sct2_Relationship_Full_INT_20030131.txt", test::fileOf(history())},
                                           {"Snapshot/sct2_Relationship_Snapshot_INT_20030131.txt",
                                            test::fileOf({history()[0], history()[2]})}});
        const Release release = readRelease({{zip}}, m_notes, Progress());
        QCOMPARE(release.defects.size(), 1U);
        QCOMPARE(release.defects.front().check, Check::InconsistentPackage);
        QCOMPARE(release.full.size(), 3U);
    }

    void choosesAmongTheFilesOfEachContentAndEdition() {
        const test::Scratch folder;
        const QStringList wanted{"sct2_RelationshipConcreteValues_Snapshot_INT_20030131.txt",
                                 "sct2_Relationship_Delta_INT_20040131.txt", "sct2_Relationship_Full_INT_20030131.txt",
                                 "sct2_Relationship_Snapshot_XX9999999_20030131.txt"};
        const QStringList needless{"sct2_Relationship_Delta_INT_20030131.txt",
                                   "sct2_Relationship_Snapshot_INT_20030131.txt"};
        for (const QString& name : wanted + needless) {
            folder.write(name, "");
        }
        Notes notes;
        QStringList chosen;
        for (const PackageFile& file :
             chooseFiles(listFiles({folder.path(".")}, FileKind::Other, notes), FileKind::Relationships,
                         {{ReleaseType::Full}, {ReleaseType::Snapshot}, {ReleaseType::Delta}}, notes)) {
            chosen << file.path;
        }
        QCOMPARE(chosen, wanted);
        QCOMPARE(notes.all.size(), needless.size());
        QVERIFY(notes.all.front().contains(needless.front() + ": skipped, because another release type"));
    }

    void refusesAPathThatGivesNoRows() {
        const test::Scratch folder;
        const QString rows = folder.write("rows.txt", test::fileOf(history()));
        const QString stated =
            folder.write("sct2_StatedRelationship_Snapshot_INT_20030131.txt", test::fileOf(history()));
        const auto errorWith = [&](const QString& path) {
            return test::errorOf([&] { readRelease({{rows, path}}, m_notes, Progress()); });
        };
        QVERIFY(errorWith(zipOf(folder, {{"readme.txt", "x"}})).contains("release.zip: has no file named like"));
        QVERIFY(errorWith(stated).contains("stated relationships"));
        QVERIFY(errorWith(folder.path("gone.txt")).contains("does not exist"));
    }

    void prefersTheActiveFullySpecifiedNameAndClosesDependencies() {
        const test::Scratch folder;
        const QByteArray descriptions =
            "id|effectiveTime|active|moduleId|conceptId|languageCode|typeId|term|caseSignificanceId\n"
            "100011|20010131|1|100000|1001000|en|900000000000003001|Old (thing)|100000\n"
            "100011|20020131|0|100000|1001000|en|900000000000003001|Old (thing)|100000\n"
            "200011|20020131|1|100000|1001000|en|900000000000013009|Synonym|100000\n"
            "300011|20020131|1|100000|1001000|en|900000000000003001|Néw (thing)|100000\n";
        const QByteArray modules =
            "id|effectiveTime|active|moduleId|refsetId|referencedComponentId|sourceEffectiveTime|targetEffectiveTime\n"
            "a|20010131|1|300000|100000|200000||\nb|20010131|1|200000|100000|100000||\n";
        const QString zip = zipOf(
            folder, {{"sct2_Relationship_Full_INT_20030131.txt", test::fileOf(history())},
                     {"sct2_Description_Full-en_INT_20030131.txt", QByteArray(descriptions).replace('|', '\t')},
                     {"der2_ssRefset_ModuleDependencyFull_INT_20030131.txt", QByteArray(modules).replace('|', '\t')}});
        const Diff diff = compareReleases({{zip}, Date{20010131}}, {{zip}}, m_notes, Progress());
        QCOMPARE(diff.nameOf(test::someConcept), "1001000 |Néw (thing)|");
        QCOMPARE(diff.terminology().dependencies.at(Sctid{300000}), (std::set{Sctid{100000}, Sctid{200000}}));
        QCOMPARE(test::changesOf(diff), "inactivated:i new:j");
    }
};

LW_REGISTER_TEST(ReleaseInputTest)

} // namespace lw::rf2

#include "release_input_test.moc"
