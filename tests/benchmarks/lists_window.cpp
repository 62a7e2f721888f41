// Filters, groups and sorts the Rules tab's findings in the real window, and prints as JSON how many milliseconds each
// step took until its list was painted, and the longest stall in each.
#include "tests/benchmarks/window_bench.h"
#include "views/widgets/table/filter_field.h"

namespace lw::test {
namespace {

QJsonObject measureLists(const QStringList& files) {
    WindowBench bench;
    Driver& user = bench.user();
    user.drop(files);
    views::ResultTable& list = user.tab().list();
    list.setFocus();
    QJsonObject answers;
    const auto time = [&](const QString& name, const std::function<void()>& ask) {
        bench.step(name, [&] {
            const views::SharedArranged before = list.arranged();
            answers.insert(name, millisecondsOf([&] {
                               ask();
                               waitUntil([&] { return list.arranged() != before; });
                               list.repaint();
                           }));
            user.settle();
        });
        if (list.shownRows().empty()) {
            throw Error("No row is left after: " + name);
        }
    };
    for (const QString filter : {"speed>100", "speed:0", "T4711", "-parked",
                                 "began>=2025-05-06T09:00 status=free speed<50", "verdict=undecided"}) {
        time("filter " + filter, [&] { list.filterField().setText(filter); });
        time("clear the filter", [&] { list.clearFilter(); });
    }
    for (const QString key : {"rule", "taxi", "began", "verdict", "line", "status"}) {
        time("group by " + key, [&] { list.groupBy(key); });
    }
    time("filter speed>20 within groups", [&] { list.filterField().setText("speed>20"); });
    bench.step("open and close the largest group", [&] {
        for (const char* key : {"Right", "Down", "PgDown", "Left", "Left", "Ctrl+A", "Ctrl+End"}) {
            user.press(key);
        }
    });
    time("group by rule within the filter", [&] { list.groupBy("rule"); });
    bench.step("dismiss a group and undo that", [&] {
        user.press("R");
        user.press("Ctrl+Z");
    });
    time("take the groups apart", [&] { list.groupBy({}); });
    time("clear the filter", [&] { list.clearFilter(); });
    bench.step("sort by rule and by time", [&] {
        sortEachWay(user, "rule");
        sortEachWay(user, "began");
    });
    bench.step("decide at the end of the list", [&] {
        for (const char* key : {"Ctrl+End", "A", "R", "Ctrl+Z"}) {
            user.press(key);
        }
    });
    return {{"findings", list.rows()->count()}, {"answers", answers}, {"stalls", bench.stalls()}};
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    return lw::test::runBench(argc, argv, lw::test::measureLists);
}
