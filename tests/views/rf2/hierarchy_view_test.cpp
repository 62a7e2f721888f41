#include "tests/app/cli/program.h"
#include "tests/core/engines/rf2/bakery.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/rf2/bar_list.h"
#include "views/rf2/change_tree.h"
#include "views/rf2/groups_view.h"

#include <QTest>

namespace lw::test {

class HierarchyViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Home> m_home;
    std::unique_ptr<Driver> m_user;
    Bakery m_next;

    Driver& user() { return *m_user; }

    /// Bread moves from Food to Tool, and Pie gets another name.
    void compareBakeries() {
        const QString earlier = m_next.write(*m_home, "20240101");
        m_next.removeParent("Bread", "Food");
        m_next.addParent("Bread", "Tool");
        m_next.edit("Pie").name = "Tart";
        user().press("Ctrl+3");
        user().tab().importFiles({earlier, m_next.write(*m_home, "20240701")});
        user().settle();
        user().click("confirm");
    }

    QString listed(const QStringList& keys = {"term"}) {
        QStringList rows;
        for (const QStringList& cells : Driver::cellsOf(user().tab().list(), keys)) {
            rows << cells.join(u'/');
        }
        return rows.join(u' ');
    }

    /// Returns the texts and tags of one band, with "|" between the two sides.
    QString band(rf2::GroupNumber number) {
        std::array<QStringList, 2> sides;
        for (const auto& entry : user().find<views::GroupsView>().sheet().entries) {
            if (entry.band == number && !entry.isHeading) {
                sides.at(std::size_t(entry.side)) << (entry.tag.isEmpty() ? entry.text : entry.text + u':' + entry.tag);
            }
        }
        return sides[0].join(u' ') + u'|' + sides[1].join(u' ');
    }

private slots:
    void init() {
        m_home = std::make_unique<Home>();
        m_user = std::make_unique<Driver>();
        m_next = {};
    }

    void cleanup() {
        m_user.reset();
        m_home.reset();
    }

    void listsConceptsThatChangeOnlyThroughAnAncestorWithTheirPaths() {
        compareBakeries();
        QCOMPARE(listed({"term", "ancestors_lost", "ancestors_gained", "descendants_affected"}),
                 "Bread/1/1/2 Tart/0/0/0 Bun/1/1/1 Roll/1/1/0");
        QCOMPARE(user().tab().status(), "0 of 2 reviewed");
        user().tab().list().select(m_next.idOf("Roll").toULongLong());
        user().settle();
        QCOMPARE(band(views::ConceptSheet::pathBand),
                 "Root Food:lost Bread:moved Bun|Root Tool:gained Bread:moved Bun");
        QVERIFY(user().text("summary").contains("only through an ancestor"));
        user().click("Changed concepts");
        QCOMPARE(listed(), "Bread Tart");
        auto& bars = user().find<views::BarList>("Concepts");
        const QListWidgetItem* bar = bars.findItems("Changed top level", Qt::MatchStartsWith).value(0);
        user().click(*bars.viewport(), bars.visualItemRect(bar).center());
        QCOMPARE(listed(), "Bread Bun Roll");
    }

    void aBranchOfTheTreeListsWhatItCounts() {
        compareBakeries();
        auto& tree = user().find<views::ChangeTree>();
        const auto clickBranch = [&](const QString& term) {
            const QTreeWidgetItem* branch = tree.findItems(term, Qt::MatchRecursive).value(0);
            tree.scrollToItem(branch);
            user().click(*tree.viewport(), tree.visualItemRect(branch).center());
            return branch->text(1) + u' ' + listed();
        };
        QCOMPARE(clickBranch("Food"), "4 Bread Tart Bun Roll");
        QCOMPARE(clickBranch("Tool"), "3 Bread Bun Roll");
        QCOMPARE(user().tab().list().appliedFilter(), "<< " + m_next.idOf("Tool"));
        clickBranch("Tool");
        QCOMPARE(user().tab().list().appliedFilter(), "");
        user().press("Ctrl+F");
        user().type("< " + m_next.idOf("Bread"));
        QCOMPARE(listed(), "Bun Roll");
    }

    void aVerdictOnANewNameIsSuspectOnceThatChanges() {
        compareBakeries();
        user().tab().list().select(m_next.idOf("Pie").toULongLong());
        user().tab().list().setFocus();
        user().settle();
        QVERIFY(user().text("summary").contains("renamed from \"Pie\" to \"Tart\""));
        user().press("A");
        QCOMPARE(user().tab().status(), "1 of 2 reviewed");
        m_next.edit("Pie").name = "Flan";
        m_next.write(*m_home, "20240701");
        user().tab().analysis().rerun();
        user().settle();
        QVERIFY(listed({"term", "verdict"}).contains("Flan/Suspect"));
    }

    void theReportAndTheExportHaveTheHierarchy() {
        compareBakeries();
        user().exportAs("hierarchy", m_home->path("hierarchy.csv"));
        QVERIFY(contentOf(m_home->path("hierarchy.csv")).contains(",Roll,"));
        const QString project = user().state().path;
        m_user.reset();
        QCOMPARE(runCli(*m_home, {"report", "--project", project, "--out", "report.html"}).status, 0);
        const QByteArray report = contentOf(m_home->path("report.html"));
        QVERIFY(report.contains("Concepts whose ancestors change") && report.contains(m_next.idOf("Roll").toUtf8()));
    }

    void rowsShowTheirModuleAndLongInactiveOnesFoldAway() {
        user().drop({m_home->write("previous.txt", fileOf(publishedRows("0:i a a-@1 a-@2"))),
                     m_home->write("current.txt", fileOf(classifiedRows("0:i a b'")))});
        user().click("confirm");
        auto& groups = user().find<views::GroupsView>();
        QCOMPARE(groups.sheet().entries.at(*groups.cursorEntry()).module, toText(otherModule));
        QCOMPARE(band(views::ConceptSheet::inactiveBand), "Show 2 long-inactive rows|");
        groups.selectFold();
        user().click(*groups.viewport(), groups.rectOf(*groups.cursorEntry()).center());
        QVERIFY(band(views::ConceptSheet::inactiveBand).endsWith(":20020131 Hide 2 long-inactive rows|"));
        groups.setFocus();
        user().press("Space");
        QCOMPARE(band(views::ConceptSheet::inactiveBand), "Show 2 long-inactive rows|");
    }
};

LW_REGISTER_TEST(HierarchyViewTest)

} // namespace lw::test

#include "hierarchy_view_test.moc"
