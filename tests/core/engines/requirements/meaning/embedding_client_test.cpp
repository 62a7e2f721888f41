#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/engines/requirements/embeddings/embedding_client.h"
#include "core/engines/requirements/embeddings/embedding_text.h"
#include "tests/core/engines/requirements/meaning/mock_embeddings.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QNetworkProxy>
#include <QScopeGuard>
#include <QTest>

namespace lw::test {

using namespace std::chrono_literals;

class EmbeddingClientTest : public QObject {
    Q_OBJECT

    using Vectors = std::vector<requirements::Embedding>;
    using Reply = MockEmbeddings::Reply;

    static constexpr requirements::EmbeddingPatience eager{.pause = 1ms};

    static Vectors fetched(const requirements::EmbeddingClient& client, const QStringList& texts = {"one", "two"},
                           const Progress& progress = Progress()) {
        Vectors all(texts.size());
        client.fetch(
            texts, [&](qsizetype first, const Vectors& vectors) { std::ranges::copy(vectors, all.begin() + first); },
            progress);
        return all;
    }

private slots:
    void anAddressIsCompleted() {
        const auto endpoint = [](const QString& text) { return requirements::embeddingsEndpoint(text).toString(); };
        for (const QString end : {"", "/", "/v1", "/v1/", "/v1/embeddings", "/v1/embeddings/ "}) {
            QCOMPARE(endpoint("http://localhost:1" + end), "http://localhost:1/v1/embeddings");
        }
        QCOMPARE(endpoint("https://[::1]/llama"), "https://[::1]/llama/v1/embeddings");
        QCOMPARE(endpoint("https://[::1]/v1beta/openai/"), "https://[::1]/v1beta/openai/embeddings");
        for (const QString bad : {"", "localhost:11434", "file:///v1", "http://", "http://ann:s3cret@localhost",
                                  "http://localhost/?key=s3cret", "http://localhost#s3cret"}) {
            const QString message = errorOf([&] { endpoint(bad); });
            QVERIFY2(message.contains("address") && !message.contains("s3cret"), qPrintable(bad));
        }
    }

    void clientsThatWaitTogetherAreAllAnswered() {
        MockEmbeddings server;
        // The first answer is slow, so that the other clients queue up behind it.
        server.behave({.tamper = [](qsizetype request, Reply&) { QThread::msleep(request == 0 ? 200 : 0); }});
        const requirements::EmbeddingClient client(server.address(), "mini", {}, eager);
        std::array<Vectors, 4> answers;
        std::vector<std::unique_ptr<QThread>> threads;
        threads.reserve(answers.size());
        for (Vectors& answer : answers) {
            threads.emplace_back(QThread::create([&] { errorOf([&] { answer = fetched(client); }); }))->start();
        }
        for (const auto& thread : threads) {
            thread->wait();
        }
        QCOMPARE(std::ranges::count(answers, fetched(client)), 4);
    }

    void loopbackIsToldFromTheText() {
        for (const QString host : {"localhost", "LOCALHOST", "127.0.0.1", "127.8.9.1", "[::1]"}) {
            QVERIFY2(net::isLoopback(QUrl("http://" + host)), qPrintable(host));
        }
        for (const QString host : {"localhost.invalid", "127.0.0.1.invalid", "0.0.0.0", "localhost@other.invalid"}) {
            QVERIFY2(!net::isLoopback(QUrl("http://" + host)), qPrintable(host));
        }
    }

    void onlyTheStartOfNameAndTextIsSent() {
        using requirements::embeddingTextOf;
        QCOMPARE(embeddingTextOf({.key = {"set", "A"}, .name = " Pump ", .text = "It\n\n stalls", .components = {"x"}}),
                 "Pump\nIt stalls");
        QCOMPARE(embeddingTextOf({.name = "Pump", .text = "Pump stalls"}), "Pump stalls");
        QCOMPARE(embeddingTextOf({.name = "Pump"}), "Pump");
        QCOMPARE(embeddingTextOf({.text = " \n"}), "");
        QCOMPARE(embeddingTextOf({.text = QString(499, u'a') + "😀"}), QString(499, u'a'));
        QCOMPARE(embeddingTextOf({.text = QString(482, u'a') + " ftp://ann:s3cret-and-more@host"}).mid(483),
                 "ftp://ann:***@hos");
    }

    void vectorsComeInBatchesAndInTheTextsOrder() {
        MockEmbeddings server;
        server.behave({.key = "sesame", .loading = 2});
        QStringList texts;
        Vectors expected;
        for (int at = 0; at < 70; ++at) {
            texts << QStringLiteral("\"Größe\" \\ %1").arg(at);
            expected.push_back(MockEmbeddings::vectorOf(texts.back()));
        }
        const Progress progress;
        QVERIFY(fetched({server.address(), "mini", "sesame", eager}, texts, progress) == expected);
        QCOMPARE(server.heard().size(), 2 + 3);
        QCOMPARE(server.texts().mid(2 * 32), texts);
        QCOMPARE(progress.reading().fraction, 1);
    }

    void onlyATextThatIsTooLongIsShortened() {
        MockEmbeddings server;
        server.behave({.mostWords = 20});
        const Vectors vectors = fetched({server.address(), "mini", {}}, {"one", QString("pump ").repeated(36), "two"});
        QVERIFY(vectors[0] == MockEmbeddings::vectorOf("one") && vectors[2] == MockEmbeddings::vectorOf("two"));
        QVERIFY(vectors[1] == MockEmbeddings::vectorOf(QString("pump ").repeated(16)));
        QVERIFY(!server.heard().first().head.contains("authorization", Qt::CaseInsensitive));
        server.behave({.mostWords = 0});
        QVERIFY(errorOf([&] { fetched({server.address(), "mini", {}}); }).contains("too large to process"));
    }

    void aBadAnswerIsAnError_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, int status, QByteArray body, const QString& message) {
            QTest::newRow(name) << status << body.replace('\'', '"') << message;
        };
        const auto second = [](const QByteArray& entry) -> QByteArray {
            return "{'data':[{'index':0,'embedding':[1,2]}," + entry + "]}";
        };
        row("dropped", 0, "", "gave no usable answer");
        row("web page", 200, "<html>", "OpenAI-compatible");
        row("llama.cpp's own form", 200, "[{'index':0,'embedding':[[1]]}]", "OpenAI-compatible");
        row("too few", 200, "{'data':[{'index':0,'embedding':[1]}]}", "1 vector for 2 texts");
        row("index twice", 200, second("{'index':0,'embedding':[1,2]}"), "which vector");
        row("index too high", 200, second("{'index':2,'embedding':[1,2]}"), "which vector");
        row("other length", 200, second("{'index':1,'embedding':[1]}"), "different lengths");
        row("null", 200, second("{'index':1,'embedding':[1,null]}"), "not a list of numbers");
        row("past float", 200, second("{'index':1,'embedding':[1,1e99]}"), "not a list of numbers");
        row("empty", 200, second("{'index':1,'embedding':[]}"), "not a list of numbers");
        row("too large", 200, QByteArray(limits::embeddingAnswerBytes + 1, ' '), "larger than 32 MiB");
        row("plain text", 404, "404 page not found", "status 404: \"404 page not found\"");
        row("a proxy's page", 502, "<html>Bad Gateway</html>", "status 502.");
        row("escapes", 500, "{'error':'a\\u001b[2J\\nb %1'}", "\"a [2J b %1\"");
        row("the key", 400, "{'error':{'message':'Bearer sesame?'}}", "Bearer ***?");
        row("a part of the key", 401, "{'error':{'message':'Wrong key sesa**'}}", "refused the key in");
        row("loading for ever", 503, "{'error':{'message':'Loading model'}}", "status 503: \"Loading model\"");
    }

    void aBadAnswerIsAnError() {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, message);
        MockEmbeddings server;
        server.behave({.tamper = [=](qsizetype, Reply& reply) { reply = {status, body}; }});
        const QString error =
            errorOf([&] { fetched({server.address(), "mini", "sesame", {.busy = 50ms, .pause = 1ms}}); });
        QVERIFY2(error.startsWith(server.address()) && error.contains(message) && !error.contains("sesa"),
                 qPrintable(error));
    }

    void aLongerWaitThanItsPatienceIsNotBegun() {
        MockEmbeddings server;
        server.behave({.tamper = [](qsizetype, Reply& reply) { reply = {429, "Slow down", "Retry-After: 3600\r\n"}; }});
        QVERIFY(errorOf([&] { fetched({server.address(), "mini", {}, eager}); }).contains("Slow down"));
        QCOMPARE(server.heard().size(), 1);
    }

    void aSilentServerTimesOutOrIsCancelled() {
        const Progress progress;
        MockEmbeddings server;
        server.behave({.tamper = [](qsizetype, Reply& reply) { reply.status = -1; }});
        QVERIFY(errorOf([&] { fetched({server.address(), "mini", {}, {.answer = 100ms}}); }).contains("timed out"));
        MockEmbeddings other;
        other.behave({.tamper = [progress](qsizetype, Reply& reply) {
            reply.status = -1;
            progress.cancel();
        }});
        QVERIFY(attempt([&] { fetched({other.address(), "mini", {}}, {"one"}, progress); }).cancelled);
    }

    void neitherARedirectNorAProxyGetsTheTexts() {
        MockEmbeddings server;
        const MockEmbeddings elsewhere;
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", elsewhere.port()});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy); });
        const QByteArray location = "Location: " + elsewhere.address().toLatin1() + "/v1/embeddings\r\n";
        server.behave({.tamper = [location](qsizetype, Reply& reply) { reply = {307, {}, location}; }});
        QVERIFY(errorOf([&] { fetched({server.address(), "mini", "sesame"}); }).contains("redirect"));
        QCOMPARE(server.heard().size(), 1);
        QCOMPARE(elsewhere.heard().size(), 0);
    }

    void aKeyIsRefusedWhereItWouldNotBeSafe() {
        const MockEmbeddings server;
        QVERIFY(errorOf([&] { fetched({server.addressBeyondLoopback(), "mini", "sesame"}); }).contains("unencrypted"));
        QVERIFY(errorOf([&] { fetched({server.address(), "mini", "a\r\nHost: b"}); }).contains("a key cannot have"));
        QCOMPARE(server.heard().size(), 0);
    }
};

LW_REGISTER_TEST(EmbeddingClientTest)

} // namespace lw::test

#include "embedding_client_test.moc"
