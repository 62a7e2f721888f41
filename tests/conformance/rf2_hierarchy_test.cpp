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

    void givesTheRightResultInTheField_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QStringList>("patterns");
        const QString comparing = "compare @old.zip @new.zip --out - --fail-on-findings";
        const QString reconciling = "reconcile --previous @prev.zip --release @next --changes-only --fail-on-findings ";
        const auto row = [](const char* name, const QString& line, const QStringList& patterns) {
            QTest::addRow("%s %s", name, qPrintable(line.right(8))) << name << line << patterns;
        };
        row("compare-concept-changes", comparing,
            {"Pie,+retired", "Bun,+redefined", "Loaf,+renamed.*Bread", "20240101 is compared with that of 20240701"});
        row("compare-history-rewritten", comparing,
            {"Error, deleted-history.*880008025", "Error, altered-history.*880011029",
             "Error, backdated-row.*880031025"});
        row("compare-lost-ancestors", comparing, {",Bread,.*Tool.*Food", ",Bun,.*Tool.*Food", ",Roll,.*Tool.*Food"});
        row("is-a-cycle", reconciling + "--date 20240701 --ids counter:5000 --out out --current @cur.txt",
            {"Error, is-a-cycle.*880002001.*880004000.*880003006", "Nothing was written"});
        row("is-a-cycle", reconciling + "--current @self.txt", {"Error, is-a-cycle.*880002001.* is its own parent"});
    }

    void givesTheRightResultInTheField() {
        QFETCH(const QString, name);
        QFETCH(const QString, line);
        QFETCH(const QStringList, patterns);
        const test::ProgramRun run =
            test::runCli({}, line.split(u' ').replaceInStrings("@", test::sharedPath("field/rf2/" + name) + u'/'));
        QVERIFY(run.status != 0);
        for (const QString& pattern : patterns) {
            QVERIFY2((run.output + run.errors).contains(QRegularExpression(pattern)), qPrintable(pattern));
        }
    }
};

LW_REGISTER_TEST(Rf2HierarchyConformanceTest)

} // namespace lw::rf2

#include "rf2_hierarchy_test.moc"
