#include "app/service/http_server.h"

#include "app/service/http_exchange.h"
#include "core/base/tr.h"

#include <QHostAddress>

#include <future>

namespace lw::service {
namespace {

constexpr std::size_t connectionsAtOnce = 128;

void handOver(httplib::Server& server, Service& service) {
    using Handled = httplib::Server::HandlerResponse;
    const auto withBody = [&](const httplib::Request& request, httplib::Response& response,
                              const httplib::ContentReader& reader) { answer(service, request, response, &reader); };
    // Left to itself the library would read any body whole before the guards see it, and wait for one that is absent.
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
        if (isWorthReading(request)) {
            return Handled::Unhandled;
        }
        answer(service, request, response, nullptr);
        return Handled::Handled;
    });
    server.Post(".*", withBody).Delete(".*", withBody);
    server.set_expect_100_continue_handler([&](const httplib::Request& request, httplib::Response& response) {
        constexpr int goOn = 100;
        return refuseEarly(service, request, response) ? response.status : goOn;
    });
    server.set_error_handler(httplib::Server::HandlerWithResponse([](const auto& request, httplib::Response& response) {
        explainOwnRefusal(request, response);
        return Handled::Handled;
    }));
}

} // namespace

HttpServer::HttpServer(const Configuration& configuration) : m_server(std::make_unique<httplib::Server>()) {
    // On a connection that stayed open, the unread body of a refused request would be taken for the next request.
    m_server->set_keep_alive_max_count(1);
    m_server->set_tcp_nodelay(true);
    m_server->set_read_timeout(std::chrono::seconds(10));
    m_server->set_write_timeout(std::chrono::seconds(30));
    m_server->new_task_queue = [] { return new httplib::ThreadPool(connectionsAtOnce); };

    // The library's own options would let two services share the port, each getting half of the requests.
    const auto listener = std::make_shared<int>(-1);
    m_server->set_socket_options([listener](int socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        *listener = socket;
    });
    const QHostAddress address(configuration.address);
    const std::string host = address.toString().toStdString();
    int port = configuration.port;
    if (port == 0 ? (port = m_server->bind_to_any_port(host)) < 0 : !m_server->bind_to_port(host, port)) {
        throw Error(Tr::tr("Cannot listen on port %1 of %2. It may be in use, or not this machine's address.")
                        .arg(QString::number(configuration.port), address.toString()));
    }
    // With the library's backlog of five, a sixth caller would have to try again a second later.
    ::listen(*listener, SOMAXCONN);

    QUrl origin("http://");
    origin.setHost(address.toString());
    origin.setPort(port);
    m_origin = origin.toString();
}

HttpServer::~HttpServer() = default;

void HttpServer::serve(Service& service, const Progress& stop) {
    handOver(*m_server, service);
    auto listening = std::async(std::launch::async, [this] { m_server->listen_after_bind(); });
    // Stopping has no effect on a server that is not running yet.
    while (!stop.isCancelled() || !m_server->is_running()) {
        if (listening.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready) {
            listening.get();
            throw Error("The service can no longer take connections.");
        }
        service.tidy();
    }
    m_server->stop();
    service.bodyBytes.close();
    service.jobs.stop();
}

} // namespace lw::service
