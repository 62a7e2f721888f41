#include "core/analyses/registry/registry.h"
#include "core/analyses/requirements/review/link_edits.h"
#include "core/io/tables/csv_reader.h"
#include "core/report/report.h"
#include "core/store/decision_edits.h"
#include "tests/app/cli/program.h"
#include "tests/support/registry.h"
#include "tests/views/support/driver.h"
#include "views/widgets/count_bar.h"

#include <QAbstractButton>
#include <QDir>
#include <QTest>

namespace lw::test {
namespace {

using Rows = QList<QHash<QString, QString>>;

/// The rows of a CSV file, by the names of its columns.
Rows rowsIn(const QString& path) {
    const io::Table table = io::readCsv(path, {{"header", "1"}, {"separator", "comma"}}, {}, Progress());
    Rows rows;
    for (const auto& row : table.rows()) {
        rows.emplace_back();
        for (qsizetype column = 0; column < table.columns().size(); ++column) {
            rows.last().insert(table.columns()[column], row.first(int(column)));
        }
    }
    return rows;
}

qint64 countWhere(const Rows& rows, const QHash<QString, QString>& values) {
    return std::ranges::count_if(rows, [&](const auto& row) {
        return std::ranges::all_of(values.keys(),
                                   [&](const QString& column) { return row.value(column) == values[column]; });
    });
}

} // namespace

/// One project with all four analyses, made by the command line and decided on in the window. Each analysis has an
/// accepted row, a rejected row, and one of each that is suspect. Requirements have imported links, and the trace has
/// an anchor.
struct DecidedProject {
    DecidedProject() {
        const QString samples = sourcePath("samples/");
        const auto import = [&](const QString& line) { run("import " + QString(line).replace(u'@', samples)); };
        import("@requirements.csv @known-links.csv");
        // The best pair of the queue gets a link of another kind than the queue asks about.
        run("similar --out pairs.csv");
        const Rows pairs = rowsIn(home.path("pairs.csv"));
        const auto best = std::ranges::max(pairs, {}, [](const auto& row) { return row["score"].toDouble(); });
        home.write("requires.csv",
                   QStringLiteral("from_id,to_id,type\n%1,%2,requires\n").arg(best["from_id"], best["to_id"]).toUtf8());
        import("requires.csv");
        import("@rf2/previous @rf2/classified");
        import("@bike-rules.xml @bike-patterns.xml @bike-functions.fn @bike-events.jsonl");
        home.write("anchors.csv", "original,perturbed\naccounts,accounts\n");
        import("@modules-v1-edges.csv @modules-v2-edges.csv @modules-v1-nodes.csv @modules-v2-nodes.csv --for trace "
               "--input anchors=anchors.csv --input truth=@modules-truth.csv");
        user.emplace(QStringList{home.path("work.linkwright")});
        for (const char* tab : {"Ctrl+1", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
            user->press(tab);
            user->tab().list().setFocus();
            for (const auto& [key, isSuspect] : {std::pair("A", false), {"R", false}, {"A", true}, {"R", true}}) {
                user->tab().selectNextUndecided();
                user->settle();
                user->press(key);
                if (isSuspect) {
                    later.push_back(*user->state().history->entries().back());
                    later.back().judgement.fingerprint = analyses::doubtfulFingerprint();
                }
            }
        }
        user->workspace().perform("Change", store::recordDecisions(later));
        user->settle();
    }

    void run(const QString& line) const {
        if (const ProgramRun ran = runCli(home, QProcess::splitCommand(line) << "--project" << "work.linkwright");
            ran.status != 0) {
            throw Error(line + ": " + ran.errors);
        }
    }

    /// Goes to the tab and runs it again, so that the queue has filled the places of decided pairs.
    ReviewCounts countsInTab(int tab) {
        user->press(QStringLiteral("Ctrl+%1").arg(tab));
        user->tab().analysis().rerun();
        user->settle();
        const auto at = [&](views::Stage stage) {
            const auto* buttons = user->find<views::CountBar>().findChild<QButtonGroup*>();
            return QLocale().toLongLong(buttons->button(int(stage))->accessibleDescription());
        };
        using enum views::Stage;
        const qint64 sure = tab == 5 ? at(All) - at(ToReview) - at(Accepted) - at(Rejected) : 0;
        return {at(ToReview) - at(Suspect), at(Accepted), at(Rejected), at(Suspect), sure};
    }

    Home home;
    std::vector<store::Decision> later;
    std::optional<Driver> user;
};

/// For the same project, the window, the report and the commands say the same.
class ParityTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_work.emplace(); }
    void cleanupTestCase() { m_work.reset(); }

    void theWindowAndTheReportCountAlike_data() {
        QTest::addColumn<int>("tab");
        QTest::addColumn<int>("section");
        QTest::newRow("requirements") << 1 << 1;
        QTest::newRow("rf2") << 3 << 2;
        QTest::newRow("rules") << 4 << 3;
        QTest::newRow("trace") << 5 << 4;
    }

    void theWindowAndTheReportCountAlike() {
        QFETCH(int, tab);
        QFETCH(int, section);
        const ReviewCounts shown = m_work->countsInTab(tab);
        QVERIFY(shown.open > 0 && shown.accepted > 0 && shown.rejected > 0);
        QCOMPARE(shown.suspect, 2);
        const store::ProjectState state = m_work->user->state();
        QCOMPARE(analyses::analysisNamed(QTest::currentDataTag())->resultOf(state, {}, Progress())->counts(), shown);
        QVERIFY(m_work->user->tab().status().startsWith(views::reviewedText(shown)));

        const document::Document report = report::reportOn(state, {}, "analyst", Progress()).document;
        QCOMPARE(report.sections.first().blocks.first().rows.at(section - 1).last().text.toLongLong(),
                 shown.toReview());
        const QList<document::Block> blocks = report.sections.at(section).blocks;
        QHash<QString, qint64> figures;
        for (const document::Cell& figure :
             std::ranges::find(blocks, document::Block::Kind::Figures, &document::Block::kind)->rows.first()) {
            figures.insert(figure.detail, figure.text.toLongLong());
        }
        QCOMPARE((ReviewCounts{figures["To review"] - figures["Suspect"], figures["Accepted"] + figures["Confirmed"],
                               figures["Rejected"] + figures["Dismissed"], figures["Suspect"], shown.sure}),
                 shown);
    }

    void everyExportOfTheWindowIsThatOfTheCommand_data() { theWindowAndTheReportCountAlike_data(); }

    void everyExportOfTheWindowIsThatOfTheCommand() {
        QFETCH(int, tab);
        m_work->countsInTab(tab);
        const Home& home = m_work->home;
        const QString listed = runCli(home, {"export", "--project", "work.linkwright", "--list"}).output;
        for (const analyses::Export& each : m_work->user->tab().analysis().type().outline().exports) {
            QVERIFY2(listed.contains(QRegularExpression("(?m)^" + each.name + ' ')), qPrintable(each.name));
            // These items come from no tracker and have no copies. BaselinesWindowTest compares the last two.
            if (QStringList{"jira", "gh", "copies", "baseline-changes", "reqif-update"}.contains(each.name)) {
                continue;
            }
            // This project compares no two sets. The test of the coverage view has these exports.
            if (!each.needs.isEmpty()) {
                continue;
            }
            const bool isTable = std::ranges::count(each.types, "csv", &io::FileType::suffixes) > 0;
            const QString name = each.name + u'.' + (isTable ? "csv" : each.types.first().suffixes);
            m_work->user->exportAs(each.name, home.path("window-" + name));
            m_work->run(QStringLiteral("export %1 --out command-%2").arg(each.name, name));
            const QString part = each.name == u"graphs" ? "/nodes.shards" : "";
            QVERIFY(!contentOf(home.path("window-" + name + part)).isEmpty());
            // The last column of the matching steps is the time that each took.
            const auto written = [&](const char* prefix) {
                QString text = QString::fromLatin1(contentOf(home.path(prefix + name + part)));
                return each.name == u"steps" ? text.remove(QRegularExpression(R"(,\d+\n)")) : text;
            };
            QCOMPARE(written("command-"), written("window-"));
        }
    }

    void anExportTakesItsOwnSettingsAndLeavesNoStrayFile() {
        const Home& home = m_work->home;
        m_work->run("export sweep --set levels=2 --out two.csv");
        m_work->run("export sweep --set levels=3 --out three.csv");
        QVERIFY(rowsIn(home.path("two.csv")).size() < rowsIn(home.path("three.csv")).size());
        for (const char* name : {"graphs", "copy"}) {
            QVERIFY(errorOf([&] { m_work->run(QStringLiteral("export %1 --out -").arg(name)); }).contains("two files"));
        }
        QCOMPARE(QDir(home.path({})).entryList({"-*"}), QStringList());
        // No search is made for the items, so a scope that picks nothing does not matter.
        m_work->run("export items --set from=source=nowhere --out items.csv");
        QVERIFY(!rowsIn(home.path("items.csv")).isEmpty());
    }

    /// A suspect verdict stays in force, and its pair is listed again.
    void similarListsThePairsToReview() {
        const ReviewCounts shown = m_work->countsInTab(1);
        m_work->user->click("To review");
        QSet<QStringList> inWindow;
        for (const QStringList& row : Driver::cellsOf(m_work->user->tab().list(), {"first", "second"})) {
            inWindow.insert(row);
        }
        m_work->run("similar --out pairs.csv");
        const Rows rows = rowsIn(m_work->home.path("pairs.csv"));
        QSet<QStringList> listed;
        for (const auto& row : rows) {
            listed.insert({row["from_id"], row["to_id"]});
        }
        QCOMPARE(rows.size(), shown.toReview());
        QCOMPARE(listed, inWindow);
        const analyses::Review& review = *m_work->user->workspace().review();
        const requirements::DecidedPair accepted = review.on(m_work->later.front().subject)->pair.value();
        QCOMPARE(review.clusters().clusterOf(accepted.first), review.clusters().clusterOf(accepted.second));
    }

    /// A suspect rejection still blocks writing.
    void reconcileListsTheChangedConcepts() {
        const ReviewCounts shown = m_work->countsInTab(3);
        m_work->run("reconcile --report-out changes.csv --findings-out findings.csv");
        QHash<QString, QSet<QString>> byVerdict;
        for (const auto& row : rowsIn(m_work->home.path("changes.csv"))) {
            byVerdict[row["verdict"]] << row["source_id"];
        }
        QCOMPARE((ReviewCounts{byVerdict[""].size(), byVerdict["approved"].size(), byVerdict["rejected"].size(),
                               byVerdict["look-again"].size()}),
                 shown);
        QCOMPARE(countWhere(rowsIn(m_work->home.path("findings.csv")), {{"check", "rejected-change"}}), 2);
    }

    /// A suspect dismissal no longer hides its finding.
    void checkListsTheFindings() {
        const ReviewCounts shown = m_work->countsInTab(4);
        m_work->run("check -incs found.txt --details-out details.csv");
        const Rows rows = rowsIn(m_work->home.path("details.csv"));
        const auto judged = [&](const QString& verdict) {
            return countWhere(rows, {{"verdict", verdict}, {"look_again", "no"}});
        };
        QCOMPARE((ReviewCounts{judged(""), judged("confirmed"), judged("dismissed"),
                               countWhere(rows, {{"look_again", "yes"}})}),
                 shown);
        QCOMPARE(contentOf(m_work->home.path("found.txt")).count('\n'), shown.toReview() + shown.accepted);
    }

    /// A suspect pin steers nothing.
    void traceListsTheLinks() {
        const ReviewCounts shown = m_work->countsInTab(5);
        m_work->run("trace --details --out links.csv");
        const Rows rows = rowsIn(m_work->home.path("links.csv"));
        QCOMPARE(shown.accepted, 2);
        QCOMPARE(countWhere(rows, {{"kind", "node"}, {"pinned", "yes"}}), shown.accepted);
        QCOMPARE(countWhere(rows, {{"kind", "node"}, {"pinned", ""}}), shown.toReview() + shown.sure);
    }

private:
    std::optional<DecidedProject> m_work;
};

LW_REGISTER_TEST(ParityTest)

} // namespace lw::test

#include "parity_test.moc"
