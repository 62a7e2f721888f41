#pragma once

#include "app/service/configuration.h"

#include <QUrl>

namespace lw::service {

/// What is known of a request before its body is read.
struct Caller {
    /// By lower-case name.
    QMultiHash<QByteArray, QByteArray> headers;
    /// The address of this machine that it reached.
    QString localAddress;
};

/// Who may call the service, and whom the service may call. Deciding opens no connection and looks up no name.
class Guards {
public:
    enum class Target : quint8 {
        Route,
        Description, ///< Holds no data and changes nothing, so a link on a web page may lead to it.
    };

    /// Throws Error if an address or host is malformed, or if other machines could call without a token.
    explicit Guards(const Configuration& configuration);

    /// Throws Failure.
    void admit(const Caller& caller, Target target) const;
    /// Throws Failure if the text is no HTTP address, or its host is not allowed.
    QUrl callbackAddress(const QString& text) const;

private:
    bool isOwnHost(const Caller& caller) const;
    bool hasToken(const Caller& caller) const;

    QByteArray m_tokenDigest;
    QList<QUrl> m_hostNames;
    QList<QUrl> m_callbackHosts;
};

} // namespace lw::service
