#include "app/service/http_server.h"

#include "app/service/connection.h"
#include "app/service/http_exchange.h"

#include <QHostAddress>

#include <future>
#include <semaphore>

namespace lw::service {
namespace {

constexpr int connectionsAtOnce = 128;

/// Takes a connection only when a thread is free for it. Further callers wait in the system's backlog, where they use
/// up none of our files.
class ConnectionQueue : public httplib::TaskQueue {
public:
    auto enqueue(std::function<void()> task) -> decltype(std::declval<TaskQueue>().enqueue({})) override {
        m_free.acquire();
        return m_pool.enqueue([this, task = std::move(task)] {
            task();
            m_free.release();
        });
    }

    void shutdown() override { m_pool.shutdown(); }

private:
    std::counting_semaphore<> m_free{connectionsAtOnce};
    httplib::ThreadPool m_pool{connectionsAtOnce};
};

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

/// The library's server, reading and writing through our Connection.
class HttpServer::Listener : public httplib::Server {
public:
    explicit Listener(qint64 mostBodyBytes) : m_mostBodyBytes(mostBodyBytes) {
        new_task_queue = [] { return new ConnectionQueue; };
        set_tcp_nodelay(true);
        // The library's own options would let two services share the port, each getting half of the requests.
        set_socket_options([](int socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
    }

    /// Gives the port, or -1.
    int bindTo(const std::string& address, int port) {
        const int bound = port == 0 ? bind_to_any_port(address) : bind_to_port(address, port) ? port : -1;
        // With the library's backlog of five, a sixth caller would have to try again a second later.
        return bound >= 0 && ::listen(svr_sock_, SOMAXCONN) == 0 ? bound : -1;
    }

    void closeConnectionsAt(Clock::time_point time) { m_closingTime = time; }

private:
    bool process_and_close_socket(int socket) override {
        Connection connection(socket, m_mostBodyBytes, m_closingTime);
        // One request only: else the unread body of a refused one would be taken for the next.
        return connection.awaitHead() && process(*this, connection);
    }

    /// From version 0.18 on, the library is told the connection's addresses, where before it asked for them.
    template <typename Server>
    static bool process(Server& server, Connection& connection) {
        bool isClosed = false;
        if constexpr (requires { server.process_request(connection, true, isClosed, nullptr); }) {
            return server.process_request(connection, true, isClosed, nullptr);
        } else {
            httplib::Request ends;
            connection.get_remote_ip_and_port(ends.remote_addr, ends.remote_port);
            connection.get_local_ip_and_port(ends.local_addr, ends.local_port);
            return server.process_request(connection, ends.remote_addr, ends.remote_port, ends.local_addr,
                                          ends.local_port, true, isClosed, nullptr);
        }
    }

    qint64 m_mostBodyBytes;
    std::atomic<Clock::time_point> m_closingTime = Clock::time_point::max();
};

HttpServer::HttpServer(const Configuration& configuration)
    : m_server(std::make_unique<Listener>(configuration.mostBodyBytes)) {
    const QHostAddress address(configuration.address);
    const int port = m_server->bindTo(address.toString().toStdString(), configuration.port);
    if (port < 0) {
        throw Error(Tr::tr("Cannot listen on port %1 of %2. The port may be in use, or the address may not belong to "
                           "this machine.")
                        .arg(QString::number(configuration.port), address.toString()));
    }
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
    m_server->closeConnectionsAt(Clock::now() + std::chrono::seconds(2));
}

} // namespace lw::service
