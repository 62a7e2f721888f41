#include "app/service/bodies.h"
#include "app/service/failure.h"
#include "app/service/guards.h"
#include "tests/app/service/running_service.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QDirIterator>
#include <QTest>

namespace lw::test {

/// Whatever concerns another host is asked of the guards alone, which open no connection.
class GuardsTest : public QObject {
    Q_OBJECT

    static constexpr const char* token = "an-invented-token-0123";

    static int codeOf(const std::function<void()>& work) {
        const service::Ending ending = service::endingOf(work);
        return ending ? int(ending->code()) : 200;
    }

private slots:
    void anotherAddressNeedsAToken() {
        for (const char* address : {"0.0.0.0", "::", "192.0.2.1"}) {
            QVERIFY(errorOf([&] { service::Guards({.address = address}); }).contains("needs an access token"));
            QCOMPARE(errorOf([&] { service::Guards({.address = address, .token = token}); }), "");
        }
        QCOMPARE(errorOf([] { service::Guards({.address = "::1"}); }), "");
        QVERIFY(errorOf([] { service::Guards({.address = ""}); }).contains("not an IP address"));
    }

    void callbacksGoOnlyWhereAllowed_data() {
        QTest::addColumn<int>("code");
        for (const char* url :
             {"http://localhost/x", "HTTP://LocalHost:8080/x?a=b", "https://127.0.0.1/", "http://[::1]:9/",
              "http://tracker.example:1234/", "https://ci.example/", "http://user:pw@ci.example:443/"}) {
            QTest::newRow(url) << 200;
        }
        for (const char* url :
             {"http://other.example/", "http://192.0.2.1/", "http://[2001:db8::1]/", "http://0.0.0.0/",
              "http://ci.example/", "http://localhost.other.example/", "http://127.0.0.1.other.example/",
              "http://localhost@other.example/", "http://other.example#@localhost/",
              "http://other.example\\@localhost/", "http://a.tracker.example/", "http://localhost/a\r\nX: y",
              "file:///x", "localhost/x", "http:///x"}) {
            QTest::newRow(qPrintable(encoded(url))) << 400;
        }
    }

    void callbacksGoOnlyWhereAllowed() {
        QFETCH(const int, code);
        const QString url = QUrl::fromPercentEncoding(QTest::currentDataTag());
        const service::Guards guards({.address = "127.0.0.1", .callbackHosts = {"Tracker.example", "ci.example:443"}});
        QCOMPARE(codeOf([&] { guards.callbackAddress(url); }), code);
    }

    void theHostHeaderMustNameTheService() {
        const service::Guards guards({.address = "127.0.0.1", .hostNames = {"similar.example"}});
        const auto codeFor = [&](const QByteArrayList& hosts) {
            service::Caller caller{.localAddress = "::ffff:192.0.2.7"};
            for (const QByteArray& host : hosts) {
                caller.headers.insert("host", host);
            }
            return codeOf([&] { guards.admit(caller, service::Guards::Target::Route); });
        };
        for (const char* host :
             {"localhost", "LOCALHOST:9404", "127.0.0.1:1", "[::1]:9404", "192.0.2.7:9404", "similar.example"}) {
            QVERIFY2(codeFor({host}) == 200, host);
        }
        for (const char* host :
             {"", "other.example", "localhost.other.example", "a@localhost", "localhost/x", "192.0.2.8"}) {
            QVERIFY2(codeFor({host}) == 403, host);
        }
        QCOMPARE(codeFor({}), 403);
        QCOMPARE(codeFor({"localhost", "localhost"}), 403);
    }

    void webPagesAreRefused() {
        const RunningService service;
        QVERIFY(service.log().contains("Serving http://127.0.0.1:"));
        service.run({"BuildModel", "organization=org", batchOf(sixRequirements())});
        const QMap<QByteArray, QByteArray> signs{{"Origin", "null"},
                                                 {"Sec-Fetch-Site", "same-site"},
                                                 {"Referer", "http://page.example/"},
                                                 {"Host", "page.example"}};
        for (const auto& [name, value] : signs.asKeyValueRange()) {
            const Answer answer = service.call({.route = "ClearDatabase", .headers = {{name, value}}});
            QCOMPARE(answer.json["error"], "Forbidden");
            QVERIFY(!answer.headers.contains("Access-Control-Allow-Origin"));
        }
        QCOMPARE(service.call({.route = "/", .headers = {{"Sec-Fetch-Site", "cross-site"}}}).status, 200);

        // The body of a refused request is never taken for a request of its own.
        const QByteArray inner = "DELETE /upc/similarity-detection/ClearDatabase HTTP/1.1\r\nHost: localhost\r\n\r\n";
        const QByteArray answers = service.exchange(
            "PUT / HTTP/1.1\r\nHost: localhost\r\nOrigin: null\r\nContent-Length: " + QByteArray::number(inner.size()) +
            "\r\n\r\n" + inner);
        QCOMPARE(answers.count("HTTP/1.1 "), 1);
        QVERIFY(answers.contains("Connection: close"));
        QCOMPARE(service.call({"GetOrganizationInfo", "organization=org"}).status, 200);
    }

    void aTokenIsAskedOfEveryRequest() {
        const Scratch folder;
        const RunningService service({}, {"--token-file", folder.write("token", QByteArray(token) + "\r\n")});
        const auto statusWith = [&](const QByteArray& authorization) {
            return service.call({.route = "ClearDatabase", .headers = {{"Authorization", authorization}}}).status;
        };
        QCOMPARE(service.call({"BuildModel", "organization=org", QByteArray(2'000'000, ' ')}).status, 401);
        QCOMPARE(service.call({"/openapi.json"}).status, 401);
        QCOMPARE(statusWith("Bearer " + QByteArray(token).chopped(1)), 401);
        QCOMPARE(statusWith("Bearer"), 401);
        QCOMPARE(statusWith("bearer " + QByteArray(token)), 200);
        QCOMPARE(statusWith("Basic " + ("anyone:" + QByteArray(token)).toBase64()), 200);
        QVERIFY(!service.log().contains(token));
        QVERIFY(!QFileInfo(service.folder().path("data")).permission(QFile::ExeOther));
        QVERIFY(
            refusalOf(folder, {"--port", "0", "--token-file", folder.write("short", "abc")}).contains("16 to 1024"));
    }

    void aRedirectedCallbackGoesNoFurther() {
        const CallbackReceiver elsewhere;
        CallbackReceiver receiver(elsewhere.url());
        RunningService service;
        service.submit(
            {"BuildModel", "organization=org&url=" + encoded(receiver.url("/moved")), batchOf(sixRequirements())});
        QCOMPARE(receiver.next()["code"], 200);
        service.awaitLog("answered 307. Redirects are not followed.");
        QCOMPARE(elsewhere.count(), 0);
    }

    void namesAreNeverPathsAndDeletingSparesOtherFiles() {
        RunningService service;
        const QStringList names{"../../outside",   "/", ".", "Team", "team", "a/b", "a_b", "x\nforged",
                                QString(900, u'ü')};
        for (const QString& name : names) {
            const Call build{"BuildModel", "organization=" + encoded(name), batchOf(sixRequirements())};
            QCOMPARE(service.run(build, name)["status"], 200);
        }
        QVERIFY(!service.log().contains("\nforged"));
        const QString folder = service.folder().path("data/organizations");
        QCOMPARE(QDir(folder).entryList({"*.linkwright"}).size(), names.size());
        QVERIFY(QFile::copy(service.pathOf("Team"), folder + "/my copy.linkwright"));
        service.folder().write("data/notes.txt", "mine");
        service.kill();
        service.start();
        for (const QString& name : names) {
            QCOMPARE(service.call({"GetOrganizationInfo", "organization=" + encoded(name)}).text("name"), name);
        }
        QCOMPARE(service.call({"ClearDatabase"}).status, 200);
        service.sendTermination();
        QCOMPARE(service.awaitEnd(), 0);

        QStringList left;
        for (QDirIterator file(service.folder().path("."), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();) {
            left << QFileInfo(file.next()).fileName();
        }
        left.sort();
        QCOMPARE(left, QStringList({"linkwright-jobs.sqlite", "log", "my copy.linkwright", "notes.txt"}));
    }

    void whatIsPastALimitIsRefused() {
        const RunningService service(
            QJsonObject{{"max_body_megabytes", 1}, {"max_organizations", 1}, {"max_dependencies_job", 14}});
        const QByteArray large(1024 * 1024 + 1, ' ');
        QCOMPARE(service.call({"BuildModel", "organization=org", large}).json["status"], "413");
        const QByteArray head =
            "POST /upc/similarity-detection/BuildModel?organization=org HTTP/1.1\r\nHost: localhost\r\n";
        for (const QByteArray& rest : {QByteArray("Content-Length: 99999999999\r\n\r\n"),
                                       QByteArray("Content-Length: 2000000\r\nExpect: 100-continue\r\n\r\n"),
                                       QByteArray("Transfer-Encoding: chunked\r\n\r\n" +
                                                  QByteArray::number(large.size(), 16) + "\r\n" + large)}) {
            QVERIFY2(service.exchange(head + rest).startsWith("HTTP/1.1 413"), rest.left(30));
        }
        QCOMPARE(service.call({"BuildModel", "organization=org", QByteArray(30'000'000, ' ')}).status, 413);
        QVERIFY(service.exchange(head + QByteArray("X-Filler: 0123456789\r\n").repeated(4000)).contains("64 KiB"));
        QCOMPARE(service.call({"ReqReq", "req1=" + QString(9000, u'a')}).json["status"], "414");

        const QJsonObject page =
            service.run({"BuildModelAndCompute", "organization=org&threshold=0", batchOf(sixRequirements())});
        QCOMPARE(page["status"], 400);
        QVERIFY(page["message"].toString().endsWith("changes were saved; only its pairs are missing."));
        const Call second{"BuildModel", "organization=second", batchOf(sixRequirements())};
        QCOMPARE(service.run(second, "second")["status"], 403);
        QCOMPARE(service.call({"DeleteOrganizationData", "organization=org"}).status, 200);
        QCOMPARE(service.run(second, "second")["status"], 200);
    }

    void aBodyOfTooManyValuesIsRefusedUnread() {
        const QByteArray json = "{\"a\": \"\\\"\", \"dependencies\": [" + QByteArray("0,").repeated(20'000'000) + "0]}";
        QCOMPARE(codeOf([&] { service::readBody(json, service::BodyKind::Batch); }), 413);
    }

    void aSecondServiceSharesNeitherPortNorFolder() {
        const RunningService service;
        QVERIFY(refusalOf(service.folder(), {"--port", "0"}).contains("in use by another running service"));
        QVERIFY(refusalOf(service.folder(), {"--port", QString::number(service.port()), "--data", "other"})
                    .contains("Cannot listen"));
    }
};

LW_REGISTER_TEST(GuardsTest)

} // namespace lw::test

#include "guards_test.moc"
