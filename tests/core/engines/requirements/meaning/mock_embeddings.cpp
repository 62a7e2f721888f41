#include "tests/core/engines/requirements/meaning/mock_embeddings.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace lw::test {
namespace {

constexpr int mockWaitMilliseconds = 20;

MockEmbeddings::Reply mockRefusal(int status, const QString& type, const QString& message) {
    const QJsonObject error{{"code", status}, {"message", message}, {"type", type}};
    return {.status = status, .body = QJsonDocument(QJsonObject{{"error", error}}).toJson(QJsonDocument::Compact)};
}

QStringList mockWordsOf(const QString& text) {
    return text.toLower().split(QRegularExpression("\\W+"), Qt::SkipEmptyParts);
}

bool isServing(const QTcpSocket& socket) {
    return socket.state() == QAbstractSocket::ConnectedState && !QThread::currentThread()->isInterruptionRequested();
}

} // namespace

MockEmbeddings::MockEmbeddings() {
    const auto port = std::make_shared<std::promise<quint16>>();
    std::future<quint16> listening = port->get_future();
    m_thread.reset(QThread::create([this, port] {
        QTcpServer server;
        server.setProxy(QNetworkProxy::NoProxy);
        server.listen(QHostAddress::LocalHost);
        port->set_value(server.serverPort());
        while (!QThread::currentThread()->isInterruptionRequested()) {
            // One wait accepts all connections that have arrived, and the next wait ignores those that are left.
            if (server.hasPendingConnections() || server.waitForNewConnection(mockWaitMilliseconds)) {
                const std::unique_ptr<QTcpSocket> socket(server.nextPendingConnection());
                serve(*socket);
            }
        }
    }));
    m_thread->start();
    m_port = listening.get();
}

MockEmbeddings::~MockEmbeddings() {
    m_thread->requestInterruption();
    m_thread->wait();
}

std::vector<float> MockEmbeddings::vectorOf(const QString& text, std::size_t dimensions) {
    static const QHash<QString, QString> english{{"pumpe", "pump"}, {"stockt", "stalls"}};
    std::vector<float> vector(dimensions);
    for (const QString& word : mockWordsOf(text)) {
        vector[qChecksum(english.value(word, word).toUtf8()) % dimensions] += 1;
    }
    return vector;
}

void MockEmbeddings::behave(Behaviour behaviour) {
    const std::scoped_lock lock(m_mutex);
    m_behaviour = std::move(behaviour);
}

QList<MockEmbeddings::Heard> MockEmbeddings::heard() const {
    const std::scoped_lock lock(m_mutex);
    return m_heard;
}

QStringList MockEmbeddings::texts() const {
    QStringList all;
    for (const Heard& request : heard()) {
        all << request.texts;
    }
    return all;
}

void MockEmbeddings::serve(QTcpSocket& socket) {
    QByteArray request;
    QString head;
    const auto length = [&] { return head.toLower().section("content-length:", 1).section(u'\r', 0, 0).toInt(); };
    while (isServing(socket) && (head.isEmpty() || request.size() < head.size() + 4 + length())) {
        socket.waitForReadyRead(mockWaitMilliseconds);
        request += socket.readAll();
        head = QString::fromLatin1(request.first(std::max<qsizetype>(0, request.indexOf("\r\n\r\n"))));
    }
    const QJsonDocument body = QJsonDocument::fromJson(request.mid(head.size() + 4));
    Reply reply;
    {
        const std::scoped_lock lock(m_mutex);
        m_heard.append({head, body[u"input"].toVariant().toStringList()});
        reply = answer(m_heard.back(), body[u"model"].toString());
        if (m_behaviour.tamper) {
            m_behaviour.tamper(m_heard.size() - 1, reply);
        }
    }
    if (reply.status > 0) {
        socket.write("HTTP/1.1 " + QByteArray::number(reply.status) + " Mock\r\nContent-Type: application/json\r\n" +
                     "Content-Length: " + QByteArray::number(reply.body.size()) + "\r\nConnection: close\r\n" +
                     reply.headers + "\r\n" + reply.body);
    }
    while (isServing(socket) && socket.bytesToWrite() > 0) {
        socket.waitForBytesWritten(mockWaitMilliseconds);
    }
    while (isServing(socket) && reply.status < 0) {
        socket.waitForReadyRead(mockWaitMilliseconds);
    }
}

MockEmbeddings::Reply MockEmbeddings::answer(const Heard& request, const QString& model) {
    if (m_behaviour.loading-- > 0) {
        return mockRefusal(503, "unavailable_error", "Loading model");
    }
    if (!m_behaviour.key.isEmpty() && !request.head.contains("Bearer " + QString::fromLatin1(m_behaviour.key))) {
        return mockRefusal(401, "authentication_error", "Invalid API Key");
    }
    if (!request.head.startsWith(u"POST /v1/embeddings ")) {
        return mockRefusal(404, "not_found_error", "File Not Found");
    }
    if (model != u"mini") {
        return mockRefusal(404, "not_found_error", "model \"" + model + "\" not found, try pulling it first");
    }
    if (request.texts.isEmpty() || request.texts.contains(QString())) {
        return mockRefusal(400, "invalid_request_error", "Input content cannot be empty");
    }
    QJsonArray data;
    for (const QString& text : request.texts) {
        if (const qsizetype words = mockWordsOf(text).size(); words > m_behaviour.mostWords) {
            return mockRefusal(500, "server_error",
                               QStringLiteral("input (%1 tokens) is too large to process. increase the physical batch "
                                              "size (current batch size: %2)")
                                   .arg(words)
                                   .arg(m_behaviour.mostWords));
        }
        QJsonArray numbers;
        std::ranges::copy(vectorOf(text, m_behaviour.dimensions), std::back_inserter(numbers));
        data.prepend(QJsonObject{{"embedding", numbers}, {"index", data.size()}, {"object", "embedding"}});
    }
    return {.body = QJsonDocument(QJsonObject{{"model", model}, {"object", "list"}, {"data", data}}).toJson()};
}

void isolateEmbeddings(const QString& folder) {
    qputenv("XDG_CACHE_HOME", QFile::encodeName(folder));
    for (const char* name : {"LINKWRIGHT_EMBEDDINGS_KEY", "http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"}) {
        qunsetenv(name);
    }
    qputenv("no_proxy", "0.0.0.0");
}

} // namespace lw::test
