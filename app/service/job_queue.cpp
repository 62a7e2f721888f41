#include "app/service/job_queue.h"

#include "app/service/log.h"

namespace lw::service {
namespace {

/// Each holds one of the threads that answer requests, most of which must stay free for reads.
constexpr int mostWaitingWriters = 64;
constexpr int searchesAtOnce = 4;
constexpr int mostModelsKept = 8;

/// Collects the endings of writes for a thread that waits.
class Rendezvous {
public:
    void arrive(const Ending& ending) {
        const std::scoped_lock lock(m_mutex);
        m_failure = m_failure ? m_failure : ending;
        ++m_arrived;
        m_changed.notify_all();
    }

    /// Throws the first failure.
    void await(std::size_t count) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_arrived == count; });
        if (m_failure) {
            throw Failure(*m_failure);
        }
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::size_t m_arrived = 0;
    Ending m_failure;
};

/// Says also what became of the job's changes, where its code does not.
Failure withConsequence(const Failure& failure, const Job& job) {
    if (job.isSaved) {
        return {failure.code(), failure.cause() + " The job's changes were saved; only its pairs are missing."};
    }
    const bool isInDoubt = job.writes && failure.code() == Code::Internal;
    return isInDoubt ? Failure(failure.code(), failure.cause() + " Nothing was changed.") : failure;
}

} // namespace

struct JobQueue::Running {
    Job job;
    Work work;
    SharedShare place;
    SharedShare bytes;
    SharedModel model;
};

JobQueue::JobQueue(const Configuration& configuration, const Guards& guards, Organizations& organizations,
                   JobStore& store)
    : m_configuration(configuration), m_organizations(organizations), m_store(store), m_progress(configuration.threads),
      m_places(configuration.mostJobs,
               QStringLiteral("The limit of %1 unfinished jobs is reached (max_jobs). Try again later.")
                   .arg(configuration.mostJobs)),
      m_waiters(mostWaitingWriters, "Too many requests are waiting to write. Try again later."),
      m_callbacks(guards, store), m_briefSearches(searchesAtOnce, Threads::Priority::Low),
      m_longSearches(searchesAtOnce, Threads::Priority::Low) {
    for (Job& job : store.looseEnds()) {
        recover(std::move(job));
    }
}

void JobQueue::recover(Job job) {
    if (job.endTime) {
        m_callbacks.send(job, nullptr);
        return;
    }
    // The organization's file names its last job in the same transaction as that job's changes.
    const std::optional<QString> lastJob = m_organizations.lastJob(job.organization);
    job.isSaved = job.isSaved || lastJob == job.id();
    if (job.writes && !job.isSaved && (!lastJob || Job::numberOf(*lastJob) > job.number)) {
        job.ending = Failure(Code::Internal, cutShort().cause() + " Whether its changes were saved is not known.");
    } else if (!job.isSaved || job.findsPairs) {
        job.ending = withConsequence(cutShort(), job);
    }
    announce(job, nullptr);
}

QString JobQueue::accept(Job job, Work work, SharedShare bytes) {
    SharedShare place = m_places.take(1);
    job.writes = bool(work.write);
    job.findsPairs = bool(work.search);
    const std::scoped_lock inOrder(m_accepting);
    m_store.add(job);
    const auto running = std::make_shared<Running>(
        Running{.job = job, .work = std::move(work), .place = std::move(place), .bytes = std::move(bytes)});
    if (!job.writes) {
        queueSearch(running);
        return job.id();
    }
    const auto write = [this, running](Organization& organization) {
        m_progress.checkpoint();
        running->model = running->work.write(organization, {.job = running->job.id(), .progress = m_progress.quiet()});
    };
    m_organizations.write(job.organization,
                          {.creates = running->work.creates,
                           .work = write,
                           .done = [this, running](const Ending& ending) { afterWrite(running, ending); }});
    return job.id();
}

void JobQueue::afterWrite(const std::shared_ptr<Running>& running, const Ending& ending) {
    running->job.isSaved = !ending;
    if (ending || !running->job.findsPairs) {
        finish(*running, ending);
    } else if (const Ending failure = endingOf([&] { m_store.markSaved(running->job); })) {
        finish(*running, failure);
    } else if (++m_modelsKept <= mostModelsKept) {
        queueSearch(running);
    } else {
        // Further writes wait, so that their models do not pile up.
        search(running);
    }
}

void JobQueue::queueSearch(const std::shared_ptr<Running>& running) {
    (running->work.isBrief ? m_briefSearches : m_longSearches).post([this, running] { search(running); });
}

void JobQueue::search(const std::shared_ptr<Running>& running) {
    const Job& job = running->job;
    const Ending ending = endingOf([&] {
        m_progress.checkpoint();
        const SharedModel model = job.writes ? running->model : m_organizations.model(job.organization);
        Pages pages(*model, m_configuration.pageSize, m_configuration.mostDependencies,
                    [&](const QByteArray& page) { m_store.addPage(job, page); });
        running->work.search(*model, pages, m_progress.quiet());
        pages.finish();
    });
    m_modelsKept -= job.writes ? 1 : 0;
    finish(*running, ending);
}

void JobQueue::finish(Running& running, const Ending& ending) {
    running.bytes.reset();
    running.job.ending = ending ? withConsequence(*ending, running.job) : Ending();
    announce(running.job, std::move(running.place));
}

void JobQueue::announce(const Job& job, SharedShare place) {
    if (const Ending unstored = endingOf([&] { m_store.finish(job); })) {
        writeLog(QStringLiteral("Job %1: its result cannot be stored yet. %2").arg(job.id(), unstored->cause()));
    }
    const QString result =
        job.ending
            ? QStringLiteral("failed with %1. %2").arg(QString::number(int(job.ending->code())), job.ending->cause())
            : "done.";
    writeLog(QStringLiteral("Job %1, %2 for %3: %4").arg(job.id(), job.operation, quoted(job.organization), result));
    if (!job.url.isEmpty()) {
        m_callbacks.send(job, std::move(place));
    }
}

void JobQueue::writeNow(const QString& organization, const std::function<void(Organization&, const Turn&)>& write) {
    const SharedShare waiter = m_waiters.take(1);
    Rendezvous rendezvous;
    m_organizations.write(organization, {.work =
                                             [&](Organization& target) {
                                                 m_progress.checkpoint();
                                                 write(target, {.progress = m_progress.quiet()});
                                             },
                                         .done = [&](const Ending& ending) { rendezvous.arrive(ending); }});
    rendezvous.await(1);
}

void JobQueue::clearAll() {
    const SharedShare waiter = m_waiters.take(1);
    if (const QStringList held = m_organizations.filesHeldElsewhere(); !held.isEmpty()) {
        throw Failure(Code::Locked,
                      "Nothing was deleted. These files are open in a Linkwright window, or write-protected: " +
                          held.join(", ") + u'.');
    }
    const auto remove = [this](Organization& organization) {
        if (!organization.isVacant()) {
            organization.remove(m_progress.quiet());
        }
    };
    Rendezvous rendezvous;
    std::unique_lock inOrder(m_accepting);
    const qint64 latest = m_store.latest();
    const std::size_t count =
        m_organizations.writeToAll({.work = remove, .done = [&](const Ending& ending) { rendezvous.arrive(ending); }});
    inOrder.unlock();
    if (const Ending failure = endingOf([&] { rendezvous.await(count); })) {
        throw Failure(
            failure->code(),
            failure->cause() +
                " That model and all jobs remain, but other models may be deleted. Call ClearDatabase again.");
    }
    m_store.dropUpTo(latest);
}

void JobQueue::stop() {
    m_places.close();
    m_waiters.close();
    const auto endOfGrace = Clock::now() + std::chrono::seconds(5);
    m_callbacks.stopAt(endOfGrace + std::chrono::seconds(2));
    m_places.awaitReturn(endOfGrace);
    m_waiters.awaitReturn(endOfGrace);
    m_progress.cancel();
    m_places.awaitReturn();
    m_waiters.awaitReturn();
}

} // namespace lw::service
