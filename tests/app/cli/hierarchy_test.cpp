#include "tests/app/cli/program.h"
#include "tests/core/engines/rf2/bakery.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace lw::test {

class HierarchyCommandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;
    Bakery m_next;

    /// Runs the command on the two releases. Reconciling takes the later one as the classifier's output.
    ProgramRun run(const QString& command, const QString& options, const QString& filter = {}) const {
        m_next.write(*m_folder, "20240701");
        const QString line = command + " --previous 20240101 --current 20240701 " + options;
        return runCli(*m_folder,
                      line.split(u' ') + (filter.isEmpty() ? QStringList() : QStringList{"--where", filter}));
    }

    static QString reportOption(const QString& command) { return command == u"compare" ? "--out" : "--report-out"; }

    /// Returns the named cells of each row as "a/b". No cell may contain a comma.
    static QStringList cellsOf(const QString& table, const QString& names) {
        QStringList rows = QString(table).remove(u'"').split(u'\n', Qt::SkipEmptyParts);
        const QStringList header = rows.value(0).split(u',');
        for (QString& row : rows) {
            QStringList named;
            for (const QString& name : names.split(u' ')) {
                named << row.split(u',').value(header.indexOf(name), "?");
            }
            row = named.join(u'/');
        }
        return rows.mid(1);
    }

    static void addBothModes() {
        QTest::addColumn<QString>("command");
        QTest::newRow("compare") << "compare";
        QTest::newRow("reconcile") << "reconcile";
    }

    void moveBreadUnderTool() {
        m_next.removeParent("Bread", "Food");
        m_next.addParent("Bread", "Tool");
    }

private slots:
    void init() {
        m_folder = std::make_unique<Scratch>();
        m_next = {};
        m_next.write(*m_folder, "20240101");
    }

    void listsConceptsThatChangeWithoutARelationship_data() { addBothModes(); }
    void listsConceptsThatChangeWithoutARelationship() {
        QFETCH(const QString, command);
        m_next.edit("Pie").active = false;
        m_next.edit("Bun").defined = true;
        m_next.edit("Bread").name = "Loaf";
        const ProgramRun done = run(command, reportOption(command) + " -");
        QCOMPARE(cellsOf(done.output, "change source_term concept_change previous_term"),
                 (QStringList{"concept/Loaf/renamed/Bread", "concept/Bun/redefined/", "concept/Pie/retired/"}));
        QVERIFY2(done.errors.startsWith("3 of 8 concepts change, but no relationship does."), qPrintable(done.errors));
        QCOMPARE(done.errors.contains("The release of 20240101 is compared with that of 20240701."),
                 command == u"compare");
        QVERIFY(run(command, "--findings-out f.csv").errors.contains("1 retired, 1 redefined and 1 renamed."));
    }

    void listsNewAndReactivatedConcepts_data() { addBothModes(); }
    void listsNewAndReactivatedConcepts() {
        QFETCH(const QString, command);
        Bakery earlier;
        earlier.concepts["Pie"].active = false;
        earlier.isA("Pie", "Food").active = false;
        earlier.write(*m_folder, "20240101");
        m_next.isA("Pie", "Food").date = m_next.edit("Pie").date;
        m_next.edit("Tart");
        m_next.addParent("Tart", "Pie");
        const ProgramRun done = run(command, "--fail-on-findings " + reportOption(command) + " -");
        QVERIFY2(done.status == 0, qPrintable(done.errors));
        QCOMPARE(cellsOf(done.output, "source_term concept_change"), (QStringList{"Pie/reactivated", "Tart/new"}));
    }

    void listsDescendantsThatLeaveTheirTopLevel_data() { addBothModes(); }
    void listsDescendantsThatLeaveTheirTopLevel() {
        QFETCH(const QString, command);
        moveBreadUnderTool();
        const ProgramRun done =
            run(command, "--fail-on-findings --hierarchy-out h.csv " + reportOption(command) + " -");
        QCOMPARE(done.status, 2);
        QStringList rows = cellsOf(done.output, "source_term change ancestors_lost descendants_affected parent");
        rows.sort();
        QCOMPARE(rows, (QStringList{"Bread/inactivated/1/2/lost", "Bread/new/1/2/", "Bun/ancestors/1/1/",
                                    "Roll/ancestors/1/0/"}));
        QVERIFY2(done.errors.contains(QRegularExpression(
                     R"(Warning, top-level-change: .*Bread.* from \d+ .Food. to \d+ .Tool.*Bun.* and .*Roll)")),
                 qPrintable(done.errors));
        const QString ancestors = m_next.idOf("Food") + u'/' + m_next.idOf("Tool");
        QCOMPARE(cellsOf(contentOf(m_folder->path("h.csv")), "term ancestors_lost ancestors_gained"),
                 (QStringList{"Bread/" + ancestors, "Bun/" + ancestors, "Roll/" + ancestors}));
    }

    void tellsARedundantParentFromALostOne() {
        m_next.removeParent("Pie", "Food");
        m_next.addParent("Pie", "Bread");
        const ProgramRun done = run("compare", "--fail-on-findings --out -");
        QCOMPARE(done.status, 0);
        QVERIFY(cellsOf(done.output, "change parent concept_change ancestors_lost ancestors_gained")
                    .contains("inactivated/redundant/redundant-parent/0/1"));
    }

    void filtersBySubtree() {
        moveBreadUnderTool();
        m_next.edit("Pie").defined = true;
        const auto listed = [&](const QString& filter) {
            QStringList terms = cellsOf(run("compare", "--out -", filter).output, "source_term");
            terms.removeDuplicates();
            return terms.join(u' ');
        };
        QCOMPARE(listed("<< " + m_next.idOf("Bread")), "Bread Bun Roll");
        QCOMPARE(listed("<" + m_next.idOf("Bread") + " |Bread (food)|"), "Bun Roll");
        QCOMPARE(listed("< " + m_next.idOf("Tool")), "Bread Bun Roll");
        QCOMPARE(listed("<< " + m_next.idOf("Food") + " -<<" + m_next.idOf("Bun")), "Bread Pie");
        QCOMPARE(listed("(<< " + m_next.idOf("Roll") + ") OR pie << " + m_next.idOf("Food")), "Roll Pie");
        QCOMPARE(listed("concept_change=inherited descendants_affected>0"), "Bun");
        QCOMPARE(cellsOf(run("reconcile", "--hierarchy-out -", "< " + m_next.idOf("Bun")).output, "term"),
                 QStringList{"Roll"});
        QVERIFY(run("compare", "--out -", "<< 123456").errors.contains("Neither release has a concept with the id"));
        QVERIFY(run("compare", "--out -", "<< bread").errors.contains("Write a concept's id after"));
    }

    void raisesErrorsForRewrittenHistory() {
        m_next.addParent("Pie", "Bread");
        m_next.addParent("Roll", "Pie").date = rf2::Date{20230101};
        m_next.isA("Bun", "Bread").module = otherModule;
        std::erase_if(m_next.rows, [id = m_next.isA("Pie", "Food").id](const rf2::Row& row) { return row.id == id; });
        const ProgramRun done = run("compare", "--fail-on-findings --findings-out -");
        QCOMPARE(done.status, 2);
        QCOMPARE(cellsOf(done.output, "severity check source_term"),
                 (QStringList{"error/deleted-history/Pie", "error/altered-history/Bun", "error/backdated-row/Roll"}));
        QVERIFY(done.errors.contains("The later release has 3 errors.") && done.errors.contains("one in moduleId."));
    }

    void raisesAnErrorForADeletedConcept() {
        m_next.removeParent("Pie", "Food");
        m_next.concepts.remove("Pie");
        QCOMPARE(cellsOf(run("compare", "--findings-out -").output, "severity check source_term"),
                 (QStringList{"error/deleted-history/Pie", "error/deleted-history/"}));
    }

    void writesNoCycle_data() {
        QTest::addColumn<QString>("parent");
        QTest::addColumn<QString>("message");
        QTest::newRow("cycle") << "Roll" << R"(:9: .* 3 concepts form a cycle.*Bread.*Roll.*Bun.*Bread)";
        QTest::newRow("own parent") << "Bread" << R"(:9: \d+ .Bread. is its own parent)";
    }

    void writesNoCycle() {
        QFETCH(const QString, parent);
        QFETCH(const QString, message);
        m_next.removeParent("Bread", "Food");
        m_next.addParent("Bread", parent);
        const ProgramRun done = run("reconcile", "--date 20240701 --ids counter:5000 --out out");
        QCOMPARE(done.status, 1);
        QVERIFY2(done.errors.contains(QRegularExpression("Error, is-a-cycle: 1 finding.*" + message)),
                 qPrintable(done.errors));
        QCOMPARE(QDir(m_folder->path("out")).entryList({"sct2*"}), QStringList());
        QVERIFY(run("compare", "--out -").errors.contains("3 concepts lie on or below an is-a cycle"));
    }
};

LW_REGISTER_TEST(HierarchyCommandTest)

} // namespace lw::test

#include "hierarchy_test.moc"
