#include "core/engines/rf2/ids/file_ledger.h"
#include "core/engines/rf2/ids/id_service.h"
#include "core/engines/rf2/ids/issue_ids.h"
#include "tests/core/engines/rf2/definitions.h"
#include "tests/core/engines/rf2/ids/mock_id_service.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QScopeGuard>
#include <QSslKey>
#include <QTest>

namespace lw::rf2 {

class IssueIdsTest : public QObject {
    Q_OBJECT

    using Reply = test::MockIdService::Reply;
    static constexpr Namespace space = Namespace::International;

    std::unique_ptr<test::Scratch> m_folder;
    std::unique_ptr<test::MockIdService> m_mock;
    std::vector<Row> m_previous;
    std::vector<Row> m_beta;

    /// The item numbers of the rows' ids, or the error.
    QString issue(IdSource& source, const QString& definition, const Progress& progress = Progress()) {
        std::vector<Row> rows = test::classifiedRows(definition);
        FileLedger ledger(m_folder->path("ledger"));
        const QString error = test::errorOf([&] {
            issueIds(rows, {}, {source, ledger, space, *test::releaseOf(m_previous), *test::releaseOf(m_beta), {}},
                     progress);
        });
        QStringList items;
        std::ranges::transform(rows, std::back_inserter(items),
                               [](const Row& row) { return toText(row.id).chopped(row.id == Sctid::None ? 0 : 3); });
        return error.isEmpty() ? items.join(u' ') : error;
    }

    QString issue(const QString& source, const QString& definition) {
        return issue(*makeIdSource(source, space, {}, Progress()), definition);
    }

    IdService service(const QString& password = "s3cret", int jobMilliseconds = 60'000) const {
        const Patience patience{.job = std::chrono::milliseconds(jobMilliseconds),
                                .pause = std::chrono::milliseconds(1)};
        return {m_mock->address(), space, {"ann", password}, patience};
    }

    QString fromService(const QString& definition) {
        IdService source = service();
        return issue(source, definition);
    }

    /// Returns the first ids that the mock gives out.
    static std::vector<Sctid> drawnIds(quint64 count) {
        std::vector<Sctid> ids;
        for (quint64 item = 77'000'001; ids.size() < count; ++item) {
            ids.push_back(relationshipId(item, space));
        }
        return ids;
    }

    void replaceReplies(const QString& pathEnd, const Reply& replacement) {
        m_mock->tamper = [=](const QString& path, Reply& reply) {
            reply = path.endsWith(pathEnd) ? replacement : reply;
        };
    }

private slots:
    void init() {
        m_folder = std::make_unique<test::Scratch>();
        m_mock = std::make_unique<test::MockIdService>();
        m_previous.clear();
        m_beta.clear();
    }

    void countsInRowOrderPastIdsInUse() {
        m_previous = test::publishedRows("0:i", test::someConcept, 2);
        QCOMPARE(issue("counter:1001", "2:a ;1:c b"), "1004 1003 1001");
    }

    void neverDrawsASecondIdForARow() {
        QCOMPARE(issue("counter:500", "1:b c"), "500 501");
        QCOMPARE(issue("counter:500", "1:a ;3:c"), "502 501");
        QCOMPARE(issue("counter:500", "1:a b c ;2:c"), "502 500 501 503");
    }

    void doesNotRecallAnIdThatWasPublishedSince() {
        QCOMPARE(issue("counter:1001", "1:a"), "1001");
        m_previous = test::publishedRows("1:a");
        QCOMPARE(issue("counter:1001", "2:a"), "1002");
    }

    void writesOverALineThatACrashCutShort() {
        QCOMPARE(issue("counter:500", "1:a"), "500");
        m_folder->write("ledger", test::contentOf(m_folder->path("ledger")) + "counter:500\t0\t1001");
        QCOMPARE(issue("counter:500", "1:a b"), "500 501");
        QCOMPARE(FileLedger(m_folder->path("ledger")).entries().size(), 2U);
    }

    void readsALedgerThatAnEditorHasSaved() {
        QCOMPARE(issue("counter:500", "1:b"), "500");
        QByteArray ledger = test::contentOf(m_folder->path("ledger")).replace("\t0\t", " \t0\t ");
        m_folder->write("ledger", "\xEF\xBB\xBF" + ledger.replace("\n", "\r\n\r\n"));
        QCOMPARE(issue("counter:500", "1:a b"), "501 500");
        QCOMPARE(FileLedger(m_folder->path("ledger")).entries().size(), 2U);
    }

    void letsOneRunAtATimeUseALedger() {
        FileLedger other(m_folder->path("ledger"));
        other.entries();
        QVERIFY(issue("counter:500", "1:a").contains("in use by another run"));
    }

    void takesIdsFromAList() {
        const QString list =
            "list:" + m_folder->write("ids.txt", "\xEF\xBB\xBFsctid\r\n1002024\r\n\r\n 1001028 # spare\r\n");
        QVERIFY(issue(list, "1:a b c").contains("needs 3, and the list has 2 left."));
        QCOMPARE(issue(list, "1:a b"), "1002 1001");
        m_folder->write("ids.txt", "1002024\n1001027\n");
        QVERIFY(test::errorOf([&] {
                    issue(list, "1:a");
                }).endsWith("ids.txt:2: 1001027 cannot be used as a new id: its check digit is wrong."));
    }

    void knowsAListByItsIdsWhereverItLies() {
        QCOMPARE(issue("list:" + m_folder->write("ids.txt", "1001028\n1002024\n"), "1:b"), "1001");
        QCOMPARE(issue("list:" + m_folder->write("moved.txt", "1001028\n1002024\n"), "1:a b"), "1002 1001");
    }

    void neverGivesOneIdToTwoTriples() {
        QCOMPARE(issue("counter:500", "1:a b"), "500 501");
        QCOMPARE(issue("counter:501", "1:a b"), "502 503");
    }

    void assumesNoSource() {
        QVERIFY(test::errorOf([&] { issue("", "1:a"); }).contains("needs a source of new ids"));
    }

    void adoptsTheIdsOfABetaRelease() {
        m_beta = test::publishedRows("1:a x ;2:a");
        QCOMPARE(issue("counter:1001", "0:a b ;1:a"), "1003 1004 1001");
    }

    void remembersTheIdsThatItAdopted() {
        QCOMPARE(issue("counter:500", "1:a"), "500");
        m_beta = test::publishedRows("1:a");
        QCOMPARE(issue("counter:500", "1:a"), "1001");
        m_beta.clear();
        QCOMPARE(issue("counter:500", "1:a"), "1001");
    }

    void keepsARehearsalOutOfAReleaseMadeWithTheService() {
        QCOMPARE(issue("counter:1001", "1:a b"), "1001 1002");
        QCOMPARE(fromService("1:a b"), "77000001 77000002");
        m_beta = test::publishedRows("1:a b");
        QVERIFY(fromService("1:a b").contains("it was issued by another source, counter:1001"));
    }

    void recordsItsRequestsBeforeSendingThem() {
        QByteArray atFirstCall;
        m_mock->tamper = [&](const QString& path, Reply&) {
            atFirstCall = path == u"/login" ? test::contentOf(m_folder->path("ledger")) : atFirstCall;
        };
        QCOMPARE(fromService("1:a"), "77000001");
        QVERIFY(atFirstCall.contains(m_mock->issued.firstKey().toUtf8()));
        m_mock->calls.clear();
        QCOMPARE(fromService("1:a"), "77000001");
        QCOMPARE(m_mock->calls, QStringList());
    }

    void outlastsSlowJobsAndExpiringTokens() {
        m_mock->slowLooks = 5;
        m_mock->callsPerToken = 3;
        QCOMPARE(fromService("1:a b"), "77000001 77000002");
        QCOMPARE(m_mock->calls.count("/login"), 3);
    }

    void triesAgainAfterADroppedConnection() {
        int drops = 4;
        m_mock->tamper = [&](const QString& path, Reply& reply) {
            reply.status = path.endsWith(u"generate") && drops-- > 0 ? 0 : reply.status;
        };
        QCOMPARE(fromService("1:a b"), "77000001 77000002");
        QCOMPARE(m_mock->issued.size(), 2);
    }

    void stopsAtAFailureAndResumesWithTheSameIds_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* path, int status, const char* body, const char* message) {
            QTest::newRow(name) << path << status << QByteArray(body) << message;
        };
        row("dropped", "records", 0, "", "cannot be reached");
        row("bad request", "generate", 400, R"({"message":"No such partition, token-1"})",
            "400: \"No such partition, ***\"");
        row("no right", "generate", 403, "{}", "permission to use the namespace");
        row("no right, as Java says it", "generate", 401, "{}", "permission to use the namespace");
        row("redirect", "login", 307, "", "does not follow redirects");
        row("failed job", "jobs/7", 200, R"({"status":"3","log":"Unknown partition"})",
            "job 7 failed: \"Unknown partition\"");
        row("no records", "records", 200, "null", "did not return 2 of the 2 ids");
        row("web page", "generate", 200, "<html>", "other than JSON");
    }

    void stopsAtAFailureAndResumesWithTheSameIds() {
        QFETCH(QString, path);
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, message);
        replaceReplies(path, {status, body});
        const QString error = fromService("1:a b");
        QVERIFY2(error.contains(message) && !error.contains("token-"), qPrintable(error));
        QVERIFY(m_mock->calls.count("/login") <= 2 && !m_mock->calls.contains("/elsewhere"));
        m_mock->tamper = {};
        QCOMPARE(fromService("1:a b"), "77000001 77000002");
        QCOMPARE(m_mock->issued.size(), 2);
    }

    void checksEachIdThatTheServiceGives() {
        const auto giving = [&](const QByteArray& id) {
            m_mock->tamper = [=, this](const QString&, Reply& reply) {
                reply.body.replace(toText(relationshipId(quint64(77'000'000 + m_mock->issued.size()), space)).toUtf8(),
                                   id);
            };
            return fromService("1:a");
        };
        m_previous = test::publishedRows("0:i");
        QVERIFY(giving("1001027").contains("check digit is wrong"));
        QVERIFY(giving("116680003").contains("partition is 00"));
        QVERIFY(giving("1001028").contains("it is already in use"));
    }

    void asksAnewOnlyForTheIdThatWasUnusable() {
        for (const char* unusable : {"1001027", "nonsense"}) {
            init();
            m_mock->tamper = [unusable](const QString&, Reply& reply) {
                reply.body.replace(toText(relationshipId(77'000'001, space)).toUtf8(), unusable);
            };
            QVERIFY(fromService("1:a b").contains("Try again to request another"));
            QCOMPARE(fromService("1:a b"), "77000003 77000002");
        }
    }

    void givesUpOnAWrongPasswordOrAnEndlessJob() {
        IdService stranger = service("wrong");
        QVERIFY(issue(stranger, "1:a").contains("Check the user name and the password"));
        m_mock->slowLooks = 1'000'000;
        IdService impatient = service("s3cret", 30);
        QVERIFY(issue(impatient, "1:a").contains("did not finish job 7 in time"));
    }

    void canBeCancelledWhileTheServiceIsSilent() {
        const Progress progress;
        m_mock->tamper = [&](const QString&, Reply& reply) {
            reply.status = -1;
            progress.cancel();
        };
        const std::array requests{QUuid::createUuid()};
        QVERIFY(attempt([&] { service().draw(requests, {}, progress); }).cancelled);
    }

    void publishesOnlyIdsThatAreAssigned() {
        fromService("1:a b c d");
        QVERIFY(m_mock->published.isEmpty());
        const std::vector<Sctid> ids = drawnIds(4);
        service().publish(std::span(ids).first(1), Progress());
        m_mock->states[toText(ids[1])] = "Deprecated";
        m_mock->states[toText(ids[2])] = "Available";
        const Publication second = service().publish(ids, Progress());
        QCOMPARE(m_mock->published, (QStringList{toText(ids[0]), toText(ids[3])}));
        QCOMPARE(describe(second),
                 "Marked 1 id as published. 1 id was published already. 1 deprecated id was left alone.");
        QVERIFY(test::errorOf([&] {
                    requireNoneRefused(second, "service");
                }).contains(toText(ids[2]) + ", is Available instead of Assigned"));
    }

    void finishesPublishingWhoseAnswerWasLost() {
        fromService("1:a b");
        int drops = 2;
        m_mock->tamper = [&](const QString& path, Reply& reply) {
            reply.status = path.endsWith(u"publish") && drops-- > 0 ? 0 : reply.status;
        };
        QCOMPARE(service().publish(drawnIds(2), Progress()).published, drawnIds(2));
        QVERIFY(m_mock->calls.count("/sct/bulk/publish") > 1);
        m_mock->calls.clear();
        QCOMPARE(service().publish(drawnIds(2), Progress()).newlyPublished, 0);
        QCOMPARE(m_mock->calls, (QStringList{"/login", "/sct/bulk/ids"}));
    }

    void saysSoIfTheServiceDoesNotPublish() {
        fromService("1:a");
        replaceReplies("/ids",
                       {200, R"([{"sctid":")" + toText(drawnIds(1)[0]).toUtf8() + R"(","status":"Assigned"}])"});
        m_mock->states.clear();
        QVERIFY(test::errorOf([&] { service().publish(drawnIds(1), Progress()); }).contains("job 7 failed"));
    }

    void neverShowsTheAnswerToAFailedLogin() {
        IdService stranger = service("Zq-secret");
        const QString error = issue(stranger, "1:a");
        QVERIFY2(error.contains("refused the login with status 401") && !error.contains("Zq"), qPrintable(error));
    }

    void speaksHttpsOnlyToAServiceThatItTrusts() {
        QCOMPARE(
            QProcess::execute("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                          "-nodes", "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1",
                                          "-keyout", m_folder->path("key"), "-out", m_folder->path("certificate")}),
            0);
        const QSslConfiguration usual = QSslConfiguration::defaultConfiguration();
        QSslConfiguration server = usual;
        server.setLocalCertificate(QSslCertificate(test::contentOf(m_folder->path("certificate"))));
        server.setPrivateKey(QSslKey(test::contentOf(m_folder->path("key")), QSsl::Ec));
        server.setPeerVerifyMode(QSslSocket::VerifyNone);
        m_mock = std::make_unique<test::MockIdService>(server);
        QVERIFY(m_mock->address().startsWith(u"https://"));
        QVERIFY(fromService("1:a").contains("cannot be reached"));
        QCOMPARE(m_mock->calls, QStringList());

        QSslConfiguration trusting = usual;
        trusting.setCaCertificates({server.localCertificate()});
        QSslConfiguration::setDefaultConfiguration(trusting);
        const auto restore = qScopeGuard([&] { QSslConfiguration::setDefaultConfiguration(usual); });
        QCOMPARE(fromService("1:a"), "77000001");
        QCOMPARE(service().publish(drawnIds(1), Progress()).newlyPublished, 1);
    }

    // The check looks only at the text, so nothing here can open a connection.
    void refusesUnsafeAddressesFromTheirTextAlone() {
        const auto errorAt = [](const char* address) { return test::errorOf([&] { checkedServiceAddress(address); }); };
        QVERIFY(errorAt("http://cis.invalid/api").contains("password unencrypted"));
        QVERIFY(errorAt("http://127.0.0.1.invalid/api").contains("password unencrypted"));
        QVERIFY(errorAt("http://ids.invalid/axis2/services/id_generator").contains("SOAP"));
        QVERIFY(errorAt("https://ann:s3cret@cis.invalid/api").contains("Use https://cis.invalid/api,"));
        QCOMPARE(checkedServiceAddress("https://cis.invalid/api/"), QUrl("https://cis.invalid/api"));
        QCOMPARE(errorAt("http://localhost:3000/api") + errorAt("http://[::1]/api"), "");
    }
};

LW_REGISTER_TEST(IssueIdsTest)

} // namespace lw::rf2

#include "issue_ids_test.moc"
