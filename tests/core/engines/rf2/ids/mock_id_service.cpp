#include "tests/core/engines/rf2/ids/mock_id_service.h"

#include "core/engines/rf2/sctid.h"

#include <QJsonDocument>
#include <QTcpSocket>
#include <QUrlQuery>

namespace lw::test {

MockIdService::MockIdService() {
    m_server.listen(QHostAddress::LocalHost);
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        QTcpSocket* socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(*socket); });
    });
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
    if (token != QStringLiteral("token-%1").arg(m_token) || m_callsLeft-- <= 0) {
        return {.status = 401, .body = R"({"statusCode":401,"message":"Unauthorized"})"};
    }
    if (path.endsWith(u"/records")) {
        return {.body = QJsonDocument(m_records).toJson()};
    }
    if (path.startsWith(u"/bulk/jobs/")) {
        return {.body = m_looks++ < slowLooks ? R"({"status":"1"})" : R"({"status":"2"})"};
    }
    m_looks = 0;
    if (path == u"/sct/bulk/generate") {
        generate(body);
    } else if (path == u"/sct/bulk/publish") {
        published += body["sctids"].toVariant().toStringList();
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
        }
        const QJsonObject record{{"sctid", issued[systemId]}, {"systemId", systemId}};
        m_records.prepend(record);
        m_records.prepend(record);
    }
}

} // namespace lw::test
