#include "core/net/http.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace lw::net {
namespace {

constexpr int cancelCheckMilliseconds = 20;

QNetworkRequest headOf(const Request& request) {
    QNetworkRequest head(request.url);
    head.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    head.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    if (!request.bearerToken.isEmpty()) {
        head.setRawHeader("Authorization", "Bearer " + request.bearerToken);
    }
    return head;
}

} // namespace

bool isLoopback(const QUrl& url) {
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

QString shownAddress(const QUrl& url) {
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

Reply send(const Request& request, const Progress& progress) {
    progress.checkpoint();
    QNetworkAccessManager network;
    if (isLoopback(request.url)) {
        network.setProxy(QNetworkProxy::NoProxy);
    }
    const std::unique_ptr<QNetworkReply> reply(
        request.method == "GET" ? network.get(headOf(request))
                                : network.sendCustomRequest(headOf(request), request.method, request.json));

    QEventLoop loop;
    QTimer watch;
    const QDeadlineTimer deadline(request.timeout);
    bool isTooLarge = false;
    const auto check = [&] {
        isTooLarge = isTooLarge || reply->bytesAvailable() > request.mostBytes;
        if (reply->isRunning() && (progress.isCancelled() || deadline.hasExpired() || isTooLarge)) {
            reply->abort();
        }
    };
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&watch, &QTimer::timeout, &loop, check);
    watch.start(cancelCheckMilliseconds);
    if (!reply->isFinished()) {
        loop.exec();
    }
    check();
    progress.checkpoint();

    if (isTooLarge) {
        return {.failure = Tr::tr("the answer is larger than %1 MiB").arg(request.mostBytes / limits::mebibyte)};
    }
    // The errors below this one are those of the connection; from it on, they stand for HTTP statuses.
    if (reply->error() != QNetworkReply::NoError && reply->error() < QNetworkReply::ContentAccessDenied) {
        return {.failure = deadline.hasExpired() ? Tr::tr("the request timed out") : reply->errorString()};
    }
    return {.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
            .body = reply->readAll(),
            .failure = reply->errorString(),
            .retryAfter = std::chrono::seconds(reply->rawHeader("Retry-After").toUInt())};
}

void pause(std::chrono::milliseconds time, const Progress& progress) {
    for (const QDeadlineTimer end(time); !end.hasExpired();) {
        progress.checkpoint();
        QThread::msleep(std::min<qint64>(end.remainingTime(), cancelCheckMilliseconds));
    }
}

} // namespace lw::net
