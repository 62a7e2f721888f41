#pragma once

#include "app/service/allowance.h"
#include "app/service/guards.h"
#include "app/service/job_store.h"

#include <atomic>

namespace lw::service {

/// Tells clients that their jobs have ended: one POST, without retry, proxy or redirect, to a host that is allowed.
class Callbacks {
public:
    Callbacks(const Guards& guards, JobStore& store) : m_guards(guards), m_store(store) {}

    /// Returns at once, and keeps the share until the callback has been tried.
    void send(const Job& job, SharedShare share);
    /// Callbacks that have not begun by then stay in the store, for the next start.
    void stopAt(Clock::time_point deadline) { m_deadline = deadline; }

private:
    static constexpr int atOnce = 16;

    void deliver(const Job& job);

    const Guards& m_guards;
    JobStore& m_store;
    std::atomic<Clock::time_point> m_deadline = Clock::time_point::max();
    Threads m_threads{atOnce, Threads::Priority::Usual};
};

} // namespace lw::service
