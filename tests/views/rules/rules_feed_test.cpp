#include "core/analyses/rules/live_check.h"
#include "tests/app/cli/program.h"
#include "tests/support/registry.h"
#include "tests/views/rules/rules_fixture.h"

#include <QDoubleSpinBox>
#include <QTest>
#include <QUdpSocket>

namespace lw::test {

/// Gives its records at once, and then nothing for ever.
class OpenFeed : public rules::Feed {
public:
    explicit OpenFeed(rules::Records records) : m_records(std::move(records)) {}

    std::optional<rules::Records> next(const rules::Program& /*program*/) override {
        std::this_thread::sleep_for(patience);
        return m_isClosed ? std::nullopt : std::optional(std::exchange(m_records, {}));
    }
    void close() override { m_isClosed = true; }

private:
    rules::Records m_records;
    bool m_isClosed = false;
};

class RulesFeedTest : public QObject, RulesFixture {
    Q_OBJECT

    /// On a free port of this computer.
    static void listenTo(Driver& driver, const QByteArrayList& datagrams) {
        driver.find<QDoubleSpinBox>("port").setValue(0);
        driver.click("listen");
        send(driver, datagrams);
    }

    static void send(Driver& driver, const QByteArrayList& datagrams) {
        const quint16 port = driver.text("feedStatus").section(u'.', 0, 0).section(u' ', -1).toUShort();
        QVERIFY(port > 0);
        QUdpSocket socket;
        for (const QByteArray& datagram : datagrams) {
            socket.writeDatagram(datagram, QHostAddress::LocalHost, port);
        }
    }

    static qint64 lastLineChecked(const analyses::LiveCheck& live) {
        const analyses::SharedRulesRun run = live.snapshot().run;
        return run && !run->now->data->data.records.empty() ? run->now->data->data.records.back()->line : 0;
    }

private slots:
    void initTestCase() { provideCli(); }

    void listensRecordsAndReplays() {
        const Home home;
        Driver driver(filesIn(home).first(3));
        listenTo(driver, QByteArrayList{"nonsense"} + m_lines);
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver).size(), 2, patience);
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.text("feedStatus").contains("3 records have arrived. 1 invalid datagram was skipped."), patience);
        focusFunction(driver);
        driver.type(" + 10");
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList({"Undecided removed a: line 2", "Undecided a: line 3"}),
                                  patience);

        driver.click("stopFeed");
        QTRY_VERIFY_WITH_TIMEOUT(driver.state().inputs.contains("rules"), patience);
        driver.settle();
        QCOMPARE(contentOf(driver.state().inputs["rules"].first().path), m_lines.join());
        QVERIFY(
            driver.tab().banner().message().startsWith("The recording is incomplete. 1 invalid datagram was skipped."));
        driver.find<QDoubleSpinBox>("speed").setValue(0.1);
        driver.click("replay");
        QVERIFY(driver.text("feedStatus").startsWith("Replaying"));
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList{"Undecided a: line 3"}, patience);
    }

    void anEditInALongFeedKeepsWhatIsStillInAPattern() {
        // The first of "all" has a partner throughout, though not the same one; only the last has none.
        const rules::Data data =
            dataOf(changeLine("+", "again", "early", R"("k": 1)") + changeLine("+", "all", "A", R"("k": 1)") +
                   changeLine("+", "again", "late", R"("k": 1)") + changeLine("-", "again", "early", "") +
                   changeLine("-", "again", "absent", "") + changeLine("+", "all", "B", R"("k": 1)") +
                   changeLine("+", "all", "C", R"("k": 2)"));
        rules::Records records;
        for (const rules::RecordPointer& record : data.records) {
            const std::size_t count = record->id == "absent" ? analyses::LiveCheck::mostRecords * 6 / 5 : 1;
            for (std::size_t made = 0; made < count; ++made) {
                auto copy = std::make_shared<rules::Record>(*record);
                copy->number = std::ssize(records);
                copy->line = copy->number + 1;
                records.push_back(std::move(copy));
            }
        }
        const auto draftWith = [&](const QString& functions) {
            const analyses::RulesSetup setup{
                .sources = {{"rules", rulesOf({forall("a", "all", exists("b", "again", call("same", "a b")))})},
                            {"patterns", patternsOf({pattern("all", "time 100"), pattern("again", "time 100")})},
                            {"functions", functions}}};
            return analyses::RuleCheck{.setup = setup, .program = analyses::programOf(setup, data)};
        };
        analyses::LiveCheck live(std::make_unique<OpenFeed>(records), draftWith("same(a, b) = a.k >= b.k"));
        QTRY_COMPARE_WITH_TIMEOUT(lastLineChecked(live), qint64(records.size()), patience);
        const analyses::RuleCheck edited = draftWith("same(a, b) = a.k == b.k");
        live.change(edited);
        QTRY_VERIFY_WITH_TIMEOUT(live.snapshot().run->now->program == edited.program, patience);
        const analyses::SharedRulesRun run = live.snapshot().run;
        QCOMPARE(linesOf(run->now->result), QStringList{"r1(VIOLATED,{(a,C)})"});
        QCOMPARE(run->added.size(), 1);
    }

    void anEditInALongFeedKeepsTheFindingsOfTheOtherRules() {
        QByteArray lines = rawLine(0, R"("x": 15, "y": 15)");
        for (qint64 time = 1; time < qint64(analyses::LiveCheck::mostRecords) * 6 / 5; ++time) {
            lines += rawLine(time, R"("x": 1, "y": 1)");
        }
        const rules::Data data = dataOf(lines + rawLine(200'000, R"("x": 1, "y": 7)"));
        const auto draftWith = [&](const QString& bound) {
            const analyses::RulesSetup setup{
                .sources = {
                    {"rules", rulesOf({forall("a", "all", call("low", "a")), forall("a", "all", call("small", "a"))})},
                    {"patterns", patternsOf({pattern("all", "time 10")})},
                    {"functions", "small(c) = c.x < 10\nlow(c) = c.y < " + bound}}};
            return analyses::RuleCheck{.setup = setup, .program = analyses::programOf(setup, data)};
        };
        analyses::LiveCheck live(std::make_unique<OpenFeed>(data.records), draftWith("10"));
        QTRY_COMPARE_WITH_TIMEOUT(lastLineChecked(live), qint64(data.records.size()), patience);
        for (const char* bound : {"6", "5"}) {
            const analyses::RuleCheck edited = draftWith(bound);
            live.change(edited);
            QTRY_VERIFY_WITH_TIMEOUT(live.snapshot().run->now->program == edited.program, patience);
            QCOMPARE(linesOf(live.snapshot().run->now->result),
                     QStringList({"r1(VIOLATED,{(a,120001)})", "r2(VIOLATED,{(a,1)})"}));
            QVERIFY(live.snapshot().run->removed.empty());
        }
        QCOMPARE(live.snapshot().editedFrom, 20'002);
    }

    void aRecordingIsAnnouncedAfterClosingWhileListening() {
        const Home home;
        QString path;
        {
            Driver driver(filesIn(home).first(3));
            listenTo(driver, m_lines);
            QTRY_COMPARE_WITH_TIMEOUT(listed(driver).size(), 2, patience);
            path = driver.state().path;
        }
        Driver driver({path});
        const QString message = driver.tab().banner().message();
        QVERIFY(message.startsWith("The project was closed while listening."));
        QCOMPARE(contentOf(message.section(" are in ", 1).section(". Import", 0, 0)), m_lines.join());
    }

    void listensToChanges() {
        const Home home;
        Driver driver(filesIn(home).first(3));
        listenTo(driver, {changeLine("+", "all", "door", R"("x": 15)")});
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList{"Undecided a: line 1"}, patience);
        driver.exportAs("result", home.path("out.txt"));
        QCOMPARE(contentOf(home.path("out.txt")), "r1(VIOLATED,{(a,door)})\n");
        QVERIFY(driver.tab().banner().message().startsWith("The export is incomplete. While a feed runs"));
    }

    void patternsWithoutFreshnessCanListenAndRawDataIsThenOnlyRecorded() {
        const Home home;
        QStringList files = filesIn(home).first(3);
        home.write("patterns.xml", "<patterns><pattern><id>all</id></pattern></patterns>");
        {
            Driver driver(files);
            listenTo(driver, {changeLine("+", "all", "door", R"("x": 15)")});
            QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList{"Undecided a: line 1"}, patience);
        }
        Driver driver(files);
        listenTo(driver, m_lines);
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.text("feedStatus").contains("3 records have arrived. Records are kept but not checked"), patience);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("sentence").contains("needs a <freshness>"), patience);
        driver.drop({home.write("timed.xml", patternsOf({pattern("all", "time 100")}).toUtf8())});
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver).size(), 2, patience);
    }

    void javaClassesFollowAFeedAndTheirFailureDoesNotEndIt() {
        if (!LINKWRIGHT_HAS_JAVA) {
            QSKIP("Built without a JDK.");
        }
        const Home home;
        QCOMPARE(QProcess::execute("javac", {"-d", home.path("."), sourcePath("tests/support/java/Chatters.java")}), 0);
        Driver driver(filesIn(home).first(3) << home.path("Chatters.class"));
        listenTo(driver, m_lines);
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.text("feedStatus").contains("3 records have arrived. Records are kept but not checked"), patience);
        driver.click("allowJava");
        driver.click("agree");
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver), QStringList({"Undecided a: line 2", "Undecided a: line 3"}),
                                  patience);
        QTRY_VERIFY_WITH_TIMEOUT(reasons(driver).contains("false small(a)"), patience);

        const auto callInstead = [&](const QString& function) {
            driver.drop({home.write("other.xml", rulesOf({forall("a", "all", call(function, "a"))}).toUtf8())});
        };
        callInstead("exits");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("feedStatus").endsWith("A Java function called System.exit(3)."),
                                 patience);
        callInstead("tiny");
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver).size(), 3, patience);

        // While a class hangs the feed is recorded, and the next edit gets its turn.
        callInstead("hangs");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home.path("hanging")), patience);
        const QByteArray late = rawLine(70, R"("x": 35)");
        send(driver, {late});
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("feedStatus").contains("4 records have arrived."), patience);
        callInstead("small");
        QTRY_COMPARE_WITH_TIMEOUT(listed(driver),
                                  QStringList({"Undecided a: line 2", "Undecided a: line 3", "Undecided a: line 4"}),
                                  patience);
        analysisOf(driver).feed().stop();
        QTRY_VERIFY_WITH_TIMEOUT(driver.state().inputs["rules"].size() == 2, patience);
        QCOMPARE(contentOf(driver.state().inputs["rules"].last().path), m_lines.join() + late);
    }

    void listeningDoesNotRunAClassThatWasNotAllowed() {
        const Home home;
        Driver driver(filesIn(home) << home.write("Unknown.class", "bfunc"));
        listenTo(driver, {});
        QTRY_VERIFY_WITH_TIMEOUT(analysisOf(driver).run() != nullptr, patience);
        driver.settle();
        QVERIFY(!driver.find<QAbstractButton>("askWhy").isEnabled());
        QCOMPARE(errorOf([&] { analysisOf(driver).run()->now->explain({.rule = "r1"}, Progress()); }),
                 "The Java classes have not run. To allow it, choose Run the Classes under Inputs.");
    }
};

LW_REGISTER_TEST(RulesFeedTest)

} // namespace lw::test

#include "rules_feed_test.moc"
