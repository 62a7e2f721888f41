#include "app/service/connection.h"

#include "core/base/limits.h"

#include <QHostAddress>

#include <poll.h>

namespace lw::service {
namespace {

constexpr std::chrono::seconds longestPause(10);

/// The time that these bytes earn a transfer, which so must keep up 16 kB a second.
Clock::duration timeFor(std::size_t bytes) {
    constexpr qint64 slowestBytesPerSecond = 16'000;
    return std::chrono::microseconds(qint64(bytes) * std::micro::den / slowestBytesPerSecond);
}

void readEndOfSocket(int socket, int (*query)(int, sockaddr*, socklen_t*), std::string& address, int& port) {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;
    auto* end = reinterpret_cast<sockaddr*>(&storage);
    if (query(socket, end, &size) == 0) {
        address = QHostAddress(end).toString().toStdString();
        port = ntohs(storage.ss_family == AF_INET ? reinterpret_cast<sockaddr_in*>(end)->sin_port
                                                  : reinterpret_cast<sockaddr_in6*>(end)->sin6_port);
    }
}

/// A query may hold further question marks, as Java's clients leave them in `url`. Version 0.11 of the library refuses
/// those.
void escapeQuestionMarks(std::string& head) {
    const std::size_t lineEnd = std::min(head.find('\n'), head.size());
    if (const std::size_t mark = head.find('?'); mark < lineEnd) {
        const std::size_t length = lineEnd - mark - 1;
        head.replace(mark + 1, length,
                     QByteArray::fromStdString(head.substr(mark + 1, length)).replace('?', "%3F").toStdString());
    }
}

} // namespace

Connection::Connection(int socket, qint64 mostBodyBytes, const std::atomic<Clock::time_point>& closingTime)
    : m_socket(socket), m_closingTime(closingTime),
      // With room for chunks and parts. The content itself is counted where it is read.
      m_bytesLeft(2 * mostBodyBytes + limits::mebibyte), m_readDeadline(Clock::now() + longestPause) {}

Connection::~Connection() {
    shutdown(m_socket, SHUT_WR);
    const auto end = Clock::now() + longestPause;
    while (receive(std::min(end, Clock::now() + std::chrono::milliseconds(500)))) {
        m_buffer.clear();
    }
    close(m_socket);
}

bool Connection::awaitHead() {
    while (m_buffer.find("\r\n\r\n") > limits::requestHeadBytes) {
        if (m_buffer.size() > limits::requestHeadBytes || !receive(m_readDeadline)) {
            // The library refuses what there is.
            m_buffer.resize(std::min(m_buffer.size(), limits::requestHeadBytes));
            m_bytesLeft = 0;
            break;
        }
    }
    escapeQuestionMarks(m_buffer);
    m_readDeadline = Clock::now() + longestPause;
    return !m_buffer.empty();
}

ssize_t Connection::read(char* data, std::size_t size) {
    if (m_bytesTaken == m_buffer.size()) {
        m_buffer.clear();
        m_bytesTaken = 0;
        if (m_bytesLeft <= 0 || !receive(std::min(m_readDeadline, Clock::now() + longestPause))) {
            return 0;
        }
        m_bytesLeft -= qint64(m_buffer.size());
        m_readDeadline += timeFor(m_buffer.size());
    }
    const std::size_t count = m_buffer.copy(data, size, m_bytesTaken);
    m_bytesTaken += count;
    return ssize_t(count);
}

ssize_t Connection::write(const char* data, std::size_t size) {
    const auto start = Clock::now();
    for (std::size_t sent = 0; sent < size;) {
        const ssize_t count = send(m_socket, data + sent, size - sent, MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count >= 0) {
            sent += std::size_t(count);
        } else if (errno != EAGAIN || !await(POLLOUT, start + longestPause + timeFor(sent))) {
            return -1;
        }
    }
    return ssize_t(size);
}

void Connection::get_remote_ip_and_port(std::string& address, int& port) const {
    readEndOfSocket(m_socket, getpeername, address, port);
}

void Connection::get_local_ip_and_port(std::string& address, int& port) const {
    readEndOfSocket(m_socket, getsockname, address, port);
}

bool Connection::await(short events, Clock::time_point deadline) const {
    constexpr int milliseconds = 100;
    pollfd watched{.fd = m_socket, .events = events};
    while (Clock::now() < std::min(deadline, m_closingTime.load())) {
        if (poll(&watched, 1, milliseconds) > 0) {
            return true;
        }
    }
    return false;
}

bool Connection::receive(Clock::time_point deadline) {
    if (!await(POLLIN, deadline)) {
        return false;
    }
    std::array<char, 32 * 1024> piece;
    const ssize_t count = recv(m_socket, piece.data(), piece.size(), MSG_DONTWAIT);
    m_buffer.append(piece.data(), std::size_t(std::max<ssize_t>(count, 0)));
    return count > 0;
}

} // namespace lw::service
