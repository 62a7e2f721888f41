#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QSslConfiguration>
#include <QTcpServer>

#include <functional>
#include <memory>
#include <optional>

namespace lw::test {

/// A Component Identifier Service on a loopback port, for the user "ann" with the password "s3cret". It answers while
/// its thread's event loop runs. Like the real services, it fails a whole job that would publish an id which is not
/// Assigned, and it answers a wrong password with a part of it.
class MockIdService {
public:
    struct Reply {
        /// 0 drops the connection after the request has had its effect, and -1 never answers.
        int status = 200;
        QByteArray body;
    };

    /// With a certificate and its key, it speaks HTTPS.
    explicit MockIdService(const std::optional<QSslConfiguration>& encryption = {});

    QString address() const;

    /// The path of each call, without /api.
    QStringList calls;
    /// By systemId.
    QMap<QString, QString> issued;
    QStringList published;
    /// By id. One that is not listed is Available.
    QMap<QString, QString> states;
    int callsPerToken = 1000;
    /// How often a job is still running when it is looked at.
    int slowLooks = 0;
    /// May change each reply before it is sent.
    std::function<void(const QString& path, Reply&)> tamper;

private:
    void serve(QTcpSocket& socket);
    Reply answer(const QString& path, const QString& token, const QJsonObject& body);
    void generate(const QJsonObject& body);

    void publish(const QJsonObject& body);
    QJsonArray statesOf(const QString& list) const;

    std::unique_ptr<QTcpServer> m_server;
    /// Says why the last job failed, if it did.
    QString m_failure;
    int m_token = 0;
    int m_callsLeft = 0;
    int m_looks = 0;
    QJsonArray m_records;
};

} // namespace lw::test
