// Edits the taxi rules in the real window, and prints as JSON how many milliseconds each new list took.
#include "tests/benchmarks/window_bench.h"
#include "views/rules/rules_analysis.h"

#include <QJsonArray>

namespace lw::test {
namespace {

/// From the start of the recheck until the list that differs is painted.
double timeEdit(Driver& user, analyses::RuleText which, const QString& from, const QString& to) {
    auto& analysis = static_cast<views::RulesAnalysis&>(user.tab().analysis());
    QString text = analysis.texts().text(which);
    analysis.typeText(which, text.replace(text.indexOf(from), from.size(), to));
    const views::SharedRows before = user.tab().list().rows();

    QEventLoop loop;
    QObject::connect(&user.tab().list(), &views::ResultTable::selectionChanged, &loop, &QEventLoop::quit);
    QTimer::singleShot(std::chrono::minutes(1), &loop, &QEventLoop::quit);
    QElapsedTimer clock;
    clock.start();
    analysis.rerun();
    loop.exec();
    user.tab().list().repaint();
    const double milliseconds = double(clock.nsecsElapsed()) / 1e6;

    if (user.tab().list().rows() == before || analysis.run()->added.size() + std::ssize(analysis.run()->removed) == 0) {
        throw Error("The edit did not change the list.");
    }
    user.settle();
    return milliseconds;
}

QJsonObject measureEdits(const QStringList& files) {
    struct TimedEdit {
        QString name;
        analyses::RuleText which;
        QString from;
        QString to;
    };
    const QList<TimedEdit> edits{
        {"the distance in the largest rule", analyses::RuleText::Functions, "0.001 * 0.001", "0.002 * 0.002"},
        {"a pattern named in one rule", analyses::RuleText::Rules, "in = \"pat_C\"", "in = \"pat_B\" "},
        {"a function of 36 rules", analyses::RuleText::Functions, "0.025 * 0.025", "0.010 * 0.010"}};
    const Home home;
    Driver user(files);
    StallMeter meter;
    QJsonObject times;
    for (const TimedEdit& edit : edits) {
        QJsonArray milliseconds;
        for (int round = 0; round < 5; ++round) {
            milliseconds << timeEdit(user, edit.which, edit.from, edit.to)
                         << timeEdit(user, edit.which, edit.to, edit.from);
        }
        times.insert(edit.name, milliseconds);
    }
    return {{"edits", times}, {"stall", meter.takeLongest()}};
}

} // namespace
} // namespace lw::test

int main(int argc, char** argv) {
    return lw::test::runBench(argc, argv, lw::test::measureEdits);
}
