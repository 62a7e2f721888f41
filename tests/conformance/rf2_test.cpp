#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

namespace lw::rf2 {

class Rf2ConformanceTest : public QObject {
    Q_OBJECT

    static QString shared(const QString& path) { return test::sharedPath("rf2/" + path); }

    /// The Snapshot or Delta files, the plain one first.
    static QStringList outputs(const test::Scratch& folder, const QString& type) {
        const QDir out(folder.path("out"));
        QStringList paths;
        for (const QString& content : {QStringLiteral("Relationship"), QStringLiteral("RelationshipConcreteValues")}) {
            for (const QString& name : out.entryList({QStringLiteral("sct2_%1_%2_*").arg(content, type)})) {
                paths << out.filePath(name);
            }
        }
        return paths;
    }

    static QByteArray shuffled(const QByteArray& file) {
        QByteArrayList lines = file.split('\n');
        QRandomGenerator random(1);
        std::shuffle(lines.begin() + 1, lines.end(), random);
        return lines.join('\n');
    }

    static void python(const QStringList& arguments) {
        QProcess process;
        process.start("python3", QStringList{"-B"} + arguments);
        process.waitForFinished(-1);
        QVERIFY2(process.exitCode() == 0,
                 (process.readAllStandardOutput() + process.readAllStandardError()).constData());
    }

private slots:
    void givesTheExpectedFiles_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("shuffle");
        QStringList cases = QDir(shared("cases")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(cases.size() >= 24);
        for (const QString& name : cases << "../real/replay-20180131") {
            QTest::addRow("%s", qPrintable(name)) << shared("cases/" + name) << false;
            QTest::addRow("%s shuffled", qPrintable(name)) << shared("cases/" + name) << true;
        }
    }

    void givesTheExpectedFiles() {
        QFETCH(QString, path);
        QFETCH(bool, shuffle);
        const test::Scratch folder;
        const QVariantMap given = QJsonDocument::fromJson(test::contentOf(path + "/case.json")).object().toVariantMap();
        QStringList arguments{"reconcile",
                              "--ids",
                              "counter:90000001",
                              "--out",
                              "out",
                              "--date",
                              given["date"].toString(),
                              "--namespace",
                              given["namespace"].toString(),
                              "--extension-module",
                              given["extension_module"].toString()};
        for (const QString& role : QStringList{"previous", "current", "additional"}) {
            for (const QString& name : given[role].toStringList()) {
                const QByteArray content = test::contentOf(path + u'/' + name);
                arguments << "--" + role << folder.write(name, shuffle ? shuffled(content) : content);
            }
        }
        const test::ProgramRun run = test::runCli(folder, arguments);
        QVERIFY2(run.status == (given["refuse"].toBool() ? 1 : 0), qPrintable(run.errors));
        for (const QString& type : QStringList{"Snapshot", "Delta"}) {
            const QStringList expected = given[type.toLower()].toStringList();
            QCOMPARE(outputs(folder, type).size(), expected.size());
            for (qsizetype at = 0; at < expected.size(); ++at) {
                QCOMPARE(test::contentOf(outputs(folder, type).at(at)), test::contentOf(path + u'/' + expected[at]));
            }
        }
    }

    void isValidAndMinimalOnGeneratedPairs_data() {
        QTest::addColumn<QString>("generating");
        QTest::addColumn<QString>("options");
        QTest::newRow("usual") << "--seed 1 --churn 0.05" << "";
        QTest::newRow("blank") << "--seed 2 --churn 0.5 --style blank" << "";
        QTest::newRow("fixed groups") << "--seed 3 --churn 1" << "--fixed-groups";
        QTest::newRow("extension") << "--seed 4 --churn 1" << "--namespace 1000999 --extension-module 11000999105";
    }

    void isValidAndMinimalOnGeneratedPairs() {
        QFETCH(QString, generating);
        QFETCH(QString, options);
        const test::Scratch folder;
        python(QStringList{shared("generate.py"), folder.path("."), "--active", "5000"} + generating.split(u' '));
        const QStringList common =
            QStringList{"--previous", folder.path("previous.txt"), "--current", folder.path("current.txt"), "--date",
                        "20260101"} +
            options.split(u' ', Qt::SkipEmptyParts);
        QCOMPARE(test::runCli(folder, QStringList{"reconcile", "--ids", "counter:90000001", "--out", "out",
                                                  "--allow-mass-inactivation"} +
                                          common)
                     .status,
                 0);
        python(QStringList{shared("verify.py"), "--require-minimal", "--snapshot", outputs(folder, "Snapshot").value(0),
                           "--delta", outputs(folder, "Delta").value(0)} +
               common);
    }

    void readsOrRefusesEveryRealFile_data() {
        QTest::addColumn<QString>("role");
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* role, const char* file, int status, const char* message) {
            QTest::addRow("%s %s", role, file) << role << file << status << message;
        };
        row("previous", "snow-owl/SnomedCT_InternationalRF2_PRODUCTION_20210731T120000Z-minified.zip", 0,
            "read 5,209 rows.");
        row("previous", "snomedtoowl/sct2_Relationship_Snapshot_INT_20160731.txt", 0, "read 4,225 rows. Warning");
        row("previous", "snomedtoowl/sct2_Relationship_Snapshot_US1000124_20160301.txt", 0, "read 177 rows.");
        row("previous", "replay-20180131/published_delta.txt", 0, "read 198 rows.");
        row("previous", "release-service/sct2_RelationshipConcreteValues_Snapshot_INT_20140731.txt", 0,
            "no line ending after");
        row("previous", "release-service/rel2_Relationship_Delta_INT_20140731.txt", 1, ":2: effectiveTime is \"\"");
        row("current", "release-service/rel2_Relationship_Delta_INT_20140731.txt", 0, "Error, changes-as-complete");
        row("previous", "release-service/rel2_RelationshipConcreteValues_Delta_INT_20140731.txt", 1, ":2: id is \"\"");
        row("current", "release-service/rel2_RelationshipConcreteValues_Delta_INT_20140731.txt", 0, ", 2 new,");
        row("current", "classification-service/sct2_Relationship_Delta_Classification_20170801.txt", 0,
            "Error, changes-as-complete");
        row("previous", "validation-framework/sct2_Relationship_Snapshot_INT_20130131.txt", 0,
            "Warning, repeated-id: 1 finding.");
        row("previous", "validation-framework/sct2_Relationship_Delta_INT_20130731.txt", 0,
            "Warning, repeated-id: 1 finding.");
        row("previous", "validation-framework/sct2_Relationship_Snapshot_INT_20130731.txt", 1,
            "month 06 of 2014 has no day 31");
    }

    void readsOrRefusesEveryRealFile() {
        QFETCH(QString, role);
        QFETCH(QString, file);
        QFETCH(QString, message);
        const test::ProgramRun run = test::runCli({}, {"reconcile", "--verbose", "--" + role, shared("real/" + file),
                                                       role == u"current" ? "--previous" : "--current",
                                                       shared("real/replay-20180131/previous.txt")});
        QTEST(run.status, "status");
        QVERIFY2(run.errors.contains(message), qPrintable(run.errors));
    }

    void replaysAndComparesTwoDatesOfTheRealPackage() {
        const test::Scratch folder;
        const QString zip = shared("real/snow-owl/SnomedCT_InternationalRF2_PRODUCTION_20210731T120000Z-minified.zip");
        const QStringList sides{"--previous", zip, "--previous-as-of", "20170731",
                                "--current",  zip, "--current-as-of",  "20180131"};
        const test::ProgramRun run = test::runCli(
            folder,
            QStringList{"reconcile", "--ids", "counter:90000001", "--date", "20180131", "--out", "out"} + sides);
        QVERIFY2(run.status == 0, qPrintable(run.errors));
        QCOMPARE(test::contentOf(outputs(folder, "Snapshot").value(0)),
                 test::contentOf(shared("real/replay-20180131/expected_snapshot.txt")));
        QVERIFY(test::runCli(folder, QStringList{"compare", "--verbose", "--out", "-"} + sides)
                    .errors.contains("Found 198 changes"));
    }
};

LW_REGISTER_TEST(Rf2ConformanceTest)

} // namespace lw::rf2

#include "rf2_test.moc"
