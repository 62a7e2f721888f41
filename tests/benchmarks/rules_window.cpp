// Edits the taxi or shop rules in the real window, and prints as JSON how many milliseconds each new list took.
#include "tests/benchmarks/window_bench.h"
#include "views/rules/rules_analysis.h"

#include <QJsonArray>

#include <sys/resource.h>

namespace lw::test {
namespace {

/// From the key, or from the start of the recheck, until the list that differs is painted.
double timeEdit(Driver& user, const QString& from, const QString& to, bool countsPause) {
    auto& analysis = static_cast<views::RulesAnalysis&>(user.tab().analysis());
    QString text = analysis.text();
    analysis.typeText(text.replace(text.indexOf(from), from.size(), to));
    const views::SharedRows before = user.tab().list().rows();
    const auto findings = [&] { return analysis.run()->now->findings.size(); };
    const std::size_t foundBefore = findings();

    QEventLoop loop;
    QObject::connect(&user.tab().list(), &views::ResultTable::selectionChanged, &loop, &QEventLoop::quit);
    QTimer::singleShot(std::chrono::minutes(1), &loop, &QEventLoop::quit);
    QElapsedTimer clock;
    clock.start();
    if (!countsPause) {
        analysis.rerun();
    }
    loop.exec();
    user.tab().list().repaint();
    const double milliseconds = double(clock.nsecsElapsed()) / 1e6;

    if (user.tab().list().rows() == before || findings() == foundBefore) {
        throw Error("The edit did not change the list.");
    }
    user.settle();
    return milliseconds;
}

struct TimedEdit {
    QString name;
    QString from;
    QString to;
};

QList<TimedEdit> editsOf(bool isShop) {
    if (isShop) {
        return {{"a bound", "o.amount <= 10000", "o.amount <= 99999"},
                {"a list of values", R"(["open", "paid", "shipped"])", R"(["open", "paid", "shipped", "lost"])"},
                {"a foreign key", "orders: exists c in", "orders where o.weight < 20: exists c in"},
                {"a sum over another table", "< 0.005", "< 5000"}};
    }
    return {{"the distance in the largest rule", "0.001 * 0.001", "0.002 * 0.002"},
            {"a pattern named in one rule", " in pat_C:", " in pat_B :"},
            {"a function of 36 rules", "0.025 * 0.025", "0.010 * 0.010"}};
}

QJsonObject measureEdits(const QStringList& files) {
    const bool isShop = files.first().endsWith(u".rules");
    const Home home;
    Driver user;
    StallMeter meter;
    user.press("Ctrl+4");
    user.tab().analysis().import("Import", {.paths = files});
    user.settle();
    QJsonObject times;
    for (const TimedEdit& edit : editsOf(isShop)) {
        QJsonArray milliseconds;
        for (int round = 0; round < 5; ++round) {
            milliseconds << timeEdit(user, edit.from, edit.to, isShop) << timeEdit(user, edit.to, edit.from, isShop);
        }
        times.insert(edit.name, milliseconds);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return {{"edits", times}, {"stall", meter.takeLongest()}, {"megabytes", double(usage.ru_maxrss) / 1024}};
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    return lw::test::runBench(argc, argv, lw::test::measureEdits);
}
