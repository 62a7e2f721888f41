// Works the RF2 Release tab on a generated edition, and prints as JSON how many milliseconds things took.
#include "tests/benchmarks/window_bench.h"
#include "views/rf2/bar_list.h"
#include "views/rf2/change_tree.h"
#include "views/rf2/groups_view.h"

#include <QJsonArray>
#include <QScrollBar>
#include <QTest>

namespace lw::test {
namespace {

void scroll(Driver& user) {
    user.click("All concepts");
    QScrollBar* bar = user.tab().list().findChild<QTableView*>()->verticalScrollBar();
    for (int page = 0; page < 30; ++page) {
        user.press("PgDown");
        bar->setValue(bar->maximum() / 30 * page);
        user.settle();
    }
    user.press("Ctrl+End");
}

void filter(Driver& user) {
    user.press("Ctrl+F");
    user.type("2345");
    user.press("Esc");
    sortEachWay(user, "changes");
    sortEachWay(user, "ancestors_lost");
    user.click("Changed concepts");
    auto& kinds = user.find<views::BarList>("Relationships");
    for (const int bar : {0, 1, 2, 3, 5, 5}) {
        kinds.scrollToItem(kinds.item(bar));
        user.click(*kinds.viewport(), kinds.visualItemRect(kinds.item(bar)).center());
    }
    user.tab().list().setFocus();
}

/// Clicks the root and its largest branches, and times each until the list has the rows of that subtree.
QJsonArray filterSubtrees(Driver& user) {
    user.click("All concepts");
    auto& tree = user.find<views::ChangeTree>();
    views::ResultTable& list = user.tab().list();
    QJsonArray delays;
    QTreeWidgetItem* root = tree.topLevelItem(0);
    for (QTreeWidgetItem* branch : {root, root->child(0), root->child(5), root->child(100)}) {
        tree.scrollToItem(branch);
        const QString before = list.appliedFilter();
        delays << millisecondsOf([&] {
            QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(branch).center());
            waitUntil([&] { return list.appliedFilter() != before; });
        });
        branch->setExpanded(true);
        user.settle();
        if (!list.appliedFilter().startsWith(u"<<") || list.shownRows().empty()) {
            throw Error("The subtree was not listed.");
        }
    }
    list.clearFilter();
    user.settle();
    return delays;
}

QJsonArray partRows(Driver& user) {
    QJsonArray delays;
    auto& groups = user.find<views::GroupsView>();
    while (delays.size() < 20) {
        user.press("Down");
        const auto& entries = groups.sheet().entries;
        const auto kept =
            std::ranges::find_if(entries, [](const auto& each) { return each.partner && !each.isHeading; });
        if (kept != entries.end() &&
            groups.viewport()->rect().contains(groups.rectOf(std::size_t(kept - entries.begin())))) {
            user.click(*groups.viewport(), groups.rectOf(std::size_t(kept - entries.begin())).center());
            delays << millisecondsOf([&] { user.press("X"); });
        }
    }
    if (user.state().history->entries().size() != 20) {
        throw Error("The overrides were not recorded.");
    }
    user.press("Ctrl+Z");
    return delays;
}

/// Starts the job again and again, and cancels it ever later, until it is quicker.
void cancelThroughout(Driver& user, const std::function<void()>& start, QJsonArray& delays) {
    const auto& running = user.workspace().jobs().running();
    const auto* cancel = user.window().findChild<QAbstractButton*>("cancelJob");
    for (int wait = 50;; wait += 200) {
        start();
        QTest::qWait(wait);
        waitUntil([&] { return running.empty() || cancel->isVisible(); });
        if (running.empty()) {
            return;
        }
        delays << millisecondsOf([&] { user.click("cancelJob"); });
    }
}

void startWriting(Driver& user) {
    user.click("writeRelease");
    user.find<QAbstractButton>("confirm").click();
}

QJsonObject measureRelease(const QStringList& arguments) {
    const QString pair = arguments.value(0);
    WindowBench bench;
    Driver& user = bench.user();
    QJsonObject results;

    bench.step("opening", [&] {
        results.insert("opening", millisecondsOf([&] {
                           user.drop({pair + "/previous.txt", pair + "/current.txt"});
                           user.click("confirm");
                       }));
    });
    bench.step("scrolling", [&] { scroll(user); });
    bench.step("filtering by subtree", [&] { results.insert("subtrees", filterSubtrees(user)); });
    bench.step("filtering and sorting", [&] { filter(user); });
    bench.step("overriding", [&] { results.insert("overrides", partRows(user)); });
    bench.step("accepting every change, and undoing it", [&] {
        for (const QString key : {"Ctrl+A", "A", "Ctrl+Z"}) {
            user.press(key);
        }
    });
    QJsonArray cancels;
    bench.step("running again and cancelling",
               [&] { cancelThroughout(user, [&] { user.tab().analysis().rerun(); }, cancels); });
    user.tab().analysis().changeSettings(
        {{"date", "20260101"}, {"ids", "counter:90000001"}, {"folder", bench.path("out")}, {"report", "csv"}});
    bench.step("writing and cancelling", [&] { cancelThroughout(user, [&] { startWriting(user); }, cancels); });
    results.insert("cancels", cancels);
    results.insert("stalls", bench.stalls());
    return results;
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    return lw::test::runBench(argc, argv, lw::test::measureRelease);
}
