#include "app/service/guards.h"

#include "app/service/failure.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QHostAddress>

namespace lw::service {
namespace {

bool isLoopback(const QString& host) {
    return host == u"localhost" || QHostAddress(host).isLoopback();
}

/// HOST or HOST:PORT, as a URL that has nothing else. Invalid if the text is more or less than that.
QUrl authorityOf(const QString& text) {
    QUrl url;
    const bool isBareIpv6 = QHostAddress(text).protocol() == QAbstractSocket::IPv6Protocol;
    url.setAuthority(isBareIpv6 && !text.startsWith(u'[') ? u'[' + text + u']' : text, QUrl::StrictMode);
    return url.isValid() && !url.host().isEmpty() && !text.contains(u'@') ? url : QUrl();
}

QList<QUrl> authoritiesOf(const QStringList& texts) {
    QList<QUrl> hosts;
    for (const QString& text : texts) {
        hosts << authorityOf(text);
        if (hosts.back().host().isEmpty()) {
            throw Error(Tr::tr("\"%1\" is not of the form HOST or HOST:PORT.").arg(text));
        }
    }
    return hosts;
}

bool isListed(const QList<QUrl>& list, const QString& host, int port) {
    return std::ranges::any_of(
        list, [&](const QUrl& entry) { return entry.host() == host && (entry.port() < 0 || entry.port() == port); });
}

/// Comparing digests takes a time that tells nothing about the token.
QByteArray digestOf(const QByteArray& token) {
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256);
}

constexpr int httpPort = 80;
constexpr int httpsPort = 443;

} // namespace

Guards::Guards(const Configuration& configuration)
    : m_tokenDigest(configuration.token.isEmpty() ? QByteArray() : digestOf(configuration.token)),
      m_hostNames(authoritiesOf(configuration.hostNames)), m_callbackHosts(authoritiesOf(configuration.callbackHosts)) {
    const QHostAddress address(configuration.address);
    if (address.isNull()) {
        throw Error(Tr::tr("\"%1\" is not an IP address, such as 127.0.0.1 or ::1.").arg(configuration.address));
    }
    if (!address.isLoopback() && configuration.token.isEmpty()) {
        throw Error(Tr::tr("Other machines can reach %1, so the service needs an access token. Use --token-file, or "
                           "set LINKWRIGHT_TOKEN.")
                        .arg(configuration.address));
    }
}

void Guards::admit(const Caller& caller, Target target) const {
    if (!isOwnHost(caller)) {
        throw Failure(Code::Forbidden, QStringLiteral("The Host header %1 does not name this service. Its operator "
                                                      "can allow a name with --host-name.")
                                           .arg(quoted(QString::fromUtf8(caller.headers.value("host")))));
    }
    // A page's images and links carry no Origin, and yet a GET of theirs would consume a response.
    const bool isLinked =
        caller.headers.contains("referer") || caller.headers.value("sec-fetch-site", "none") != "none";
    if (caller.headers.contains("origin") || (isLinked && target == Target::Route)) {
        throw Failure(Code::Forbidden, "Requests from web pages are refused.");
    }
    if (!m_tokenDigest.isEmpty() && !hasToken(caller)) {
        throw Failure(Code::Unauthorized, "Send the service's token in the header \"Authorization: Bearer TOKEN\".");
    }
}

bool Guards::isOwnHost(const Caller& caller) const {
    const QUrl named = authorityOf(QString::fromUtf8(caller.headers.value("host")));
    if (caller.headers.count("host") != 1 || named.host().isEmpty()) {
        return false;
    }
    const QHostAddress address(named.host());
    return isLoopback(named.host()) || isListed(m_hostNames, named.host(), named.port(httpPort)) ||
           (!address.isNull() &&
            address.isEqual(QHostAddress(caller.localAddress), QHostAddress::ConvertV4MappedToIPv4));
}

bool Guards::hasToken(const Caller& caller) const {
    const QList<QByteArray> words = caller.headers.value("authorization").simplified().split(' ');
    if (words.size() != 2) {
        return false;
    }
    if (words[0].toLower() == "basic") {
        const QByteArray credentials = QByteArray::fromBase64(words[1]);
        return digestOf(credentials.mid(credentials.indexOf(':') + 1)) == m_tokenDigest;
    }
    return words[0].toLower() == "bearer" && digestOf(words[1]) == m_tokenDigest;
}

QUrl Guards::callbackAddress(const QString& text) const {
    QUrl url(text, QUrl::StrictMode);
    const bool isSecure = url.scheme() == u"https";
    if (!url.isValid() || url.host().isEmpty() || (!isSecure && url.scheme() != u"http")) {
        // Not quoted: it goes to the log, and may hold a password.
        throw Failure(Code::BadRequest, "url must be an http or https address.");
    }
    url.setPort(url.port(isSecure ? httpsPort : httpPort));
    if (!isLoopback(url.host()) && !isListed(m_callbackHosts, url.host(), url.port())) {
        throw Failure(Code::BadRequest, QStringLiteral("Callbacks may not go to %1. The service's operator can allow "
                                                       "a host with --callback-host.")
                                            .arg(quoted(url.host() + u':' + QString::number(url.port()))));
    }
    return url;
}

} // namespace lw::service
