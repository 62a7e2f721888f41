#include "core/analyses/registry/registry.h"
#include "tests/app/cli/program.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"
#include "tests/views/mishaps/sample_work.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QRandomGenerator>
#include <QTabBar>
#include <QTest>

namespace lw::test {

/// What starts a kind of job. `given` has a pack, a colleague's copy and a table; `out` is for what the job writes.
struct JobStart {
    const char* name;
    const char* tab;
    std::function<void(Driver& user, const Scratch& given, const QString& out)> start;
    /// The name of what it writes.
    const char* output = "";
    /// Whether it leads to another project itself.
    bool opens = false;
};

enum class Interruption : quint8 { Cancel, Close, OpenAnother };

namespace {

void push(Driver& user, const QString& button) {
    user.find<QAbstractButton>(button).click();
}

void answer(Driver& user, const QString& command, const QString& path) {
    startCommand(user, command);
    user.settle();
    if (command == u"report" || command == u"pack") {
        user.click("confirm");
    }
    startWithFile(user, path);
}

void showTracePicture(Driver& user, const QString& title) {
    for (QTabBar* bar : user.tab().findChildren<QTabBar*>()) {
        for (int at = 0; at < bar->count(); ++at) {
            if (bar->tabText(at) == title) {
                bar->setCurrentIndex(at);
                return;
            }
        }
    }
    throw Error("There is no picture " + title);
}

std::vector<JobStart> jobsOfTheWindow() {
    using Given = const Scratch&;
    using Out = const QString&;
    const auto command = [](const char* name) {
        return [name](Driver& user, Given, Out) { startCommand(user, name); };
    };
    const auto importing = [](const QStringList& files, bool confirms) {
        return [files, confirms](Driver& user, Given given, Out) {
            QStringList paths = files;
            user.window().openFiles(
                paths.replaceInStrings("@", sourcePath("samples/")).replaceInStrings("^", given.path({}) + u'/'));
            if (confirms) {
                user.settle();
                push(user, "confirm");
            }
        };
    };
    const auto sample = [](Driver& user, Given, Out) { user.tab().openSample(); };
    const auto run = [](Driver& user, Given, Out) { user.tab().analysis().rerun(); };
    const QStringList graphs{"@modules-v1-edges.csv", "@modules-v2-edges.csv"};
    return {
        {"opening a project", "1", importing({"^theirs.linkwright"}, false), "", true},
        {"opening the sample project", "1", command("sampleProject"), "", true},
        {"unpacking", "1",
         [](Driver& user, Given given, Out) {
             user.drop({given.path("pack.zip")});
             push(user, "unpack");
         },
         "", true},
        {"deciding on a pair", "1", command("reject")},
        {"deciding in a cluster", "2", command("next")},
        {"deciding on a concept", "3", command("accept")},
        {"deciding on a finding", "4", command("accept")},
        {"deciding on a link", "5", command("reject")},
        {"undoing", "1",
         [](Driver& user, Given, Out) {
             user.press("R");
             startCommand(user, "undo");
         }},
        {"copying rows", "1", command("copyRows")},
        {"comparing", "1", run},
        {"reconciling", "3", run},
        {"checking", "4", run},
        {"tracing", "5", run},
        {"reading the sample items", "1", sample},
        {"reading the sample rules", "4", sample},
        {"reading the sample graphs", "5", sample},
        {"previewing items", "1", importing({"^more.csv"}, false)},
        {"importing items", "1", importing({"^more.csv"}, true)},
        {"previewing a release", "3", importing({"@rf2/previous"}, false)},
        {"importing a release", "3", importing({"@rf2/previous"}, true)},
        {"importing rules", "4", importing({"@bike-rules.xml", "@bike-events.jsonl"}, false)},
        {"previewing graphs", "5", importing(graphs, false)},
        {"importing graphs", "5", importing(graphs, true)},
        {"comparing methods", "5", [](Driver& user, Given, Out) { showTracePicture(user, "Methods"); }},
        {"sweeping", "5",
         [](Driver& user, Given, Out) {
             push(user, "advanced");
             showTracePicture(user, "Sweep");
             user.settle();
             push(user, "runSweep");
         }},
        {"replaying", "4", [](Driver& user, Given, Out) { push(user, "replay"); }},
        {"listening", "4",
         [](Driver& user, Given, Out) {
             user.find<QDoubleSpinBox>("port").setValue(0);
             user.settle();
             push(user, "listen");
         }},
        {"planning a pack", "1", command("pack")},
        {"previewing a merge", "1",
         [](Driver& user, Given given, Out) { answer(user, "merge", given.path("pack.zip")); }},
        {"merging", "1",
         [](Driver& user, Given given, Out) {
             answer(user, "merge", given.path("theirs.linkwright"));
             user.settle();
             push(user, "confirm");
         }},
        {"saving as", "1", [](Driver& user, Given, Out out) { answer(user, "saveAs", out); }, "copy.linkwright"},
        {"reporting", "1", [](Driver& user, Given, Out out) { answer(user, "report", out); }, "report.html"},
        {"packing", "1", [](Driver& user, Given, Out out) { answer(user, "pack", out); }, "pack.zip"},
        {"exporting", "1",
         [](Driver& user, Given, Out out) {
             openExport(user, "pairs");
             startWithFile(user, out);
         },
         "pairs.xlsx"},
        {"saving the rules", "4",
         [](Driver& user, Given, Out out) {
             user.click("saveText");
             startWithFile(user, out);
         },
         "checks.rules"},
        {"writing a release", "3",
         [](Driver& user, Given, Out out) {
             prepareRelease(user, out);
             push(user, "confirm");
         },
         "release"},
    };
}

} // namespace

class InterruptedJobsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Home> m_given;
    QRandomGenerator m_random{1};

    /// Lets so many jobs begin or end.
    static void letRun(Driver& user, int changes) {
        views::Jobs& jobs = user.workspace().jobs();
        const QObject context;
        connect(&jobs, &views::Jobs::runningChanged, &context, [&] { --changes; });
        while (changes > 0 && !jobs.running().empty()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    static void dismissDialogs() {
        while (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
    }

    static void interrupt(Driver& user, Interruption how) {
        if (how == Interruption::Cancel) {
            for (const views::Jobs::Running& job : user.workspace().jobs().running()) {
                if (!job.title.isEmpty()) {
                    job.progress.cancel();
                }
            }
            user.settle();
        }
        dismissDialogs();
        if (how == Interruption::Close) {
            user.window().close();
            waitUntil([&] { return !user.window().isVisible(); });
            return;
        }
        if (how == Interruption::OpenAnother) {
            startCommand(user, "new");
        }
        user.settle();
    }

    void tryOut(const JobStart& job, Interruption how, int changes) {
        const Scratch folder;
        const QString out = folder.path(job.output);
        QFile::copy(m_given->path("work.linkwright"), folder.path("work.linkwright"));
        store::ProjectState shown;
        QStringList failures;
        {
            Driver user({folder.path("work.linkwright")});
            user.press(QStringLiteral("Ctrl+") + job.tab);
            shown = user.state();
            connect(&user.workspace(), &views::Workspace::changed, &user.window(),
                    [&] { shown = user.state().uuid == shown.uuid ? user.state() : shown; });
            connect(&user.workspace().jobs(), &views::Jobs::failed, &user.window(),
                    [&](const Error& error) { failures << error.message(); });
            job.start(user, *m_given, out);
            letRun(user, changes);
            interrupt(user, how);
            if (how == Interruption::OpenAnother && !job.opens) {
                QVERIFY2(analyses::holdsNothing(user.state()), "Work for one project has ended up in another.");
            }
            if (*job.output != '\0' && how != Interruption::Cancel) {
                QVERIFY2(isWholeOutput(out), "An output was dropped.");
            }
            QCOMPARE(failures, QStringList());
        }
        QVERIFY(*job.output == '\0' || !QFileInfo::exists(out) || isWholeOutput(out));
        QCOMPARE(draftsIn(folder.path({})), QStringList());
        const store::Project reopened(shown.path, store::Project::Access::Write, Progress());
        QCOMPARE(reopened.state().readOnlyReason, "");
        QVERIFY(reopened.state().history->entries().size() >= shown.history->entries().size());
    }

private slots:
    void initTestCase() {
        m_given = std::make_unique<Home>();
        saveSampleProject(m_given->path("work.linkwright"));
        m_given->write("more.csv", "id,text\nX1,Riders pay by card\nX2,Docks report their charge\n");
        QFile::copy(m_given->path("work.linkwright"), m_given->path("theirs.linkwright"));
        QCOMPARE(runCli(*m_given, {"import", "more.csv", "--project", "theirs.linkwright"}).status, 0);
        QCOMPARE(runCli(*m_given, {"pack", "--project", "theirs.linkwright", "--out", "pack.zip"}).status, 0);
    }

    void nothingIsLostOrHalfWritten_data() {
        QTest::addColumn<int>("place");
        int place = 0;
        for (const JobStart& job : jobsOfTheWindow()) {
            QTest::newRow(job.name) << place++;
        }
    }

    /// The first round interrupts at once, and the others a few jobs later.
    void nothingIsLostOrHalfWritten() {
        QFETCH(const int, place);
        const JobStart job = jobsOfTheWindow().at(std::size_t(place));
        for (int round = 0; round <= interruptions(); ++round) {
            for (const Interruption how : {Interruption::Cancel, Interruption::Close, Interruption::OpenAnother}) {
                QCOMPARE(errorOf([&] { tryOut(job, how, round == 0 ? 0 : m_random.bounded(1, 8)); }), "");
            }
        }
    }
};

LW_REGISTER_TEST(InterruptedJobsTest)

} // namespace lw::test

#include "interrupted_jobs_test.moc"
