#include "core/analyses/requirements/review/review.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/requirements/pair_pane.h"

#include <QProcess>
#include <QTest>

#include <csignal>

namespace lw::test {
namespace {

QString shownPair(Driver& user) {
    const analyses::Ends ends = *user.find<views::PairPane>().shownPair();
    return std::min(ends.from.id, ends.to.id) + u' ' + std::max(ends.from.id, ends.to.id);
}

/// "ID ID verdict" for each pair that has one, sorted.
QStringList standingDecisions(Driver& user) {
    QStringList lines;
    for (const auto& decision : user.workspace().review()->decisions()) {
        if (decision->verdict() != Verdict::Undecided) {
            const auto [first, second] = std::minmax(decision->ends.from.id, decision->ends.to.id);
            lines << first + u' ' + second + (decision->verdict() == Verdict::Accepted ? " accepted" : " rejected");
        }
    }
    lines.sort();
    return lines;
}

/// Imports, reviews in both tabs and undoes some. Gives the decisions that the user has seen stand.
QStringList work(Driver& user) {
    QStringList seen;
    const auto decide = [&](const QString& key) {
        seen << shownPair(user) + (key == u"A" ? " accepted" : " rejected");
        user.press(key);
    };
    user.drop({sourcePath("samples/requirements.csv")});
    user.click("confirm");
    for (const QString key : {"A", "A", "R", "A", "R"}) {
        decide(key);
    }
    user.press("Ctrl+Z");
    seen.removeLast();
    user.press("N");
    user.type("=1+1 ask billing");
    user.press("Return");

    user.press("Ctrl+2");
    for (const QString key : {"A", "R", "A"}) {
        user.press("J");
        decide(key);
    }
    user.press("Ctrl+Z");
    user.press("Ctrl+Z");
    user.press("Ctrl+Shift+Z");
    seen.removeLast();
    seen.sort();
    return seen;
}

} // namespace

class ADaysWorkTest : public QObject {
    Q_OBJECT

private slots:
    void everyDecisionOutlivesAKill() {
        // The day's work is done by this very test in a process of its own, which is killed when it is done.
        if (const QString folder = qEnvironmentVariable("LINKWRIGHT_TEST_HOME"); !folder.isEmpty()) {
            useAsHome(folder);
            Driver user;
            QFile seen(folder + "/seen");
            QVERIFY(seen.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
            seen.write(work(user).join(u'\n').toUtf8());
            std::raise(SIGKILL);
        }
        const Home home;
        QProcess yesterday;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LINKWRIGHT_TEST_HOME", home.path({}));
        yesterday.setProcessEnvironment(environment);
        yesterday.setProcessChannelMode(QProcess::ForwardedChannels);
        yesterday.start(QCoreApplication::applicationFilePath(), {"a_days_work_test", "-silent"});
        QVERIFY(yesterday.waitForFinished(-1));
        QCOMPARE(yesterday.exitCode(), SIGKILL);
        const QStringList seen = QString::fromUtf8(contentOf(home.path("seen"))).split(u'\n');
        QCOMPARE(seen.size(), 6);

        Driver user;
        QVERIFY(user.workspace().isWritable());
        QCOMPARE(standingDecisions(user), seen);

        user.exportAs("decisions", home.path("decisions.csv"));
        const QByteArray exported = contentOf(home.path("decisions.csv"));
        QCOMPARE(exported.count(",accepted,"), 4);
        QCOMPARE(exported.count(",rejected,"), 2);
        QVERIFY(exported.contains("'=1+1 ask billing"));
    }

    void everyExportWritesItsFormat_data() {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QStringList>("files");
        QTest::newRow("similarity") << "Ctrl+1" << QStringList{"pairs.csv",          "pairs.xlsx", "pairs.json",
                                                               "decisions.reqif",    "rows.csv",   "score-matrix.png",
                                                               "score-histogram.pdf"};
        QTest::newRow("clusters") << "Ctrl+2"
                                  << QStringList{"clusters.graphml", "clusters.xlsx",     "cluster-list.csv",
                                                 "links.xlsx",       "cluster-graph.png", "cluster-graph.pdf"};
    }

    void everyExportWritesItsFormat() {
        QFETCH(QString, tab);
        QFETCH(QStringList, files);
        const QMap<QString, QByteArray> signs{
            {"csv", ","},    {"xlsx", "xl/workbook"},      {"json", "\"fromid\""}, {"png", "\x89PNG"},
            {"pdf", "%PDF"}, {"reqif", "<SPEC-RELATION "}, {"graphml", "<edge "}};
        const Home home;
        Driver user;
        user.click("openSample");
        user.press("A");
        user.press(tab);
        for (const QString& file : files) {
            user.exportAs(file.section(u'.', 0, 0), home.path(file));
            QVERIFY2(contentOf(home.path(file)).contains(signs[file.section(u'.', 1)]), qPrintable(file));
        }
    }
};

LW_REGISTER_TEST(ADaysWorkTest)

} // namespace lw::test

#include "a_days_work_test.moc"
