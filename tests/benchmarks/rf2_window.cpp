// Works the RF2 Release tab on a generated edition, and prints as JSON how many milliseconds things took.
#include "tests/views/support/driver.h"
#include "tests/views/support/stall_meter.h"
#include "views/rf2/bar_list.h"
#include "views/rf2/groups_view.h"

#include <QApplication>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScrollBar>
#include <QTest>

#include <cstdio>

namespace lw::test {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

void scroll(Driver& user) {
    user.click("All");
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
    for (int click = 0; click < 3; ++click) {
        emit user.tab().list().findChild<QTableView*>()->horizontalHeader()->sectionClicked(3);
        user.settle();
    }
    user.click("Changed");
    auto& kinds = user.find<views::BarList>("Rows by change");
    for (const int bar : {0, 1, 2, 3, 5, 5}) {
        user.click(*kinds.viewport(), kinds.visualItemRect(kinds.item(bar)).center());
    }
    user.tab().list().setFocus();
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

QJsonObject measureRelease(const QString& pair) {
    const Home home;
    Driver user;
    user.window().resize(1600, 900);
    user.settle();
    QJsonObject results;
    QJsonObject stalls;
    StallMeter meter;
    const auto step = [&](const QString& name, const std::function<void()>& work) {
        meter.takeLongest();
        work();
        stalls.insert(name, meter.takeLongest());
    };

    step("opening", [&] {
        results.insert("opening", millisecondsOf([&] {
                           user.drop({pair + "/previous.txt", pair + "/current.txt"});
                           user.click("confirm");
                       }));
    });
    step("scrolling", [&] { scroll(user); });
    step("filtering and sorting", [&] { filter(user); });
    step("overriding", [&] { results.insert("overrides", partRows(user)); });
    step("accepting every change, and undoing it", [&] {
        for (const QString key : {"Ctrl+A", "A", "Ctrl+Z"}) {
            user.press(key);
        }
    });
    QJsonArray cancels;
    step("running again and cancelling",
         [&] { cancelThroughout(user, [&] { user.tab().analysis().rerun(); }, cancels); });
    user.tab().analysis().changeSettings(
        {{"date", "20260101"}, {"ids", "counter:90000001"}, {"folder", home.path("out")}, {"report", "csv"}});
    step("writing and cancelling", [&] { cancelThroughout(user, [&] { startWriting(user); }, cancels); });
    results.insert("cancels", cancels);
    results.insert("stalls", stalls);
    return results;
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const lw::Outcome outcome = lw::attempt([] {
        std::puts(QJsonDocument(lw::test::measureRelease(QApplication::arguments().value(1))).toJson().constData());
    });
    if (outcome.error) {
        qCritical().noquote() << outcome.error->message();
    }
    return outcome.succeeded() ? 0 : 1;
}
