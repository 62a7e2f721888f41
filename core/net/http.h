#pragma once

#include "core/base/progress.h"

#include <QUrl>

#include <chrono>

/// These functions make the HTTP calls to the services that a user names.
namespace lw::net {

/// Tells from the text alone whether the address is one of this computer's.
bool isLoopback(const QUrl& url);
/// Returns the address without the parts that may hold a secret.
QString shownAddress(const QUrl& url);

struct Request {
    QByteArray method;
    QUrl url;
    /// This is the body. A GET has none.
    QByteArray json;
    /// This is sent in the Authorization header, unless it is empty.
    QByteArray bearerToken;
    /// These bound the time and the size of the whole reply.
    std::chrono::milliseconds timeout{0};
    qint64 mostBytes = 0;
};

struct Reply {
    /// This is the HTTP status, or 0 if no whole reply came.
    int status = 0;
    QByteArray body;
    /// Says why the status is 0.
    QString failure;
    /// This is the wait that the server asks for, or 0.
    std::chrono::seconds retryAfter{0};
};

/// Sends one request and waits for the reply. It follows no redirect, and uses no proxy for loopback. Throws Cancelled.
Reply send(const Request& request, const Progress& progress);

/// Waits before another call. Throws Cancelled.
void pause(std::chrono::milliseconds time, const Progress& progress);

} // namespace lw::net
