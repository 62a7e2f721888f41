#include "core/store/database.h"
#include "core/store/item_store.h"
#include "tests/app/service/running_service.h"
#include "tests/support/registry.h"

#include <QTcpSocket>
#include <QTest>

namespace lw::test {

/// The order of writes, and what becomes of jobs when the service waits, stops or is killed.
class JobsTest : public QObject {
    Q_OBJECT

    /// While it lives, a write to the organization's file cannot end.
    struct HeldFile {
        explicit HeldFile(const QString& path) : database(path) { database.run("BEGIN EXCLUSIVE"); }

        store::Database database;
    };

    static Call adding(const QString& requirement, const QString& more = {}) {
        return {"AddRequirements", "organization=org" + more, batchOf(requirementsOf({requirement}))};
    }

    static Call building() { return {"BuildModel", "organization=org", batchOf(sixRequirements())}; }

    /// Its search is of 200 million pairs, and ends in no test.
    static Call longJob(const QString& organization, const QString& more = {}) {
        QStringList texts{"A one", "B two"};
        for (int at = 0; at < 20'000; ++at) {
            texts << QStringLiteral("R%1 same").arg(at);
        }
        return {"BuildModelAndCompute", "threshold=0&organization=" + organization + more,
                batchOf(requirementsOf(texts))};
    }

    /// With no limit that the long job could reach first, and pages of which the first comes soon.
    static QJsonObject forLongJobs() { return {{"max_dependencies_job", 2e9}, {"max_dependencies_page", 1000}}; }

    static int storedPages(const RunningService& service) {
        return store::Database(service.folder().path("data/linkwright-jobs.sqlite"))
            .run("SELECT count(*) FROM pages")
            .toInt();
    }

    static int statusOfReading(const RunningService& service, const QString& id) {
        return service.call({"ReqReq", "organization=org&req1=A&req2=" + id}).status;
    }

private slots:
    void aCallbackTellsHowTheJobEnded() {
        CallbackReceiver receiver;
        const RunningService service;
        const Call call{"BuildModelAndCompute", "organization=org&threshold=0&url=" + receiver.url("/a%2520b?key=x=y"),
                        batchOf(sixRequirements())};
        const QString first = service.submit(call);
        QCOMPARE(receiver.next(),
                 QJsonObject(
                     {{"id", first}, {"operation", "AddReqsAndCompute"}, {"code", 200}, {"target", "/a%20b?key=x=y"}}));
        QCOMPARE(service.call({"GetResponse", "organization=org&response=" + first}).status, 200);

        const QString second = service.submit(call);
        const QJsonObject failure = receiver.next();
        QCOMPARE(failure["code"], 403);
        QCOMPARE(failure["error"], "Forbidden");
        QCOMPARE(service.pagesOf(second),
                 QList({QJsonObject{{"status", 403}, {"error", "Forbidden"}, {"message", failure["message"]}}}));
    }

    void writesRunInTheOrderTheyCame() {
        const RunningService service;
        QStringList jobs{service.submit(building())};
        for (int count = 0; count < 20; ++count) {
            jobs << service.submit(adding(QStringLiteral("N%1 new").arg(count)));
        }
        QCOMPARE(service.pagesOf(jobs.last()).first()["status"], 200);
        QCOMPARE(jobs.removeDuplicates(), 0);
        const store::ProjectState state = service.stateOf("org");
        QCOMPARE(state.items->rows().size(), 26U);
        for (int count = 0; count < 20; ++count) {
            QCOMPARE(state.items->rows()[6 + count].item.key.id, QStringLiteral("N%1").arg(count));
        }
    }

    void aWriteThatWaitsTooLongFailsWhileReadsGoOn() {
        const RunningService service(QJsonObject{{"max_waiting_time_seconds", 0.05}});
        service.run(building());
        std::optional<HeldFile> held(service.pathOf("org"));
        const QString slow = service.submit(adding("N new"));
        QCOMPARE(service.run(adding("M more"))["status"], 423);
        QCOMPARE(service.call({"DeleteOrganizationData", "organization=org"}).json["error"], "Locked");

        QCOMPARE(service.call({"GetResponse", "organization=org&response=" + slow}).status, 423);
        QCOMPARE(statusOfReading(service, "B"), 200);
        QCOMPARE(statusOfReading(service, "N"), 404);
        QCOMPARE(pairsIn(service.run({"ReqOrganization", "organization=org&req=A&threshold=0"})).size(), 5);
        QCOMPARE(service.run({"BuildModel", "organization=other", batchOf(sixRequirements())}, "other")["status"], 200);
        QCOMPARE(service.call({"DeleteOrganizationResponses", "organization=org"}).status, 200);
        const Answer info = service.call({"GetOrganizationInfo", "organization=org"});
        QCOMPARE(info.json["current_executions"][0]["id"], slow);

        held.reset();
        QCOMPARE(service.pagesOf(slow).first()["status"], 200);
        QCOMPARE(statusOfReading(service, "N"), 200);
        QCOMPARE(statusOfReading(service, "M"), 404);
    }

    void aFullQueueRefusesAtOnce() {
        const RunningService service(QJsonObject{{"max_jobs", 6}, {"max_body_megabytes", 1}});
        service.run(building());
        const HeldFile held(service.pathOf("org"));
        Call large = adding("N new");
        large.body = large.body.leftJustified(1'000'000);
        for (int count = 0; count < 4; ++count) {
            service.submit(large);
        }
        QCOMPARE(service.call(large).status, 503);
        awaitCondition([&] { return service.call(adding("N new")).text("message").contains("max_jobs"); });
        QCOMPARE(service.call({"GetOrganizationInfo", "organization=org"}).json["current_executions"].toArray().size(),
                 6);
    }

    void afterAKillFinishedJobsAreThereAndOthersSaySo() {
        CallbackReceiver receiver;
        RunningService service(QJsonObject{{"max_dependencies_page", 10}});
        const QString finished =
            service.submit({"BuildModelAndCompute", "organization=org&threshold=0", batchOf(sixRequirements())});
        awaitCondition(
            [&] { return service.call({"GetResponse", "organization=org&response=" + finished}).status == 200; });
        std::optional<HeldFile> held(service.pathOf("org"));
        const QString cut = service.submit(adding("N new", "&url=" + encoded(receiver.url())));
        service.kill();
        held.reset();
        service.start();

        QCOMPARE(pairsIn(service.pagesOf(finished).first()).size(), 5);
        const QJsonObject page = service.pagesOf(cut).first();
        QCOMPARE(page["status"], 500);
        QCOMPARE(page["message"], "The work was cut short, as the service stopped. Nothing was changed.");
        QCOMPARE(receiver.next()["message"], page["message"]);
        QCOMPARE(statusOfReading(service, "B"), 200);
        QCOMPARE(statusOfReading(service, "N"), 404);
    }

    void aJobThatWasSavedJustBeforeAKillHasSucceeded() {
        RunningService service;
        service.run(building());
        std::optional<HeldFile> held(service.pathOf("org"));
        const QString job = service.submit(adding("N new"));
        std::optional<HeldFile> heldJobs(service.folder().path("data/linkwright-jobs.sqlite"));
        held.reset();
        awaitCondition([&] { return statusOfReading(service, "N") == 200; });
        service.kill();
        heldJobs.reset();
        service.start();
        QCOMPARE(service.pagesOf(job), QList({QJsonObject{{"status", 200}}}));
    }

    void aBuildThatWasKilledLeavesNoModel() {
        RunningService service;
        service.kill();
        QVERIFY(QFile(service.pathOf("org")).open(QIODevice::WriteOnly));
        service.start();
        QCOMPARE(service.call({"GetOrganizationInfo", "organization=org"}).status, 404);
        QCOMPARE(service.run(building())["status"], 200);
    }

    void terminationLeavesNoJobOpen() {
        CallbackReceiver receiver;
        RunningService service;
        service.run(building());
        std::optional<HeldFile> held(service.pathOf("org"));
        const QString job = service.submit(adding("N new", "&url=" + encoded(receiver.url())));
        service.sendTermination();
        held.reset();
        QCOMPARE(service.awaitEnd(), 0);
        QVERIFY(service.log().endsWith("Stopped.\n"));
        QVERIFY(service.log().contains("Job " + job));
        QVERIFY(!QFile::exists(service.pathOf("org") + ".lock"));
        service.start();
        // On a very slow machine it may have been cut short, but all that tell of it agree.
        const int code = receiver.next()["code"].toInt();
        QCOMPARE(service.pagesOf(job).first()["status"], code);
        QCOMPARE(statusOfReading(service, "N"), code == 200 ? 200 : 404);
    }

    void aSearchThatIsCutShortGivesNoPartOfItsPairs_data() {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("killed") << true;
        QTest::newRow("terminated") << false;
    }

    void aSearchThatIsCutShortGivesNoPartOfItsPairs() {
        QFETCH(const bool, isKilled);
        CallbackReceiver receiver;
        RunningService service(forLongJobs());
        const QString job = service.submit(longJob("org", "&url=" + encoded(receiver.url())));
        awaitCondition([&] { return storedPages(service) > 0; });
        QCOMPARE(service.run(adding("N new"))["status"], 200);
        if (isKilled) {
            service.kill();
        } else {
            service.sendTermination();
            QCOMPARE(service.awaitEnd(), 0);
        }
        service.start();
        const QList<QJsonObject> pages = service.pagesOf(job);
        QCOMPARE(pages.size(), 1);
        QVERIFY(
            pages[0]["message"].toString().contains("cut short, as the service stopped. The job's changes were saved"));
        QCOMPARE(statusOfReading(service, "N"), 200);
        QVERIFY(!isKilled || receiver.next().value("code").toInt() == 500);
    }

    void longSearchesHoldUpNoBriefOneAndEndWithClearing() {
        RunningService service(forLongJobs());
        QStringList jobs;
        for (const char* organization : {"org", "b", "c", "d"}) {
            jobs << service.submit(longJob(organization));
        }
        awaitCondition([&] { return service.log().count(": built") == 4; });
        QCOMPARE(service.run({"ReqOrganization", "organization=org&req=A&threshold=0.5"})["status"], 200);
        QCOMPARE(service.call({"GetResponse", "organization=org&response=" + jobs[0]}).status, 423);
        QCOMPARE(service.call({"ClearDatabase"}).status, 200);
        for (const QString& job : jobs) {
            service.awaitLog("Job " + job);
        }
        QCOMPARE(service.call({"GetResponse", "organization=org&response=" + jobs[0]}).status, 404);
        awaitCondition([&] { return storedPages(service) == 0; });
    }

    void unreadResponsesHaveALimit() {
        const RunningService service(QJsonObject{{"max_responses_megabytes", 1}});
        QVERIFY(service.run(longJob("org"))["message"].toString().contains("max_responses_megabytes"));
        QCOMPARE(service.run({"ReqOrganization", "organization=org&req=A&threshold=0&maxNumber=5"})["status"], 200);
    }

    void anEndThatCannotBeStoredIsStoredLater() {
        CallbackReceiver receiver;
        const RunningService service;
        const store::Database jobs(service.folder().path("data/linkwright-jobs.sqlite"));
        jobs.run("CREATE TRIGGER no_room BEFORE INSERT ON pages BEGIN SELECT raise(ABORT, 'no room'); END");
        Call call = building();
        call.query += "&url=" + encoded(receiver.url());
        const QString job = service.submit(call);
        QCOMPARE(receiver.next()["code"], 200);
        const Call next{"GetResponse", "organization=org&response=" + job};
        awaitCondition([&] { return service.call(next).status == 503; });
        jobs.run("DROP TRIGGER no_room");
        awaitCondition([&] { return service.call(next).body == R"({"status":200})"; });
    }

    void aClientThatNeverFinishesDoesNotHoldUpTheEnd() {
        RunningService service;
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, quint16(service.port()));
        socket.write("GET / HTTP/1.1\r\nX-Slow: ");
        QVERIFY(socket.waitForBytesWritten(-1));
        QCOMPARE(service.call({"/"}).status, 200);
        service.sendTermination();
        awaitCondition([&] {
            if (socket.state() == QAbstractSocket::ConnectedState) {
                socket.write("x");
                socket.flush();
            }
            return service.log().endsWith("Stopped.\n");
        });
        QCOMPARE(service.awaitEnd(), 0);
    }

    void oldResponsesArePurged() {
        RunningService service;
        const QString old = service.submit(building());
        service.awaitLog("Job " + old);
        const QString recent = service.submit(adding("N new"));
        service.awaitLog("Job " + recent);
        service.kill();
        {
            const store::Database jobs(service.folder().path("data/linkwright-jobs.sqlite"));
            jobs.run("UPDATE jobs SET end_time = end_time - 86400000 * iif(operation = 'BuildModel', 7.1, 6.9)");
        }
        service.start();
        QCOMPARE(service.call({"GetResponse", "organization=org&response=" + old}).status, 404);
        QCOMPARE(service.pagesOf(recent).size(), 1);

        service.kill();
        service.configure({{"keep_responses_days", 1e-6}});
        service.start();
        const QString brief = service.submit(adding("M more"));
        service.awaitLog("Old responses purged: 1.");
        QCOMPARE(service.call({"GetResponse", "organization=org&response=" + brief}).status, 404);
        QCOMPARE(statusOfReading(service, "M"), 200);
    }
};

LW_REGISTER_TEST(JobsTest)

} // namespace lw::test

#include "jobs_test.moc"
