#pragma once

#include "core/base/progress.h"
#include "core/net/http.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <chrono>

namespace lw::rf2 {

struct Login {
    QString user;
    QString password;
};

/// From LINKWRIGHT_CIS_PASSWORD, where other users cannot read it as they can a command line.
QString passwordFromEnvironment();

/// How long a service is waited for.
struct Patience {
    /// For one answer.
    std::chrono::milliseconds answer = std::chrono::minutes(2);
    std::chrono::milliseconds job = std::chrono::minutes(15);
    /// Between two looks at a job, and before a failed call is tried again.
    std::chrono::milliseconds pause{500};
    int attempts = 4;
};

/// The base address of a Component Identifier Service, without user or password. Looks only at the text. Throws Error
/// at a SOAP address, and where a password would travel in the clear: plain HTTP is for loopback only.
QUrl checkedServiceAddress(const QString& text);

/// Throws the Error for the address of the SOAP service, which Linkwright does not speak.
[[noreturn]] void refuseSoapAddress(const QString& text);

/// Logged-in JSON calls to a Component Identifier Service. It follows no redirect, and no message of its holds the
/// password or the token.
class ServiceConnection {
public:
    /// Connects only at the first call. Throws Error if the address is refused or the login incomplete.
    ServiceConnection(const QString& address, Login login, Patience patience);

    const QUrl& address() const { return m_address; }
    const Patience& patience() const { return m_patience; }
    /// Only for calls that are safe to repeat: it tries again after a dropped connection, and logs in again once if the
    /// token is refused. Throws Error.
    QJsonDocument call(const QByteArray& method, const QString& path, const QJsonObject& body,
                       const Progress& progress);
    /// Waits for Patience::pause, unless cancelled.
    void pause(const Progress& progress) const;
    /// What the service said, fit to be shown.
    QString withoutSecrets(QString text) const;

private:
    void logIn(const Progress& progress);
    net::Reply send(const QByteArray& method, const QString& path, const QJsonObject& body,
                    const Progress& progress) const;
    QJsonDocument contentOf(const net::Reply& answer, const QString& path) const;

    QUrl m_address;
    Login m_login;
    Patience m_patience;
    QString m_token;
};

} // namespace lw::rf2
