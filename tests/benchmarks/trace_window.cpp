// Works the real window on two graphs and their truth, and prints as JSON each activity's longest stall in
// milliseconds.
#include "tests/benchmarks/window_bench.h"
#include "views/widgets/pictures/histogram.h"

#include <QTabBar>

namespace lw::test {
namespace {

void pressEach(Driver& user, const QStringList& keys, int times = 1) {
    for (int time = 0; time < times; ++time) {
        std::ranges::for_each(keys, [&](const QString& key) { user.press(key); });
    }
}

void showPicture(Driver& user, int page) {
    user.find<QTabBar>("Picture").setCurrentIndex(page);
    user.settle();
}

QJsonObject stallsOfTracing(const QStringList& files) {
    WindowBench bench;
    Driver& user = bench.user();

    bench.step("importing", [&] {
        user.drop(files);
        user.click("confirm");
    });
    bench.step("deciding", [&] { pressEach(user, {"A", "A", "R", "PgDown"}, 8); });
    bench.step("listing, sorting and filtering edges", [&] {
        user.choose("kind", "Edges");
        sortEachWay(user, "old");
        user.press("Ctrl+F");
        user.type("12");
        pressEach(user, {"Esc"});
        user.choose("kind", "Nodes");
    });
    bench.step("moving a threshold", [&] {
        showPicture(user, 1);
        user.find<views::Histogram>().setFocus();
        pressEach(user, {"Right"}, 20);
    });
    bench.step("showing every chart", [&] {
        for (const int page : {2, 3, 5, 6, 7, 0}) {
            showPicture(user, page);
        }
    });
    bench.step("accepting every node at once, and undoing it", [&] {
        user.tab().list().setFocus();
        pressEach(user, {"Ctrl+A", "A", "Ctrl+Z"});
    });
    bench.step("exporting", [&] { user.exportAs("links", bench.path("links.csv")); });
    return bench.stalls();
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    return lw::test::runBench(argc, argv, lw::test::stallsOfTracing);
}
