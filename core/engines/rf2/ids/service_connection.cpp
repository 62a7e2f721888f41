#include "core/engines/rf2/ids/service_connection.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

namespace lw::rf2 {
namespace {

constexpr int unauthorized = 401;

} // namespace

QString passwordFromEnvironment() {
    return qEnvironmentVariable("LINKWRIGHT_CIS_PASSWORD");
}

void refuseSoapAddress(const QString& text) {
    const QString advice = adviceFor(Tr::tr("Enter the address of a Component Identifier Service, which ends in /api, "
                                            "or choose a counter or a list under \"New ids from\"."),
                                     Tr::tr("Give --ids counter:FIRST_ITEM, --ids list:FILE, or --ids with the address "
                                            "of a Component Identifier Service, which ends in /api."));
    throw Error(
        Tr::tr("%1 looks like the old SOAP id service, which Linkwright does not support, so nothing was sent. %2")
            .arg(net::shownAddress(QUrl(text)), advice));
}

QUrl checkedServiceAddress(const QString& text) {
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"https" && url.scheme() != u"http")) {
        throw Error(Tr::tr("The address of the id service must look like https://HOST/api."));
    }
    QUrl base(net::shownAddress(url.adjusted(QUrl::StripTrailingSlash)));
    const bool namesSoap = url.path().contains(u"/axis2") || url.path().contains(u"/services/") ||
                           url.query().contains(u"wsdl", Qt::CaseInsensitive);
    if (namesSoap && !base.path().endsWith(u"/api")) {
        refuseSoapAddress(text);
    }
    if (!url.userInfo().isEmpty() || url.hasQuery()) {
        throw Error(Tr::tr("The address of the id service must not contain a user name, password or query, because it "
                           "is stored and displayed. Use %1, and enter the user name and password separately.")
                        .arg(net::shownAddress(url)));
    }
    if (url.scheme() == u"http" && !net::isLoopback(url)) {
        throw Error(Tr::tr("%1 would receive the password unencrypted, so nothing was sent. Use its https address. "
                           "Plain HTTP is allowed only for a service on this computer.")
                        .arg(net::shownAddress(url)));
    }
    if (base.path() == u"/") {
        base.setPath({});
    }
    return base;
}

ServiceConnection::ServiceConnection(const QString& address, Login login, Patience patience)
    : m_address(checkedServiceAddress(address)), m_login(std::move(login)), m_patience(patience) {
    if (m_login.user.isEmpty() || m_login.password.isEmpty()) {
        throw Error(adviceFor(
            Tr::tr("The id service needs a user name and a password. Enter both in the Write Release dialog."),
            Tr::tr("The id service needs a user name and a password. Give --user, and set the environment variable "
                   "LINKWRIGHT_CIS_PASSWORD.")));
    }
}

QJsonDocument ServiceConnection::call(const QByteArray& method, const QString& path, const QJsonObject& body,
                                      const Progress& progress) {
    if (m_token.isEmpty()) {
        logIn(progress);
    }
    net::Reply answer = send(method, path, body, progress);
    if (answer.status == unauthorized) {
        logIn(progress);
        answer = send(method, path, body, progress);
    }
    return contentOf(answer, path);
}

void ServiceConnection::pause(const Progress& progress) const {
    net::pause(m_patience.pause, progress);
}

QString ServiceConnection::withoutSecrets(QString text) const {
    for (const QString& secret : {m_token, QString::fromLatin1(QUrl::toPercentEncoding(m_token)), m_login.password}) {
        if (!secret.isEmpty()) {
            text.replace(secret, "***");
        }
    }
    return text.left(300);
}

void ServiceConnection::logIn(const Progress& progress) {
    m_token.clear();
    const QJsonObject credentials{{"username", m_login.user}, {"password", m_login.password}};
    m_token = contentOf(send("POST", "/login", credentials, progress), "/login")[u"token"].toString();
    if (m_token.isEmpty()) {
        throw Error({m_address.toString()},
                    Tr::tr("did not return a login token. Check that the address ends in /api."));
    }
}

net::Reply ServiceConnection::send(const QByteArray& method, const QString& path, const QJsonObject& body,
                                   const Progress& progress) const {
    QUrl url = m_address;
    url.setPath(url.path() + path);
    if (!m_token.isEmpty()) {
        url.setQuery("token=" + QString::fromLatin1(QUrl::toPercentEncoding(m_token)));
    }
    const net::Request request{.method = method,
                               .url = url,
                               .json = QJsonDocument(body).toJson(QJsonDocument::Compact),
                               .timeout = m_patience.answer,
                               .mostBytes = limits::fileBytes / 4};
    for (int attempt = 1;; ++attempt) {
        net::Reply answer = net::send(request, progress);
        const bool mayPass = answer.status == 0 || (answer.status >= 502 && answer.status <= 504);
        if (!mayPass || attempt >= m_patience.attempts) {
            return answer;
        }
        pause(progress);
    }
}

QJsonDocument ServiceConnection::contentOf(const net::Reply& answer, const QString& path) const {
    const Location service{m_address.toString()};
    if (answer.status == 0) {
        throw Error(service, Tr::tr("cannot be reached: %1. Try again to continue; no id will be issued twice.")
                                 .arg(withoutSecrets(answer.failure)));
    }
    QJsonParseError parsing{};
    QJsonDocument content = QJsonDocument::fromJson(answer.body, &parsing);
    if (answer.status / 100 == 2) {
        if (parsing.error != QJsonParseError::NoError && answer.body.trimmed() != "null") {
            throw Error(service, Tr::tr("answered %1 with something other than JSON. Check the address.").arg(path));
        }
        return content;
    }
    QString advice = Tr::tr("Try again to continue; no id will be issued twice.");
    if (answer.status == unauthorized || answer.status == 403) {
        advice = path == u"/login" ? Tr::tr("Check the user name and the password.")
                                   : Tr::tr("Check that this user has permission to use the namespace.");
    } else if (answer.status / 100 == 3) {
        advice = Tr::tr("Linkwright does not follow redirects. Use the service's direct address.");
    }
    // The answer to a failed login quotes a part of the password.
    if (path == u"/login") {
        throw Error(service, Tr::tr("refused the login with status %1. %2").arg(answer.status).arg(advice));
    }
    throw Error(service,
                Tr::tr("answered %1 with status %2: \"%3\". %4")
                    .arg(path, QString::number(answer.status), withoutSecrets(content[u"message"].toString()), advice));
}

} // namespace lw::rf2
