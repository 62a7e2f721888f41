#pragma once

#include "app/service/failure.h"
#include "app/service/threads.h"

#include <QMap>

#include <atomic>

namespace lw::store {
class Database;
}

namespace lw::service {

struct Job {
    /// Milliseconds since 1970, times 1000, plus a count within that millisecond.
    qint64 number = 0;
    QString organization;
    /// What its callback calls it, and what GetOrganizationInfo does.
    QString operation;
    QString methodName;
    bool writes = false;
    bool findsPairs = false;
    /// Where its callback is still to go, if anywhere.
    QString url;
    /// Whether it is known that its changes were made.
    bool isSaved = false;
    std::optional<qint64> endTime;
    Ending ending;
    int pagesLeft = 0;

    QString id() const;
    /// 0, which no job has, if the text is no id.
    static qint64 numberOf(const QString& id);
    qint64 startTime() const;
};

/// The jobs and their pages, in an SQLite file. A change is on disk when its function returns. Any thread may call,
/// and all functions throw Error.
class JobStore {
public:
    JobStore(const QString& path, qint64 mostBytes);
    ~JobStore();
    Q_DISABLE_COPY_MOVE(JobStore)

    /// Gives the job a number that no other has.
    void add(Job& job);
    void markSaved(const Job& job);
    /// Throws Failure if the job was dropped, or the file is past its limit.
    void addPage(const Job& job, const QByteArray& page);
    /// Ends the job as its `ending` says. A failure replaces its pages, and a job that finds no pairs gets its one
    /// page. If this throws, tidy() tries again.
    void finish(const Job& job);
    void forgetCallback(const Job& job);

    /// The next page, then "{}", and then the job is gone. Throws Failure if it is unknown or still runs.
    QByteArray takePage(const QString& organization, const QString& id);
    /// Oldest first.
    std::vector<Job> jobsOf(const QString& organization);
    /// Those that have not ended, or whose callback has not been tried.
    std::vector<Job> looseEnds();

    void dropFinished(const QString& organization);
    /// Tells how many there were.
    int dropEndedBefore(qint64 time);
    /// The number of the latest job.
    qint64 latest();
    void dropUpTo(qint64 number);
    /// Stores the ends that could not be stored, and frees some pages of dropped jobs: all at once would hold up every
    /// other call. Only one thread may call this, and it throws nothing.
    void tidy();

private:
    void storeEnd(const Job& job);
    /// Gives how many jobs there were. Their pages are left to tidy().
    int drop(const QString& condition, const QVariant& value);
    std::vector<Job> select(const QString& condition, std::initializer_list<QVariant> values);
    /// Runs on the store's thread, in one transaction.
    void transact(const std::function<void(const store::Database&)>& work);

    std::unique_ptr<store::Database> m_database;
    qint64 m_latest = 0;
    qint64 m_mostBytes;
    /// By number, the jobs that have ended and whose end is not in the file.
    QMap<qint64, Job> m_unstored;
    Clock::time_point m_nextRetry;
    std::atomic<bool> m_hasOrphans = true;
    Threads m_thread{1, Threads::Priority::Usual};
};

} // namespace lw::service
