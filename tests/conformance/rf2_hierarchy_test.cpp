#include "tests/app/cli/program.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::rf2 {

class Rf2HierarchyConformanceTest : public QObject {
    Q_OBJECT

    static QString outputOfPython(const QStringList& arguments) {
        QProcess process;
        process.start("python3", QStringList{"-B"} + arguments);
        process.waitForFinished(-1);
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    static QStringList firstThreeColumns(QString table) {
        QStringList rows = table.remove(u'"').split(u'\n', Qt::SkipEmptyParts);
        for (QString& row : rows) {
            row = row.section(u',', 0, 2);
        }
        return rows;
    }

private slots:
    void equalsTheReference_data() {
        QTest::addColumn<QString>("generating");
        QTest::newRow("low churn") << "--seed 1 --churn 0.01";
        QTest::newRow("usual churn") << "--seed 2 --churn 0.05 --style blank";
        QTest::newRow("high churn") << "--seed 3 --churn 0.9";
    }

    void equalsTheReference() {
        QFETCH(const QString, generating);
        const test::Scratch folder;
        outputOfPython(QStringList{test::sharedPath("rf2/generate.py"), folder.path("."), "--active", "8000"} +
                       generating.split(u' '));
        const QStringList expected = firstThreeColumns(outputOfPython(
            {test::sharedPath("rf2/ancestors.py"), folder.path("previous.txt"), folder.path("current.txt")}));
        QVERIFY(expected.size() > 10);
        for (const QString line :
             {"reconcile --previous previous.txt --current current.txt --date 20260101 --ids counter:90000001 "
              "--allow-mass-inactivation --out out",
              "compare previous.txt out/sct2_Relationship_Snapshot_INT_20260101.txt --fail-on-findings"}) {
            const test::ProgramRun run = test::runCli(folder, (line + " --hierarchy-out -").split(u' '));
            QVERIFY2(run.status == 0, qPrintable(run.errors));
            QCOMPARE(firstThreeColumns(run.output), expected);
        }
    }
};

LW_REGISTER_TEST(Rf2HierarchyConformanceTest)

} // namespace lw::rf2

#include "rf2_hierarchy_test.moc"
