// Closes gaps in the coverage view of a project, and prints as JSON how many milliseconds each took to show.
#include "tests/benchmarks/window_bench.h"

#include <QJsonArray>

namespace lw::test {
namespace {

/// Notes when the list is first painted with the current requirement no longer a gap. The counts change with it.
class GapWatch : public QObject {
public:
    explicit GapWatch(views::ResultTable& list) : m_list(list), m_row(list.currentRow().value_or(0)) {
        list.findChild<QTableView*>()->viewport()->installEventFilter(this);
        m_clock.start();
    }

    double milliseconds() {
        waitUntil([this] { return m_shownAfter > 0; });
        return m_shownAfter;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && !m_isPainting && m_list.rows()->mark(m_row) != views::Mark::Open) {
            m_isPainting = true;
            // This runs when the whole window has been painted.
            QTimer::singleShot(0, this, [this] { m_shownAfter = double(m_clock.nsecsElapsed()) / 1e6; });
        }
        return false;
    }

private:
    views::ResultTable& m_list;
    qsizetype m_row;
    QElapsedTimer m_clock;
    bool m_isPainting = false;
    double m_shownAfter = 0;
};

QJsonArray closeGaps(Driver& user, bool byExcuse) {
    QJsonArray delays;
    while (delays.size() < 20) {
        user.press("J");
        if (byExcuse) {
            user.press("E");
            user.type("Met by procedure");
        }
        GapWatch watch(user.tab().list());
        user.press(byExcuse ? "Return" : "A");
        delays << watch.milliseconds();
    }
    return delays;
}

QJsonObject measure(const QStringList& arguments) {
    WindowBench bench;
    Driver& user = bench.user();
    bench.step("opening", [&] { user.drop(arguments); });
    user.tab().list().setFocus();
    QJsonObject results{{"rows", qint64(user.tab().list().shownRows().size())}};
    bench.step("accepting links", [&] { results.insert("a link", closeGaps(user, false)); });
    bench.step("excusing", [&] { results.insert("an excuse", closeGaps(user, true)); });
    bench.step("turning the view round", [&] { user.click("Orphans"); });
    results.insert("stalls", bench.stalls());
    return results;
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    return lw::test::runBench(argc, argv, lw::test::measure);
}
