#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QTcpServer>

#include <functional>

namespace lw::test {

/// A Component Identifier Service on a loopback port, for the user "ann" with the password "s3cret". It answers while
/// its thread's event loop runs.
class MockIdService {
public:
    struct Reply {
        /// 0 drops the connection after the request has had its effect, and -1 never answers.
        int status = 200;
        QByteArray body;
    };

    MockIdService();

    QString address() const { return QStringLiteral("http://127.0.0.1:%1/api").arg(m_server.serverPort()); }

    /// The path of each call, without /api.
    QStringList calls;
    /// By systemId.
    QMap<QString, QString> issued;
    QStringList published;
    int callsPerToken = 1000;
    /// How often a job is still running when it is looked at.
    int slowLooks = 0;
    /// May change each reply before it is sent.
    std::function<void(const QString& path, Reply&)> tamper;

private:
    void serve(QTcpSocket& socket);
    Reply answer(const QString& path, const QString& token, const QJsonObject& body);
    void generate(const QJsonObject& body);

    QTcpServer m_server;
    int m_token = 0;
    int m_callsLeft = 0;
    int m_looks = 0;
    QJsonArray m_records;
};

} // namespace lw::test
