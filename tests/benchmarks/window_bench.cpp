#include "tests/benchmarks/window_bench.h"

#include "core/lists/filter.h"

#include <QApplication>
#include <QHeaderView>
#include <QJsonDocument>

#include <cstdio>

namespace lw::test {

WindowBench::WindowBench() {
    m_user.window().resize(1600, 900);
    m_user.settle();
}

void WindowBench::step(const QString& name, const std::function<void()>& work) {
    m_meter.takeLongest();
    work();
    m_stalls.insert(name, m_meter.takeLongest());
}

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

void sortEachWay(Driver& user, const QString& key) {
    const views::ResultTable& list = user.tab().list();
    const auto section = int(list.shownColumns().indexOf(lists::findField(list.rows()->columns(), key)));
    if (section < 0) {
        throw Error("The list does not show the column " + key);
    }
    for (int click = 0; click < 3; ++click) {
        emit list.findChild<QTableView*>()->horizontalHeader()->sectionClicked(section);
        user.settle();
    }
}

int runBench(int argc, char** argv, QJsonObject (*measure)(const QStringList& arguments)) {
    const QApplication application(argc, argv);
    const Outcome outcome =
        attempt([&] { std::puts(QJsonDocument(measure(QApplication::arguments().mid(1))).toJson().constData()); });
    if (outcome.error) {
        qCritical().noquote() << outcome.error->message();
    }
    return outcome.succeeded() ? 0 : 1;
}

} // namespace lw::test
