#include "tests/support/registry.h"
#include "tests/views/requirements/two_weeks.h"

#include <QTest>

namespace lw::test {

/// Holds the window, the export, the report and the stock rule to the table of two weekly DOORS exports.
class CoverageConformance : public QObject {
    Q_OBJECT

private slots:
    void twoWeeksGiveTheTable() {
        const TracedProject project;
        for (const auto& [week, counts] : {std::pair("1", QList{63, 18, 0, 45, 0}), {"2", QList{64, 11, 7, 46, 0}}}) {
            project.import(sharedPath(QStringLiteral("field/requirements/two-weeks/doors-week%1.reqif").arg(week)));
            const TracedProject::States states = project.exported();
            QCOMPARE(states["covered"].size(), counts[1]);
            QCOMPARE(states["suspect"].size(), counts[2]);
            QCOMPARE(states["gap"].size(), counts[3]);
            QCOMPARE(project.foundByRule(), counts[2] + counts[3]);
            Driver user({project.path()});
            QCOMPARE(TracedProject::listed(user), states);
            QCOMPARE(TracedProject::counted(user), counts);
            QCOMPARE(TracedProject::reported(user), counts);
        }
        TracedProject::States states = project.exported();
        states["suspect"].sort();
        QCOMPARE(states["suspect"], QStringList({"FR01", "FR07", "FR09", "FR10", "FR13", "FR17", "FR18"}));
        QVERIFY(states["gap"].contains("NFR22"));
    }
};

LW_REGISTER_TEST(CoverageConformance)

} // namespace lw::test

#include "coverage_test.moc"
