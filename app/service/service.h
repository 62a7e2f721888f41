#pragma once

#include "app/service/job_queue.h"

#include <QLockFile>

namespace lw::service {

/// The data folder, held against a second service.
class DataFolder {
public:
    /// Makes it if need be. Throws Error.
    explicit DataFolder(const QString& path);

    QString organizationsPath() const { return m_path + "/organizations"; }
    QString jobsPath() const { return m_path + "/linkwright-jobs.sqlite"; }

private:
    QString m_path;
    QLockFile m_lock;
};

/// What the routes work on. The configuration and the guards must outlive it.
struct Service {
    /// Opens what the folder holds. Throws Error or Cancelled.
    Service(const Configuration& configuration, const Guards& guards, const DataFolder& folder,
            const Progress& opening);
    ~Service() { jobs.stop(); }
    Q_DISABLE_COPY_MOVE(Service)

    /// Does what no request sets off: fails writes that have waited too long, takes files back, purges old responses.
    void tidy();

    const Configuration& configuration;
    const Guards& guards;
    /// Of the bodies that are being read or wait in jobs.
    Allowance bodyBytes;
    JobStore store;
    Organizations organizations;
    JobQueue jobs;

private:
    Clock::time_point m_nextPurge = Clock::now();
};

} // namespace lw::service
