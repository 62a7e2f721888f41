// Works the real window on a corpus, and prints as JSON how many milliseconds things took.
#include "tests/benchmarks/window_bench.h"
#include "views/widgets/pictures/graph_canvas.h"
#include "views/widgets/pictures/heat_map.h"

#include <QDoubleSpinBox>
#include <QJsonArray>

namespace lw::test {
namespace {

/// Notes when a tab's list and graph are first painted with a decision that was not there at the start.
class DecisionWatch : public QObject {
public:
    explicit DecisionWatch(Driver& user)
        : m_table(user.tab().list()), m_canvas(user.tab().findChild<views::GraphCanvas*>()),
          m_row(m_table.rows()->identity(*m_table.currentRow())) {
        m_table.findChild<QTableView*>()->viewport()->installEventFilter(this);
        if (m_canvas) {
            m_canvas->viewport()->installEventFilter(this);
        }
        m_clock.start();
    }

    double milliseconds() {
        waitUntil([this] { return m_shownAfter.has_value(); });
        return *m_shownAfter;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && !m_painting && showsDecision()) {
            m_painting = true;
            // Runs when the whole window has been painted.
            QTimer::singleShot(0, this, [this] { m_shownAfter = double(m_clock.nsecsElapsed()) / 1e6; });
        }
        return false;
    }

private:
    bool showsDecision() const {
        const views::Rows& rows = *m_table.rows();
        const auto row = std::ranges::find(m_table.shownRows(), m_row, [&](quint32 at) { return rows.identity(at); });
        if (m_canvas) {
            const auto& edges = m_canvas->graph().edges;
            const auto edge = std::ranges::find(edges, m_row, &views::Graph::Edge::identity);
            if (edge != edges.end() && edge->mark == views::Mark::Open) {
                return false;
            }
        }
        return row != m_table.shownRows().end() && rows.mark(*row) != views::Mark::Open;
    }

    views::ResultTable& m_table;
    views::GraphCanvas* m_canvas;
    quint64 m_row;
    QElapsedTimer m_clock;
    bool m_painting = false;
    std::optional<double> m_shownAfter;
};

/// Returns how long each decision took to show. `settled` receives how long it took until all that follows was done,
/// which includes the new order of the queue.
QJsonArray decide(Driver& user, int count, QJsonArray& settled) {
    QJsonArray delays;
    while (delays.size() < count) {
        const views::ResultTable& table = user.tab().list();
        if (!table.currentRow() || table.rows()->mark(*table.currentRow()) != views::Mark::Open) {
            user.press("J");
            continue;
        }
        DecisionWatch watch(user);
        QElapsedTimer clock;
        clock.start();
        user.press(delays.size() % 3 == 2 ? "R" : "A");
        settled << double(clock.elapsed());
        delays << watch.milliseconds();
    }
    return delays;
}

void browse(Driver& user) {
    for (int page = 0; page < 30; ++page) {
        user.press("PgDown");
    }
    user.press("Ctrl+F");
    user.type("crash android");
    user.press("Esc");
    sortEachWay(user, "first_title");
}

void zoom(Driver& user) {
    user.find<views::HeatMap>().setFocus();
    for (const QString key : {"+", "-"}) {
        for (int step = 0; step < 22; ++step) {
            user.press(key);
        }
    }
}

/// Opens a cluster of so many copies, which has three items nearby, and takes its hub out.
QJsonObject measureOneCluster(int size) {
    QByteArray items = "id,text\nP,The app crashes\nQ,It starts slowly\nR,The app is green\n";
    QByteArray links = "from_id,to_id,type\n";
    for (int copy = 0; copy < size; ++copy) {
        items += QByteArray::number(copy) + ",The app crashes when it starts\n";
        links += copy == 0 ? QByteArray() : QByteArray::number(copy) + ",0,duplicates\n";
    }
    const Scratch folder;
    WindowBench bench;
    Driver& user = bench.user();
    for (const QString& file : {folder.write("items.csv", items), folder.write("links.csv", links)}) {
        user.drop({file});
        user.click("confirm");
    }
    QJsonObject results{{"open", millisecondsOf([&] { user.press("Ctrl+2"); })}};
    const auto& canvas = user.find<views::GraphCanvas>();
    user.rightClick(*canvas.viewport(), canvas.positionOf(canvas.graph().nodes.front().identity));
    results.insert("take out", millisecondsOf([&] { user.chooseInMenu({"Take 0 out of the Cluster"}); }));
    return results;
}

QJsonObject measure(const QStringList& arguments) {
    if (arguments.value(0) == u"one-cluster") {
        return measureOneCluster(arguments.value(1).toInt());
    }
    const QString corpus = arguments.value(0);
    WindowBench bench;
    Driver& user = bench.user();
    QJsonObject results;
    QJsonArray settled;

    bench.step("importing", [&] {
        QElapsedTimer clock;
        clock.start();
        user.drop({corpus + "/items.csv"});
        user.click("confirm");
        results.insert("import", double(clock.elapsed()));
        user.drop({corpus + "/other-links.csv"});
        user.click("confirm");
    });
    bench.step("deciding in Similarity", [&] { results.insert("Similarity", decide(user, 100, settled)); });
    bench.step("moving the threshold to 0", [&] {
        user.find<QDoubleSpinBox>("threshold").setValue(0);
        user.settle();
    });
    bench.step("scrolling, filtering and sorting", [&] { browse(user); });
    bench.step("zooming the matrix", [&] { zoom(user); });
    bench.step("deciding in Clusters", [&] {
        user.press("Ctrl+2");
        results.insert("Clusters", decide(user, 100, settled));
        user.press("Ctrl+1");
    });
    bench.step("rejecting every pair at once, and undoing it", [&] {
        for (const QString key : {"Ctrl+H", "Ctrl+A", "R", "Ctrl+Z"}) {
            user.press(key);
        }
    });
    bench.step("deleting an item", [&] {
        user.click("Items");
        user.click("deleteItem");
        user.click("Pairs");
    });
    bench.step("exporting", [&] { user.exportAs("pairs", bench.path("pairs.csv")); });
    results.insert("settled", settled);
    results.insert("stalls", bench.stalls());
    return results;
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    return lw::test::runBench(argc, argv, lw::test::measure);
}
