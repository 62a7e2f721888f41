#pragma once

#include "app/service/configuration.h"
#include "app/service/organization.h"
#include "app/service/threads.h"

#include <map>

namespace lw::service {

/// The file of an organization: some letters of its name, to know it by, and a hash of the whole. So a name is never a
/// path, and names that differ only in case or punctuation have different files.
QString fileNameOf(const QString& organization);

struct Write {
    /// Whether the organization need not exist yet.
    bool creates = false;
    std::function<void(Organization&)> work;
    /// Called once, on any thread. If the work ran, then before the organization's next write.
    std::function<void(const Ending&)> done;
};

/// All organizations of a folder. Each has a thread on which its writes run in order. Any thread may call.
class Organizations {
public:
    /// Opens every organization that the folder has. Throws Cancelled.
    Organizations(QString folder, const Configuration& configuration, const Progress& progress);
    ~Organizations();
    Q_DISABLE_COPY_MOVE(Organizations)

    /// Throws Failure if there is none. It never waits for a write.
    SharedModel model(const QString& name) const;
    bool exists(const QString& name) const;
    /// As Organization::lastJob().
    std::optional<QString> lastJob(const QString& name) const;
    /// The files that cannot be written now.
    QStringList filesHeldElsewhere() const;

    void write(const QString& name, Write write);
    /// Queues the write for every organization, and tells how many there are.
    std::size_t writeToAll(const Write& write);
    /// Fails the writes that have waited too long.
    void expireWrites();
    /// Takes back the files that a window has let go of.
    void reclaimFiles();

private:
    struct Lane;

    /// These two need the mutex held.
    Lane* laneOf(const QString& name) const;
    void enqueue(Lane& lane, Write write);

    void dropVacantLanes();
    void runNext(Lane& lane);
    Failure waitedTooLong() const;

    QString m_folder;
    const Configuration& m_configuration;
    Progress m_reclaiming;
    mutable std::mutex m_mutex;
    /// By file name.
    std::map<QString, std::unique_ptr<Lane>> m_lanes;
};

} // namespace lw::service
