#pragma once

#include "app/service/threads.h"

#include <condition_variable>
#include <memory>
#include <mutex>

namespace lw::service {

/// How much of something, such as unfinished jobs or bytes of their bodies, all requests together may hold.
class Allowance {
public:
    /// What one request holds, until it is destroyed. It must not outlive the allowance.
    class Share {
    public:
        explicit Share(Allowance& allowance) : m_allowance(allowance) {}
        ~Share();
        Q_DISABLE_COPY_MOVE(Share)

        /// Throws Failure if too little is left.
        void growTo(qint64 amount);

    private:
        Allowance& m_allowance;
        qint64 m_amount = 0;
    };

    /// `whenSpent` is the cause that a refused request is given.
    Allowance(qint64 total, QString whenSpent) : m_total(total), m_whenSpent(std::move(whenSpent)) {}

    /// Throws Failure if too little is left.
    std::shared_ptr<Share> take(qint64 amount);
    /// From now on, nothing more is given.
    void close();
    /// Waits until nothing is held, or for the deadline.
    void awaitReturn(Clock::time_point deadline = Clock::time_point::max());

private:
    qint64 m_total;
    QString m_whenSpent;
    std::mutex m_mutex;
    std::condition_variable m_returned;
    qint64 m_held = 0;
    bool m_isClosed = false;
};

using SharedShare = std::shared_ptr<Allowance::Share>;

} // namespace lw::service
