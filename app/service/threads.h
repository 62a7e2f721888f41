#pragma once

#include <QThreadPool>

#include <chrono>
#include <functional>

namespace lw::service {

using Clock = std::chrono::steady_clock;

/// Threads that start tasks in the order given. They never expire, so a single one can own a database connection.
/// Destruction waits for the tasks.
class Threads {
public:
    enum class Priority : quint8 {
        Usual,
        Low, ///< Gives way to the threads that answer requests, as do the threads that it starts.
    };

    Threads(int count, Priority priority);

    /// The task must not throw.
    void post(std::function<void()> task);
    /// Waits for the task, and throws what it throws.
    void call(const std::function<void()>& task);

private:
    Priority m_priority;
    QThreadPool m_pool;
};

} // namespace lw::service
