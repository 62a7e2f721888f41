#include "core/engines/rf2/formats/input.h"
#include "core/engines/rf2/formats/package_check.h"
#include "tests/core/engines/rf2/packages.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lw::rf2 {

/// Reads back packages that a faulty writer might have made.
class PackageCheckTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatIsWrongWithWrittenRelationships_data() {
        QTest::addColumn<QStringList>("full");
        QTest::addColumn<QStringList>("snapshot");
        QTest::addColumn<QStringList>("delta");
        QTest::addColumn<QString>("check");
        const QStringList old = test::oldBase().relationships;
        const QStringList added{"999999990026 20240701 1 CORE Roll Bun 0 IsA"};
        const QStringList all = old + added;
        const auto withFirst = [&](const QString& row) { return QStringList{row} + all.mid(1); };
        const QStringList altered = withFirst("880001020 20240101 0 CORE Bread Root 0 IsA");
        const QStringList backdated = all + QStringList{"880050025 20240101 1 CORE Pie Bun 0 IsA"};
        const QString restated = "880001020 20240701 1 CORE Bread Root 0 IsA";
        QTest::newRow("sound") << all << all << added << "";
        QTest::newRow("lost row") << all.mid(1) << all.mid(1) << added << "deleted-history";
        QTest::newRow("short Snapshot") << all << all.mid(1) << added << "inconsistent-package";
        QTest::newRow("altered row") << altered << altered << added << "altered-history";
        QTest::newRow("backdated row") << backdated << backdated << added << "backdated-row";
        QTest::newRow("id twice") << all << all + added << added << "repeated-id";
        QTest::newRow("empty Delta") << all << all << QStringList() << "wrong-delta";
        QTest::newRow("old row in the Delta") << old << old << old.first(1) << "wrong-date";
        QTest::newRow("no change") << old + QStringList{restated} << QStringList{restated} + old.mid(1)
                                   << QStringList{restated} << "wrong-delta";
    }

    void findsWhatIsWrongWithWrittenRelationships() {
        const test::Scratch folder;
        Notes notes;
        const Inputs inputs =
            readInputs({.previous = {{test::oldBase().zip(folder, "old.zip")}}}, Terms::Skip, notes, Progress(1));
        QFETCH(QStringList, full);
        QFETCH(QStringList, snapshot);
        QFETCH(QStringList, delta);
        DraftedPackage package;
        for (const auto& [type, rows] : {std::pair("Full", full), {"Snapshot", snapshot}, {"Delta", delta}}) {
            const QString path = folder.write(QStringLiteral("sct2_Relationship_%1_INT_20240701.txt").arg(type),
                                              test::relationshipFileOf(rows));
            package.files.push_back({{.path = path, .name = parseFileName(path)}, path});
        }
        std::vector<Sctid> named;
        QStringList checks;
        for (const Finding& finding : checkRelationshipFiles(
                 reconcile(inputs, {}, {}, Progress(1)), {.date = Date{20240701}}, package, 1, named, Progress(1))) {
            QVERIFY(finding.isError && !finding.text.isEmpty());
            checks << nameOf(finding.check).key;
        }
        checks.removeDuplicates();
        QTEST(checks.join(u' '), "check");
    }
};

LW_REGISTER_TEST(PackageCheckTest)

} // namespace lw::rf2

#include "package_check_test.moc"
