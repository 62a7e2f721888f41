#include "app/service/callbacks.h"

#include "app/service/answers.h"
#include "app/service/log.h"

#include <httplib.h>

#include <future>

namespace lw::service {
namespace {

constexpr std::chrono::seconds callbackLimit(10);

std::unique_ptr<httplib::ClientImpl> clientFor(const QUrl& url) {
    // The host is handed over as the guards saw it, not as a URL for a second parser to read otherwise.
    const std::string host = url.host(QUrl::FullyEncoded).toStdString();
    auto client = url.scheme() == u"https" ? std::make_unique<httplib::SSLClient>(host, url.port())
                                           : std::make_unique<httplib::ClientImpl>(host, url.port());
    client->set_follow_location(false);
    client->set_url_encode(false);
    client->set_connection_timeout(callbackLimit / 3);
    client->set_read_timeout(callbackLimit);
    client->set_write_timeout(callbackLimit);
    if (!url.userName().isEmpty()) {
        client->set_basic_auth(url.userName().toStdString(), url.password().toStdString());
    }
    return client;
}

httplib::Request callbackRequest(const Job& job, const QUrl& url) {
    QJsonObject body = job.ending ? job.ending->toJson() : QJsonObject();
    body.insert("id", job.id());
    body.insert("operation", job.operation);
    body.insert("code", int(job.ending ? job.ending->code() : Code::Ok));

    httplib::Request request;
    request.method = "POST";
    request.path = url.path().isEmpty() ? "/" : url.path(QUrl::FullyEncoded).toStdString();
    if (url.hasQuery()) {
        request.path += '?' + url.query(QUrl::FullyEncoded).toStdString();
    }
    request.set_header("Content-Type", "application/json");
    request.body = toJson(body).toStdString();
    return request;
}

} // namespace

void Callbacks::send(const Job& job, SharedShare share) {
    m_threads.post([this, job, share = std::move(share)] {
        if (Clock::now() > m_deadline.load()) {
            return;
        }
        if (const Ending failure = endingOf([&] { deliver(job); })) {
            writeLog(QStringLiteral("Job %1: its callback failed. %2").arg(job.id(), failure->cause()));
        }
    });
}

void Callbacks::deliver(const Job& job) {
    // A store that cannot be written to is no reason to keep the client waiting.
    endingOf([&] { m_store.forgetCallback(job); });
    // Asked again, as the job may be from a run that allowed other hosts.
    const QUrl url = m_guards.callbackAddress(job.url);
    const auto client = clientFor(url);

    int status = 0;
    httplib::Request request = callbackRequest(job, url);
    request.response_handler = [&](const httplib::Response& response) {
        status = response.status;
        return false; // Its body is not wanted, however long.
    };
    auto sending = std::async(std::launch::async, [&] { return client->send(request); });
    // The library's limits are on each read, which a slow answer could renew for ever.
    const auto limit = Clock::now() + callbackLimit;
    while (sending.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        if (Clock::now() > std::min(limit, m_deadline.load())) {
            client->stop();
        }
    }
    const httplib::Result result = sending.get();
    status = result ? result->status : status;

    // The rest of the address may hold a secret.
    const QString receiver = url.host() + u':' + QString::number(url.port());
    if (status == 0) {
        throw Error(QStringLiteral("%1 gave no answer (%2).")
                        .arg(receiver, QString::fromStdString(httplib::to_string(result.error()))));
    }
    if (status / 100 != 2) {
        throw Error(
            QStringLiteral("%1 answered %2.%3")
                .arg(receiver, QString::number(status), status / 100 == 3 ? " Redirects are not followed." : ""));
    }
}

} // namespace lw::service
