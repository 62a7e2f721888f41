#pragma once

#include "app/service/answers.h"
#include "app/service/callbacks.h"
#include "app/service/organizations.h"

namespace lw::service {

/// What a job does: a write, a search for pairs, or one and then the other.
struct Work {
    /// Whether the organization need not exist yet.
    bool creates = false;
    std::function<SharedModel(Organization&, const Turn&)> write;
    /// Gets the model as the write left it, or else as it is when the search begins.
    std::function<void(const Model&, Pages&, const Progress&)> search;
    /// Whether the search has so few queries that it should not wait behind those with many.
    bool isBrief = false;
};

/// Takes work from its acceptance to its stored result and its callback. Any thread may call.
class JobQueue {
public:
    /// Ends the jobs that an earlier run left unfinished.
    JobQueue(const Configuration& configuration, const Guards& guards, Organizations& organizations, JobStore& store);

    /// Gives the job's id once that is on disk, and keeps `bytes` until the job ends. Throws Failure if the queue is
    /// full.
    QString accept(Job job, Work work, SharedShare bytes);
    /// Waits for a write that is no job. Throws Failure.
    void writeNow(const QString& organization, const std::function<void(Organization&, const Turn&)>& write);
    /// Drops every model and job that there is now. Throws Failure.
    void clearAll();

    /// Takes no more work, gives what there is a few seconds to end, and cuts the rest short.
    void stop();

private:
    struct Running;

    void recover(Job job);
    void afterWrite(const std::shared_ptr<Running>& running, const Ending& ending);
    void queueSearch(const std::shared_ptr<Running>& running);
    void search(const std::shared_ptr<Running>& running);
    void finish(Running& running, const Ending& ending);
    /// Tells the store, the log and the client how the job ended.
    void announce(const Job& job, SharedShare place);

    const Configuration& m_configuration;
    Organizations& m_organizations;
    JobStore& m_store;
    Progress m_progress;
    Allowance m_places;
    Allowance m_waiters;
    /// Keeps the order of writes that of their jobs' numbers.
    std::mutex m_accepting;
    /// The searches that keep the model of their own write in memory.
    std::atomic<int> m_modelsKept = 0;
    Callbacks m_callbacks;
    Threads m_briefSearches;
    Threads m_longSearches;
};

} // namespace lw::service
