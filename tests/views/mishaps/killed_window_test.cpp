#include "core/store/item_store.h"
#include "tests/support/mishaps.h"
#include "tests/support/registry.h"
#include "tests/views/mishaps/sample_work.h"
#include "views/shell/preferences.h"
#include "views/widgets/table/result_table.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QSettings>
#include <QTableView>
#include <QTest>
#include <QThread>

#include <unistd.h>

#include <csignal>

namespace lw::test {
namespace {

/// A user who does one thing over and over until killed, and tells standard output what the window has shown.
class DoomedUser {
public:
    DoomedUser(QString home, quint32 seed) : m_home(std::move(home)), m_random(seed) {
        QObject::connect(&m_user.workspace(), &views::Workspace::changed, [this] {
            const store::ProjectState& state = m_user.state();
            if (const auto& entries = state.history->entries(); !entries.empty()) {
                tell("decision " + entries.back()->uuid.toString());
            }
            tell("items " + QString::number(state.items->rows().size()));
        });
    }

    [[noreturn]] void keepOn(const QString& work) {
        if (work.startsWith(u"deciding")) {
            m_user.press("Ctrl+" + work.right(1));
        } else if (work == u"typing") {
            focusRuleEditor(m_user);
        } else {
            m_user.press("Ctrl+1");
        }
        for (;;) {
            tell("step");
            step(work);
        }
    }

private:
    static void tell(const QString& line) {
        const QByteArray bytes = line.toUtf8() + '\n';
        if (write(STDOUT_FILENO, bytes.constData(), std::size_t(bytes.size())) < 0) {
            std::abort();
        }
    }

    QString freshName() { return u'n' + QString::number(m_random.generate()); }

    void step(const QString& work) {
        if (work == u"importing") {
            import();
        } else if (work == u"exporting") {
            const QStringList files{"pairs.xlsx", "pairs.json", "decisions.reqif", "score-matrix.png",
                                    "score-histogram.pdf"};
            const QString& file = files[m_random.bounded(files.size())];
            openExport(m_user, file.section(u'.', 0, 0));
            startWithFile(m_user, m_home + "/out/" + file);
        } else if (work == u"typing") {
            const QString words = '#' + freshName();
            m_user.press("Return");
            m_user.type(words);
            if (m_user.text("status").section(" · ", -1).startsWith(u"Saved")) {
                tell("typed " + words);
            }
        } else if (work == u"starting projects") {
            m_user.press("Ctrl+N");
        } else {
            decide();
            if (work == u"undoing") {
                m_user.press("Ctrl+Z");
                m_user.press("Ctrl+Shift+Z");
            } else if (work == u"saving as") {
                m_user.workspace().saveAs(QStringLiteral("%1/out/%2.linkwright").arg(m_home).arg(m_random.bounded(3)));
            }
        }
        m_user.settle();
    }

    void decide() {
        auto& view = *m_user.tab().list().findChild<QTableView*>();
        // The view's own function would go by the Ctrl of the last shortcut, and so might deselect the row.
        view.selectionModel()->setCurrentIndex(
            view.model()->index(m_random.bounded(std::max(1, view.model()->rowCount())), 0),
            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        m_user.settle();
        m_user.press(m_random.bounded(2) == 0 ? "A" : "R");
        m_user.press("Up");
        m_user.press("U");
    }

    void import() {
        const QString name = freshName();
        QFile file(m_home + u'/' + name + ".csv");
        if (file.open(QIODevice::WriteOnly)) {
            file.write(QStringLiteral("id,text\n%1a,Riders pay by card %1\n%1b,Docks report %1\n").arg(name).toUtf8());
            file.close();
        }
        m_user.drop({file.fileName()});
        m_user.click("confirm");
    }

    QString m_home;
    QRandomGenerator m_random;
    Driver m_user;
};

} // namespace

/// Each window starts on what the one before left, as the last project that it had.
class KilledWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Home> m_home;
    QRandomGenerator m_random{1};

    /// Gives what the window told. It is killed within about the time that its step before took.
    QStringList linesUntilKilled(const QString& work) {
        QProcess window;
        window.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        qputenv("LINKWRIGHT_TEST_SEED", QByteArray::number(m_random.generate()));
        startAgain(window, {"killed_window_test", "whatWasShownIsThereAfterAKill:" + work}, m_home->path({}));
        QByteArray told;
        QElapsedTimer sinceFirstStep;
        while (told.count("step\n") < 2 && window.waitForReadyRead(-1)) {
            told += window.readAll();
            if (!sinceFirstStep.isValid() && told.contains("step\n")) {
                sinceFirstStep.start();
            }
        }
        if (sinceFirstStep.isValid()) {
            QThread::usleep(m_random.bounded(1 + sinceFirstStep.nsecsElapsed() / 1000));
        }
        window.kill();
        window.waitForFinished(-1);
        if (window.exitStatus() != QProcess::CrashExit || window.exitCode() != SIGKILL) {
            throw Error("The window ended by itself: " + QString::fromUtf8(told + window.readAll()));
        }
        return QString::fromUtf8(told + window.readAll()).split(u'\n');
    }

    static bool holds(const store::ProjectState& state, const QString& line) {
        const QString value = line.section(u' ', 1);
        if (line.startsWith(u"decision ")) {
            return std::ranges::any_of(state.history->entries(),
                                       [&](const auto& entry) { return entry->uuid == QUuid::fromString(value); });
        }
        if (line.startsWith(u"items ")) {
            return std::ssize(state.items->rows()) >= value.toInt();
        }
        return !line.startsWith(u"typed ") || ruleTextIn(state).contains(value);
    }

private slots:
    void initTestCase() {
        if (homeFromParent().isEmpty()) {
            m_home = std::make_unique<Home>();
            QDir().mkpath(m_home->path("out"));
            saveSampleProject(m_home->path("work.linkwright"));
        }
    }

    void whatWasShownIsThereAfterAKill_data() {
        QTest::addColumn<bool>("decides");
        for (const char* work :
             {"deciding 1", "deciding 2", "deciding 3", "deciding 4", "deciding 5", "undoing", "saving as"}) {
            QTest::newRow(work) << true;
        }
        for (const char* work : {"exporting", "typing", "importing", "starting projects"}) {
            QTest::newRow(work) << false;
        }
    }

    void whatWasShownIsThereAfterAKill() {
        QFETCH(const bool, decides);
        const QString work = QTest::currentDataTag();
        if (const QString home = homeFromParent(); !home.isEmpty()) {
            useAsHome(home);
            DoomedUser(home, qgetenv("LINKWRIGHT_TEST_SEED").toUInt()).keepOn(work);
        }
        QSet<QString> decisions;
        // A key may meet a row that has its verdict already, so a few rounds need not decide anything.
        for (int round = 0; round < interruptions() * (decides && decisions.size() < 2 ? 10 : 1); ++round) {
            const QStringList lines = linesUntilKilled(work);
            QSettings().sync();
            const QStringList projects = views::recentProjects();
            const store::Project next(projects.first(), store::Project::Access::Write, Progress());
            QCOMPARE(next.state().readOnlyReason, "");
            QCOMPARE(integrityOf(projects.first()), "ok");
            for (const QString& line : lines) {
                QVERIFY2(holds(next.state(), line), qPrintable(line));
            }
            for (const QString& line : lines.filter("decision ")) {
                decisions << line;
            }
            const QDir out(m_home->path("out"));
            for (const QString& name :
                 out.entryList({"*.xlsx", "*.json", "*.reqif", "*.png", "*.pdf", "*.linkwright"})) {
                QVERIFY2(isWholeOutput(out.filePath(name)), qPrintable(name));
            }
            for (const QString& path : projects) {
                QVERIFY2(isWholeOutput(path), qPrintable(path));
            }
        }
        QVERIFY(!decides || decisions.size() > 1);
        qInfo("Kills: %d. Decisions that were shown: %lld.", interruptions(), qint64(decisions.size()));
    }
};

LW_REGISTER_TEST(KilledWindowTest)

} // namespace lw::test

#include "killed_window_test.moc"
