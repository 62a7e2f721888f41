#pragma once

#include "app/service/threads.h"

#include <httplib.h>

#include <atomic>

namespace lw::service {

/// One client's socket, as the HTTP library reads and writes it. The library's own stream limits only the pause between
/// two bytes. This one limits size and time in all, so that no caller can keep a thread, fill the memory with headers
/// or hold up the service's end.
class Connection : public httplib::Stream {
public:
    /// Nothing waits beyond `closingTime`, which may be set while it does.
    Connection(int socket, qint64 mostBodyBytes, const std::atomic<Clock::time_point>& closingTime);
    /// Lets the client finish sending, as many read no answer before that, and closes the socket.
    ~Connection() override;
    Q_DISABLE_COPY_MOVE(Connection)

    /// Waits for the request line and the headers. False if nothing came.
    bool awaitHead();

    bool is_readable() const override { return true; }
    bool is_writable() const override { return true; }
    ssize_t read(char* data, std::size_t size) override;
    ssize_t write(const char* data, std::size_t size) override;
    void get_remote_ip_and_port(std::string& address, int& port) const override;
    void get_local_ip_and_port(std::string& address, int& port) const override;
    int socket() const override { return m_socket; }

private:
    bool await(short events, Clock::time_point deadline) const;
    /// Adds to the buffer. False at the end of the stream, or at the deadline.
    bool receive(Clock::time_point deadline);

    int m_socket;
    const std::atomic<Clock::time_point>& m_closingTime;
    /// How much more may be received.
    qint64 m_bytesLeft;
    std::string m_buffer;
    std::size_t m_bytesTaken = 0;
    Clock::time_point m_readDeadline;
};

} // namespace lw::service
