#pragma once

#include "app/service/service.h"

namespace lw::service {

/// Carries HTTP to the guards and the routes.
class HttpServer {
public:
    /// Takes the port, where callers wait until serve(). Throws Error.
    explicit HttpServer(const Configuration& configuration);
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// As "http://127.0.0.1:9404".
    const QString& origin() const { return m_origin; }
    /// Answers until `stop` is cancelled, and returns when the service's work and every request have ended.
    void serve(Service& service, const Progress& stop);

private:
    class Listener;

    std::unique_ptr<Listener> m_server;
    QString m_origin;
};

} // namespace lw::service
