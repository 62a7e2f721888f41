// Works the real window on two graphs and their truth, and prints as JSON each activity's longest stall in
// milliseconds.
#include "tests/views/support/driver.h"
#include "tests/views/support/stall_meter.h"
#include "views/widgets/histogram.h"

#include <QApplication>
#include <QHeaderView>
#include <QJsonDocument>
#include <QTabBar>

#include <cstdio>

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
    const Home home;
    Driver user;
    user.window().resize(1600, 900);
    user.settle();
    QJsonObject stalls;
    StallMeter meter;
    const auto step = [&](const QString& name, const std::function<void()>& work) {
        meter.takeLongest();
        work();
        stalls.insert(name, meter.takeLongest());
    };

    step("importing", [&] {
        user.drop(files);
        user.click("confirm");
    });
    step("deciding", [&] { pressEach(user, {"A", "A", "R", "PgDown"}, 8); });
    step("listing, sorting and filtering edges", [&] {
        user.choose("kind", "Edges");
        for (int click = 0; click < 3; ++click) {
            emit user.tab().list().findChild<QTableView*>()->horizontalHeader()->sectionClicked(2);
            user.settle();
        }
        user.press("Ctrl+F");
        user.type("12");
        pressEach(user, {"Esc"});
        user.choose("kind", "Nodes");
    });
    step("moving a threshold", [&] {
        showPicture(user, 1);
        user.find<views::Histogram>().setFocus();
        pressEach(user, {"Right"}, 20);
    });
    step("showing every chart", [&] {
        for (const int page : {2, 3, 5, 6, 7, 0}) {
            showPicture(user, page);
        }
    });
    step("accepting every node at once, and undoing it", [&] {
        user.tab().list().setFocus();
        pressEach(user, {"Ctrl+A", "A", "Ctrl+Z"});
    });
    step("exporting", [&] { user.exportAs("links", home.path("links.csv")); });
    return stalls;
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const lw::Outcome outcome = lw::attempt([] {
        std::puts(QJsonDocument(lw::test::stallsOfTracing(QApplication::arguments().mid(1))).toJson().constData());
    });
    if (outcome.error) {
        qCritical().noquote() << outcome.error->message();
    }
    return outcome.succeeded() ? 0 : 1;
}
