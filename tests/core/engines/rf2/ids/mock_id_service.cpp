#include "tests/core/engines/rf2/ids/mock_id_service.h"

#include "core/engines/rf2/sctid.h"

#include <QJsonDocument>
#include <QSslServer>
#include <QTcpSocket>
#include <QUrlQuery>

namespace lw::test {

MockIdService::MockIdService(const std::optional<QSslConfiguration>& encryption) {
    if (encryption) {
        auto server = std::make_unique<QSslServer>();
        server->setSslConfiguration(*encryption);
        m_server = std::move(server);
    } else {
        m_server = std::make_unique<QTcpServer>();
    }
    m_server->listen(QHostAddress::LocalHost);
    QObject::connect(m_server.get(), &QTcpServer::pendingConnectionAvailable, [this] {
        QTcpSocket* socket = m_server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(*socket); });
    });
}

QString MockIdService::address() const {
    const bool isEncrypted = qobject_cast<QSslServer*>(m_server.get()) != nullptr;
    return QStringLiteral("%1://127.0.0.1:%2/api").arg(isEncrypted ? "https" : "http").arg(m_server->serverPort());
}

void MockIdService::serve(QTcpSocket& socket) {
    const QByteArray request = socket.peek(socket.bytesAvailable());
    const qsizetype headEnd = request.indexOf("\r\n\r\n");
    const QString head = QString::fromLatin1(request.left(headEnd));
    const qsizetype length = head.toLower().section("content-length:", 1).section(u'\r', 0, 0).toInt();
    if (headEnd < 0 || request.size() < headEnd + 4 + length) {
        return;
    }
    socket.readAll();
    const QUrl url(head.section(u' ', 1, 1));
    calls << url.path().mid(4);
    Reply reply = answer(calls.back(), QUrlQuery(url).queryItemValue("token"),
                         QJsonDocument::fromJson(request.mid(headEnd + 4)).object());
    if (tamper) {
        tamper(calls.back(), reply);
    }
    if (reply.status > 0) {
        socket.write(QStringLiteral("HTTP/1.1 %1 Mock\r\nContent-Type: text/html\r\nContent-Length: %2\r\n"
                                    "Location: %3/elsewhere\r\nConnection: close\r\n\r\n")
                         .arg(reply.status)
                         .arg(reply.body.size())
                         .arg(address())
                         .toLatin1() +
                     reply.body);
    }
    if (reply.status >= 0) {
        socket.disconnectFromHost();
    }
}

MockIdService::Reply MockIdService::answer(const QString& path, const QString& token, const QJsonObject& body) {
    if (path == u"/login" && body["username"] == "ann" && body["password"] == "s3cret") {
        m_callsLeft = callsPerToken;
        return {.body = R"({"token":"token-)" + QByteArray::number(++m_token) + R"("})"};
    }
    if (path == u"/login") {
        const QString echo = "The password " + body["password"].toString().left(2) + "**** is wrong";
        return {.status = 401, .body = QJsonDocument(QJsonObject{{"statusCode", 401}, {"message", echo}}).toJson()};
    }
    if (token != QStringLiteral("token-%1").arg(m_token) || m_callsLeft-- <= 0) {
        return {.status = 401, .body = R"({"statusCode":401,"message":"Unauthorized"})"};
    }
    if (path.endsWith(u"/records")) {
        return {.body = QJsonDocument(m_records).toJson()};
    }
    if (path.startsWith(u"/bulk/jobs/")) {
        const char* ending = m_failure.isEmpty() ? "2" : "3";
        const QJsonObject job{{"status", m_looks++ < slowLooks ? "1" : ending}, {"log", m_failure}};
        return {.body = QJsonDocument(job).toJson()};
    }
    if (path == u"/sct/bulk/ids") {
        return {.body = QJsonDocument(statesOf(body["sctids"].toString())).toJson()};
    }
    m_looks = 0;
    m_failure.clear();
    if (path == u"/sct/bulk/generate") {
        generate(body);
    } else if (path == u"/sct/bulk/publish") {
        publish(body);
    }
    return {.body = R"({"id":7,"status":"0"})"};
}

// The records come in reverse order, and each twice.
void MockIdService::generate(const QJsonObject& body) {
    m_records = {};
    for (const QString& systemId : body["systemIds"].toVariant().toStringList()) {
        if (!issued.contains(systemId)) {
            const auto space = rf2::Namespace(body["namespace"].toInt());
            issued.insert(systemId, toText(rf2::relationshipId(quint64(77'000'001 + issued.size()), space)));
            states.insert(issued[systemId], "Assigned");
        }
        const QJsonObject record{{"sctid", issued[systemId]}, {"systemId", systemId}};
        m_records.prepend(record);
        m_records.prepend(record);
    }
}

void MockIdService::publish(const QJsonObject& body) {
    const QStringList ids = body["sctids"].toVariant().toStringList();
    for (const QString& id : ids) {
        if (states.value(id) != u"Assigned" || int(namespaceOf(rf2::parseSctid(id))) != body["namespace"].toInt(-1)) {
            m_failure = id + " is " + states.value(id, "Available");
            return;
        }
    }
    for (const QString& id : ids) {
        states.insert(id, "Published");
    }
    published += ids;
}

QJsonArray MockIdService::statesOf(const QString& list) const {
    QJsonArray records;
    for (const QString& id : list.split(u',')) {
        records.prepend(QJsonObject{{"sctid", id}, {"status", states.value(id, "Available")}});
    }
    return records;
}

} // namespace lw::test
